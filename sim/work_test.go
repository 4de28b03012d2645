package sim_test

import (
	"slices"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func TestAFarmerGoesToWorkWorksAndDelivers(t *testing.T) {
	s := hamlet(nil).with("farm", 14, 8).begin(t)
	contains(t, "the farmer's round", s.follow(day/4), "going_to_work working delivering_food going_to_work working")
	between(t, "food in the storage", s.at(1, 1).Stock["food"], 2, 6)
}

func TestHungerInterruptsWorkAndTheEffortIsKept(t *testing.T) {
	t.Parallel()
	s := hamlet(goods{"food": 50}).with("farm", 8, 8).feeling(protocol.Hunger).ruled("[[building]]\nname = 'farm'\nbatch = 9000").begin(t)
	contains(t, "the farmer's day", s.follow(day), "working going_to_storage eating going_to_work working")
	s.until("the batch is done, late only by the meals", 3000, s.made("food", 2))
}

func TestHungerInterruptsACarrierWhoKeepsTheLoad(t *testing.T) {
	s := meadow(600, 12).with("storage", 1, 1, goods{"wood": 12}).with("storage", 300, 1, goods{"food": 50}).with("home", 8, 1).feeling(protocol.Hunger).begin(t)
	s.order(place("home", 590, 1))
	s.until("someone eats with wood in their arms", day, func() bool {
		return slices.ContainsFunc(s.doing("eating"), func(p sim.PersonReport) bool { return p.Load["wood"] == 6 })
	})
	s.until("the home stands all the same", 4*day, s.built(590, 1))
	equal(t, "piles", len(s.look().Piles), 0)
}

func TestStorageCapacityHoldsAndTheFarmSaysWhyItStops(t *testing.T) {
	s := hamlet(goods{"food": 95}).with("home", 14, 1).with("farm", 8, 8).begin(t)
	s.run(day)
	equal(t, "stored", s.at(1, 1).Stock["food"], 100)
	equal(t, "status", s.at(8, 8).Status, "storage_full")
	equal(t, "why the farmer is idle", s.look().Persons[0].Status, "storage_full")
	equal(t, "the notice leads to the farm", s.alert(protocol.AlertStorageFull).Places[0].At, xy(10, 10))
	total := s.look().Goods["food"].Total
	s.run(day)
	equal(t, "food a day later", s.look().Goods["food"].Total, total)
}

// village has ten settlers, woods and rock.
func village(stock goods) *stage {
	s := hamlet(stock).paint(protocol.Tree, xy(38, 8), xy(39, 27)).paint(protocol.Rock, xy(20, 27), xy(24, 27))
	return s.with("home", 13, 1).with("home", 18, 1).with("home", 23, 1).with("home", 28, 1)
}

func TestTreesAndRockBecomeTools(t *testing.T) {
	s := village(nil).with("woodcutter", 30, 12).with("quarry", 20, 20).with("sawmill", 2, 10).with("toolmaker", 8, 10).begin(t)
	s.until("tools", day, s.made("tools", 4))
	g := s.look().Goods
	equal(t, "wood sawn", g["wood"].Consumed, g["planks"].Produced)
	equal(t, "planks used", g["planks"].Consumed, g["tools"].Produced/2)
	equal(t, "stone used", g["stone"].Consumed, g["tools"].Produced/2)
}

func TestGrainBecomesBreadWhichIsEaten(t *testing.T) {
	s := village(goods{"food": 10}).with("wheat_field", 2, 10).with("mill", 8, 10).with("bakery", 13, 10).feeling(protocol.Hunger).begin(t)
	s.run(5 * day)
	equal(t, "died", s.look().People.Died, 0)
	between(t, "bread eaten by ten in five days", s.look().Goods["bread"].Consumed, 35, 55)
}

func TestToolsSpeedWorkAndWearOut(t *testing.T) {
	harvest := func(stock goods) (food float64, tools int64) {
		s := hamlet(stock).with("farm", 2, 9).begin(t)
		s.run(3 * day)
		return float64(s.look().Goods["food"].Produced), s.look().Goods["tools"].Consumed
	}
	bare, _ := harvest(nil)
	equipped, worn := harvest(goods{"tools": 10})
	between(t, "harvest with tools against without", equipped/bare, 1.25, 1.5)
	between(t, "tools taken", worn, 2, 3)
}

func TestAWorkshopSaysWhyItStands(t *testing.T) {
	s := village(nil).with("sawmill", 2, 10).with("woodcutter", 8, 10).with("quarry", 1, 20).paint(protocol.Grass, xy(20, 27), xy(24, 27)).
		paint(protocol.Water, xy(26, 20), xy(33, 27)).paint(protocol.Grass, xy(27, 21), xy(32, 26)).with("farm", 28, 22).begin(t)
	s.run(2 * second)
	equal(t, "sawmill", s.at(2, 10).Why, "Nothing to work with (wood)")
	equal(t, "woodcutter", s.at(8, 10).Status, "no_trees")
	equal(t, "quarry", s.at(1, 20).Status, "no_rock")
	equal(t, "farm on an island", s.at(28, 22).Status, "unreachable")
	for _, p := range s.look().Persons {
		equal(t, "why "+p.Name+" is idle", p.Status, "no_vacancy")
	}
}

func TestAStockTargetStopsAndRestartsWork(t *testing.T) {
	s := hamlet(nil).with("farm", 8, 8).begin(t)
	s.order(target("food", 6))
	s.run(day)
	equal(t, "food", s.look().Goods["food"].Total, 6)
	equal(t, "status", s.at(8, 8).Status, "enough_in_stock")
	s.order(target("Food", protocol.NoTarget))
	s.until("more food", day, s.made("food", 10))
	s.refuse(target("fod", 1), `did you mean "food"`)
	s.refuse(target("food", -2), "zero or more")
}

func TestAPausedWorkplaceStopsAtOnceAndFreesItsWorkers(t *testing.T) {
	s := hamlet(nil).with("farm", 8, 8).with("well", 20, 20).begin(t)
	s.until("work begins", day, s.someone("working"))
	s.order(activate(9, 9, false))
	equal(t, "status", s.at(8, 8).Status, "paused")
	s.run(day / 4)
	equal(t, "employed", s.look().People.Employed, 0)
	equal(t, "food", s.look().Goods["food"].Produced, 0)
	s.order(activate(8, 8, true))
	s.until("food", day/4, s.made("food", 2))
	s.refuse(activate(20, 20, false), "cannot be paused")
}

func TestJobsFillByPriorityBeforeDistance(t *testing.T) {
	s := hamlet(nil).with("farm", 8, 8).with("farm", 34, 22).begin(t)
	s.run(second)
	equal(t, "workers at the near farm", s.at(8, 8).Workers, 1)
	equal(t, "the far farm", s.at(34, 22).Status, "no_workers")
	s.order(prioritise(34, 22, 1))
	s.run(2 * second)
	equal(t, "workers at the far farm", s.at(34, 22).Workers, 1)
	equal(t, "why the other settler is idle", s.look().Persons[1].Status, "kept_free")
}

func TestAWorkerMovesToWhatASiteIsShortOf(t *testing.T) {
	s := hamlet(nil).paint(protocol.Tree, xy(39, 0), xy(39, 27)).with("farm", 8, 8).with("woodcutter", 30, 12).begin(t)
	s.run(second)
	equal(t, "farmers", s.at(8, 8).Workers, 1)
	s.order(place("home", 14, 1))
	s.until("the home stands", day, s.built(14, 1))
}

func TestWhatASiteIsShortOfIsWantedAllTheWayUpItsChain(t *testing.T) {
	s := hamlet(goods{"stone": 8}).paint(protocol.Tree, xy(39, 0), xy(39, 27)).with("farm", 8, 8).with("woodcutter", 30, 12).with("sawmill", 14, 8).begin(t)
	s.order(place("tavern", 14, 1))
	s.until("the tavern stands", 3*day, s.built(14, 1))
	between(t, "food grown meanwhile", s.look().Goods["food"].Produced, 0, 10)
}

func TestAWorkshopsInputsDoNotCountTowardsATarget(t *testing.T) {
	s := village(nil).with("woodcutter", 30, 12).with("sawmill", 2, 10, goods{"wood": 6}).begin(t)
	s.order(target("planks", 0))
	s.order(target("wood", 5))
	s.order(place("farm", 10, 10))
	s.until("the farm stands", day, s.built(10, 10))
}

func TestAFarmWorksOnWhileTheOnlyStorageIsPaused(t *testing.T) {
	s := hamlet(goods{"food": 1}).with("farm", 8, 8).feeling(protocol.Hunger).begin(t)
	s.order(activate(1, 1, false))
	s.until("food", day/4, s.made("food", 2))
}

func TestFoodComesFirstWhenItIsShort(t *testing.T) {
	t.Parallel()
	s := hamlet(goods{"food": 12}).paint(protocol.Rock, xy(20, 20), xy(20, 20)).with("quarry", 14, 14).with("farm", 8, 8).feeling(protocol.Hunger).begin(t)
	s.order(prioritise(14, 14, protocol.MaxPriority))
	s.order(target("stone", protocol.NoTarget))
	s.run(second)
	equal(t, "quarrymen while there is food", s.at(14, 14).Workers, 1)
	s.until("the quarryman turns farmer", 3*day, func() bool { return s.at(8, 8).Workers == 1 })
	equal(t, "the notice", s.alert(protocol.AlertFoodShort).Count, 1)
	s.until("and goes back", 3*day, func() bool { return s.at(14, 14).Workers == 1 })
}

func TestBuildingNeverStallsBecauseEveryoneHasAJob(t *testing.T) {
	for name, rules := range map[string]string{"two settlers": "", "one alone": "[[building]]\nname = 'home'\nbeds = 1"} {
		t.Run(name, func(t *testing.T) {
			s := hamlet(goods{"wood": 12}).with("farm", 8, 8).with("farm", 14, 8).ruled(rules).begin(t)
			s.run(10 * second)
			equal(t, "employed", s.look().People.Employed, 1)
			s.order(place("home", 14, 1))
			s.until("the home stands", 90*second, s.built(14, 1))
			s.run(2 * second)
			equal(t, "employed afterwards", s.look().People.Employed, 1)
		})
	}
}

func TestTreesGrowBackEvenWhenTheirGroundIsBuiltOn(t *testing.T) {
	t.Parallel()
	s := hamlet(nil).paint(protocol.Tree, xy(20, 15), xy(20, 15)).with("woodcutter", 14, 14).sandbox().begin(t)
	s.until("the only tree is felled", day, s.says(14, 14, "no_trees"))
	s.until("it grows back and is felled again", 3*day, s.made("wood", 6))
	s.order(place("home", 19, 14))
	s.until("it seeds itself nearby", 3*day, s.made("wood", 9))
}

func TestAColonyWithNothingGetsWoodAndToolsAgain(t *testing.T) {
	t.Parallel()
	s := meadow(40, 28).with("home", 8, 1).paint(protocol.Tree, xy(38, 0), xy(39, 27)).paint(protocol.Rock, xy(20, 27), xy(24, 27)).begin(t)
	for _, kind := range []string{"toolmaker", "sawmill", "storage", "quarry", "woodcutter"} { // the worst order
		s.order(autoPlace(kind))
	}
	s.until("tools, from two settlers with no goods and no storage", 15*day, s.made("tools", 2))
}

func TestTwoPeopleNeverChaseOneItem(t *testing.T) {
	s := village(goods{"food": 1}).feeling(protocol.Hunger).begin(t)
	chasers := map[protocol.PersonID]bool{}
	s.watch(day, func() {
		for _, p := range s.doing("going_to_storage") {
			chasers[p.ID] = true
		}
	})
	equal(t, "people who set out for the one meal", len(chasers), 1)
}
