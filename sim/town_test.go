package sim_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"hearthgrid/ecs"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// tally counts how often something with a chance of happening did.
type tally struct{ chances, happened float64 }

func (c *tally) count(happened bool) {
	if c.chances++; happened {
		c.happened++
	}
}

// near allows four standard deviations.
func (c *tally) near(t *testing.T, what string, want float64) {
	t.Helper()
	spread := 4 * math.Sqrt(want*(1-want)/c.chances)
	between(t, fmt.Sprint("the chance to ", what, " over ", c.chances), c.happened/c.chances, want-spread, want+spread)
	between(t, "chances to "+what, c.chances, 1000, math.Inf(1))
}

func TestLotsDevelopAreAbandonedAndRecoverByTheStatedChances(t *testing.T) {
	t.Parallel()
	var build, level, abandon, recovery, vacancy tally
	for seed := range int64(60) {
		s := street(t, seed, 40, "")
		s.World().Settings.Newcomers = true
		zone(s, "residential", 4, 10)
		building, unserved := [10]int{}, 0
		for step := range 130 {
			switch step {
			case 70:
				s.order(activate(0, 0, false))
			case 100:
				s.order(activate(0, 0, true))
			}
			served := step < 70 || step >= 100
			if unserved++; served {
				unserved = 0
			}
			before := s.look().Buildings[1:]
			s.run(second)
			for i, b := range s.look().Buildings[1:] {
				switch was := before[i]; {
				case was.State == "undeveloped" && served:
					build.count(b.State == "under_construction")
				case was.State == "under_construction":
					building[i]++
					equal(t, "developed at level 1 after three steps", b.State == "developed" && b.Level == 1, building[i] == 3)
				case was.State == "developed" && served && was.Level < 3:
					level.count(b.Level == was.Level+1)
				case was.State == "developed" && unserved > 10:
					abandon.count(b.State == "abandoned")
				case was.State == "abandoned" && served:
					recovery.count(b.State == "developed")
				default:
					equal(t, "state and level, with no chance of a change", fmt.Sprint(b.State, b.Level), fmt.Sprint(was.State, was.Level))
				}
				for place := before[i].Residents; b.State == "developed" && step < 70 && place < 1<<b.Level; place++ {
					vacancy.count(place < b.Residents)
				}
			}
		}
	}
	build.near(t, "start building", 0.25)
	level.near(t, "gain a level", 0.05)
	abandon.near(t, "be abandoned", 0.25)
	recovery.near(t, "recover", 0.25)
	vacancy.near(t, "fill a vacancy", 0.5)
}

// lot adds a developed lot on the south side of a street.
func (s *stage) lot(kind string, x int32, level protocol.Level) *stage {
	s.Buildings = append(s.Buildings, sim.Founding{Kind: kind, At: xy(x, 5), Level: level})
	return s
}

// avenue is street with nothing free, and no lot gaining a level.
func avenue(length int32) *stage {
	s := meadow(length, 20).with("power_plant", 0, 0).ruled("[town]\nlevel_percent = 0\nchildren_percent = 0\nretired_percent = 0")
	s.Buildings = append(s.Buildings, sim.Founding{Kind: "road", At: xy(0, 4), To: new(xy(length-1, 4))})
	return s
}

func TestALotHousesOrEmploysTwoToItsLevel(t *testing.T) {
	s := avenue(40).lot("residential", 4, 1).lot("residential", 7, 2).lot("residential", 10, 3).lot("residential", 13, 3).
		lot("commercial", 16, 2).lot("industrial", 19, 3).begin(t)
	s.run(2 * second)
	var people []int32
	for _, b := range s.look().Buildings[1:] {
		people = append(people, b.Residents+b.Workers)
	}
	equal(t, "residents and workers", fmt.Sprint(people), "[2 4 8 8 4 8]")
	s.until("they walk to work", 10*second, func() bool { return len(s.doing("working")) == 12 })
}

func TestPeopleTakeTheNearestJobOfTheHighestPriorityWithinTheirCommute(t *testing.T) {
	s := avenue(80).lot("residential", 4, 2).lot("commercial", 10, 1).lot("commercial", 30, 3).lot("commercial", 46, 3).begin(t)
	workers := func() string { return fmt.Sprint(s.at(10, 5).Workers, s.at(30, 5).Workers, s.at(46, 5).Workers) }
	s.run(2 * second)
	equal(t, "workers, with one of four kept free", workers(), "2 1 0")
	s.order(prioritise(46, 5, 5))
	s.order(prioritise(30, 5, 1))
	s.run(2 * second)
	equal(t, "workers, the most urgent job being 42 tiles off", workers(), "0 3 0")
}

func TestOnlyThoseOfWorkingAgeTakeJobs(t *testing.T) {
	s := avenue(60).ruled("[town]\nlevel_percent = 0\nchildren_percent = 30\nretired_percent = 30")
	for x := int32(4); x < 19; x += 3 {
		s.lot("residential", x, 3).lot("commercial", x+15, 3)
	}
	story := s.begin(t)
	story.run(2 * second)
	statuses := map[string]int{}
	for _, p := range story.look().Persons {
		if working := p.Status == "ok"; p.Age < 16 || p.Age > 64 {
			equal(t, fmt.Sprint("at work aged ", p.Age), working, false)
		}
		statuses[p.Status]++
	}
	between(t, "the fewest of those at school, at work and retired", min(statuses["too_young"], statuses["ok"], statuses["retired"]), 3, 20)
}

func TestAbandoningOrBulldozingEvictsAtOnceAndTheHomelessLeave(t *testing.T) {
	for name, ruin := range map[string]protocol.Command{"abandoned": bulldoze(0, 0), "bulldozed": drag(bulldoze(4, 5), 9, 5)} {
		s := avenue(40).lot("residential", 4, 3).lot("commercial", 7, 2).open().begin(t)
		s.run(10 * second)
		s.order(ruin)
		s.until(name, 60*second, func() bool {
			for _, b := range s.look().Buildings {
				equal(t, "ghosts in an abandoned lot", b.State == "abandoned" && b.Residents+b.Workers > 0, false)
			}
			return s.at(4, 5).State != "developed" && s.at(7, 5).State != "developed"
		})
		equal(t, "homeless and employed", fmt.Sprint(s.look().People.Homeless, s.look().People.Employed), "8 0")
		s.run(day)
		equal(t, "left within a day", s.look().People.Left, 0)
		s.run(day)
		equal(t, "left within two", s.look().People.Left, 8)
	}
}

func TestASandboxTownFillsAgainAfterEveryoneHasLeft(t *testing.T) {
	s := avenue(40).lot("residential", 4, 2).open().sandbox().begin(t)
	s.order(activate(0, 0, false))
	s.until("everyone leaves", 2*day, func() bool { return s.look().GameOver })
	s.order(activate(0, 0, true))
	s.until("the lot fills again", 60*second, func() bool { return s.look().People.Alive == 4 })
}

func TestNobodyMovesIntoALotCutOffFromPeopleAndWater(t *testing.T) {
	s := avenue(40).with("home", 4, 10).with("well", 10, 10).feeling(protocol.Thirst).open().sandbox()
	s.Buildings[1].To = new(xy(29, 4))
	story := s.paint(protocol.Rock, xy(30, 0), xy(30, 2)).paint(protocol.Rock, xy(30, 6), xy(30, 19)).with("residential", 30, 3).
		with("residential", 33, 3).with("road", 33, 7).begin(t)
	story.run(60 * second)
	equal(t, "the far lot", fmt.Sprint(story.at(33, 3).State, story.at(33, 3).Residents, story.at(33, 3).Status), "developed0no_water")
}

func TestJobsThatNobodyCanTakeLeaveTheDemandForIndustry(t *testing.T) {
	s := avenue(120).lot("residential", 4, 3).lot("industrial", 110, 3).with("storage", 20, 10, goods{"wood": 100}).begin(t)
	zone(s, "industrial", 10, 1)
	s.until("the near lot employs people", day, func() bool { return s.at(10, 5).Workers > 0 })
}

func TestAStoppedWorksGivesUpItsInputsToASite(t *testing.T) {
	s := avenue(40).lot("residential", 4, 3).lot("industrial", 7, 1).with("storage", 20, 10, goods{"planks": 6, "stone": 6, "wood": 30}).begin(t)
	s.order(target("tools", 1))
	s.until("it stops with its inputs", day, s.says(7, 5, "enough_in_stock"))
	s.run(60 * second)
	s.order(place("sawmill", 12, 10))
	s.until("the sawmill stands", day, s.built(12, 10))
}

func TestTheRetiredHelpOnlyWithFood(t *testing.T) {
	s := avenue(60).ruled("[town]\nlevel_percent = 0\nretired_percent = 50").lot("residential", 4, 3).lot("residential", 7, 3).
		lot("commercial", 10, 3).lot("commercial", 13, 3).feeling(protocol.Hunger).begin(t)
	s.run(10 * second)
	w := s.World()
	equal(t, "food is short", w.Policy.FoodShort, true)
	for p, who := range ecs.Query(w.Identities) {
		equal(t, "retired and employed in a shop", who.Stage == protocol.Retired && w.Jobs.Of(p) != 0, false)
	}
}

func TestTheHomelessComeBeforeNewcomers(t *testing.T) {
	s := avenue(40).lot("residential", 4, 1).with("home", 20, 10).open().sandbox().begin(t)
	s.order(bulldoze(4, 5))
	zone(s, "residential", 10, 1)
	s.until("the new lot fills", 60*second, func() bool { return s.at(10, 5).Residents == 2 })
	equal(t, "alive and homeless", fmt.Sprint(s.look().People.Alive, s.look().People.Homeless), "4 0")
}

func TestNewcomersComeOnlyWhileTheTownCanFeedThem(t *testing.T) {
	s := avenue(60).with("storage", 40, 10, goods{"food": 22}).feeling(protocol.Hunger).open().sandbox().begin(t)
	zone(s, "residential", 4, 10)
	s.run(40 * second)
	equal(t, "alive, at two days' food each", s.look().People.Alive, 5)
	between(t, "lots that say why they are empty", s.alert(protocol.AlertEmptyHome).Count, 7, 10)
}

func TestShopsAreStockedAndFeedAndAmuseTheirCustomers(t *testing.T) {
	setting := avenue(90).lot("commercial", 4, 1).with("storage", 80, 10, goods{"food": 100})
	for x := int32(7); x < 19; x += 3 {
		setting.lot("residential", x, 3)
	}
	s := setting.feeling(protocol.Hunger, protocol.Fun).begin(t)
	s.until("the shop is stocked", day/4, func() bool { return s.at(4, 5).Stock["food"] == 18 })
	w, busiest, seen := s.World(), int32(0), map[string]bool{}
	s.watch(day, func() {
		busiest = max(busiest, w.Guests(w.Occupant(xy(4, 5))))
		for _, p := range s.look().Persons {
			seen[p.Activity] = seen[p.Activity] || p.X < 8
		}
	})
	equal(t, "people ate and relaxed at the shop", seen["eating"] && seen["relaxing"], true)
	between(t, "the most customers at once", busiest, 2, 10)

	s = setting.ruled("[town]\nlevel_percent = 0\ncustomers = 1").begin(t)
	s.watch(day, func() {
		between(t, "customers of a shop for one", s.World().Guests(s.World().Occupant(xy(4, 5))), 0, 1)
	})
}

func TestIndustryTurnsPlanksAndStoneIntoTools(t *testing.T) {
	s := avenue(40).lot("residential", 4, 2).lot("industrial", 7, 1).with("storage", 20, 10, goods{"planks": 3, "stone": 3}).sandbox().begin(t)
	s.until("tools", day, s.made("tools", 6))
	s.until("it says why it stops", 10*second, s.says(7, 5, "needs_inputs"))
	equal(t, "planks and stone used", s.look().Goods["planks"].Consumed+s.look().Goods["stone"].Consumed, 6)
}

func TestOutsideTheSandboxALotNeedsDemandAndMaterials(t *testing.T) {
	s := avenue(60).ruled("").with("home", 30, 10).with("storage", 20, 10, goods{"wood": 5}).begin(t)
	zone(s, "residential", 4, 2)
	zone(s, "industrial", 10, 1)
	equal(t, "sites", s.look().Sites, 0)
	s.run(day / 2)
	equal(t, "the first lot", fmt.Sprint(s.at(4, 5).State, s.at(4, 5).Level), "developed1")
	equal(t, "the second", s.at(7, 5).Status, "needs_materials")
	equal(t, "wood", s.look().Goods["wood"], sim.GoodReport{Total: 2, Consumed: 3, Target: protocol.NoTarget})

	s = avenue(60).ruled("").with("home", 30, 10).with("storage", 20, 10, goods{"wood": 100}).begin(t)
	zone(s, "residential", 4, 10)
	s.run(day)
	equal(t, "with beds to spare and nobody coming, the last lot", s.at(31, 5).Status, "no_demand")
	between(t, "wood used", s.look().Goods["wood"].Consumed, 12, 20)
}

func TestRoadsAreBuiltOfStoneAreQuickerAndArePreferred(t *testing.T) {
	s := meadow(70, 20).with("home", 1, 1).with("storage", 1, 10, goods{"stone": 100}).begin(t)
	s.order(drag(place("road", 6, 7), 65, 7))
	s.until("the road is laid", day, func() bool { return s.look().Sites == 0 })
	equal(t, "stone used", s.look().Goods["stone"].Consumed, 60)

	commute := func(road bool) protocol.Tick {
		s := meadow(70, 20).with("home", 1, 1).with("farm", 38, 3).sandbox().begin(t)
		if road {
			s.order(drag(place("road", 4, 8), 40, 8)) // a little out of the way
		}
		s.run(2)
		equal(t, "the route takes the road", slices.Contains(s.Snapshot(protocol.View{Person: 1}).Person.Route, xy(20, 8)), road)
		s.until("work begins", day, s.someone("working"))
		return s.Tick()
	}
	between(t, "time by road against across the meadow", float64(commute(true))/float64(commute(false)), 0.55, 0.85)
}

func TestAWaterworksWithPowerLetsPeopleDrinkAtHome(t *testing.T) {
	for _, powered := range []bool{true, false} {
		s := avenue(60).with("waterworks", 4, 0).with("home", 50, 10).feeling(protocol.Thirst).begin(t)
		s.order(activate(0, 0, powered))
		s.until("someone drinks", day, s.someone("drinking"))
		equal(t, "at home", s.doing("drinking")[0].X > 50, powered)
	}
}

func TestADistrictIsAGridOfServedLotsEvenInTheWoods(t *testing.T) {
	s := meadow(60, 30).paint(protocol.Tree, xy(12, 3), xy(30, 12)).with("power_station", 0, 0).sandbox().begin(t)
	order := drag(place("district", 6, 0), 47, 16)
	pieces := len(s.Snapshot(protocol.View{Order: order}).Preview.Pieces)
	s.order(order)
	kinds := map[string]int{}
	for _, b := range s.look().Buildings[1:] {
		kinds[b.Kind]++
		equal(t, "served", b.Powered && b.RoadAccess, true)
	}
	equal(t, "lots in three blocks by two", fmt.Sprint(kinds), "map[commercial:6 industrial:6 residential:36]")
	equal(t, "pieces in the preview", pieces, 48+3*40+4*12)
	s.order(protocol.Command{Do: protocol.Undo})
	equal(t, "buildings after undoing it", len(s.look().Buildings), 1)

	s.order(drag(place("district", 50, 25), 30, 15))
	equal(t, "dragged backwards, its corner is where the drag began", s.Snapshot(protocol.View{}).Terrain.At(xy(50, 25)), protocol.Road)
}

// BenchmarkHundredThousand counts the orders that it takes to house so many on a generated map.
func BenchmarkHundredThousand(b *testing.B) {
	for b.Loop() {
		s := (&stage{sim.Setup{Seed: 1, Size: 1024, Sandbox: true, NeedsOff: [...]bool{true, true, true, true}}}).begin(b)
		orders := 0
		for quarter := range protocol.Square(xy(0, 0), 6).Tiles() {
			x, y := 540+quarter.X*117-351, 540+quarter.Y*112-336
			s.order(drag(place("district", x, y), x+104, y+105))
			for at := y; at < y+100 && s.Apply(place("power_station", x+105, at)) != nil; {
				at++ // as a player slides the ghost along until it fits
			}
			for at := y + 100; at > y && s.Apply(place("power_station", x+105, at)) != nil; {
				at--
			}
			orders += 3
		}
		for s.World().Identities.Len() < 100_000 {
			if s.Step(); s.Tick() > day {
				b.Fatalf("only %d people", s.World().Identities.Len())
			}
		}
		b.ReportMetric(float64(orders), "orders")
		b.ReportMetric(float64(s.Tick()), "ticks")
	}
}
