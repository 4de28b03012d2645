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

func TestAnOrderBecomesASiteThatIsSuppliedAndBuilt(t *testing.T) {
	s := hamlet(goods{"wood": 20}).begin(t)
	s.order(place("home", 14, 8))
	equal(t, "state", s.at(14, 8).State, "under_construction")
	equal(t, "status", s.at(14, 8).Status, "needs_builders")
	contains(t, "the builder's round", s.follow(40*second), "fetching delivering")
	s.until("the home stands", 20*second, s.built(14, 8))
	equal(t, "wood", s.look().Goods["wood"], sim.GoodReport{Total: 8, Consumed: 12, Target: protocol.NoTarget})
	terrain := s.Snapshot(protocol.View{}).Terrain
	equal(t, "wall, floor and door", [...]protocol.Ground{terrain.At(xy(14, 8)), terrain.At(xy(15, 9)), terrain.At(xy(16, 11))},
		[...]protocol.Ground{protocol.Wall, protocol.Floor, protocol.Door})
}

func TestTheFirstBuildingOfTheStandardCampStandsWithinAMinute(t *testing.T) {
	for seed := range int64(5) {
		for _, kind := range []string{"home", "farm", "well", "woodcutter", "storage"} {
			s := (&stage{sim.Setup{Seed: seed, Size: 64}}).begin(t)
			s.order(autoPlace(kind))
			s.until(kind+" stands", 60*second, func() bool { return s.look().Sites == 0 })
		}
	}
}

func TestSitesAreBuiltInOrderUnlessOneIsRaised(t *testing.T) {
	for _, raised := range []bool{false, true} {
		s := hamlet(goods{"wood": 36}).begin(t)
		for _, x := range []int32{32, 20, 8} { // the furthest first
			s.order(place("home", x, 10))
		}
		want := []int32{32, 20, 8}
		if raised {
			s.order(prioritise(21, 11, 1))
			want = []int32{20, 32, 8}
		}
		for i, x := range want {
			s.until(fmt.Sprint("the home at ", x), day, s.built(x, 10))
			equal(t, "sites left", s.look().Sites, int32(2-i))
		}
	}
}

func TestStuckSitesDoNotBlockOneThatIsSupplied(t *testing.T) {
	s := hamlet(goods{"wood": 12}).begin(t)
	for _, x := range []int32{2, 8, 14} {
		s.order(place("sawmill", x, 12)) // each would take all the wood, and lacks stone
	}
	s.order(place("home", 20, 12))
	s.until("the fourth stands", day, s.built(20, 12))
	equal(t, "status of the others", s.at(2, 12).Status, "needs_materials")
	equal(t, "notice", s.alert(protocol.AlertNoSupplier).Count, 3)
}

func TestAnUnreachableSiteSaysSoAndIsBuiltOnceThereIsAWay(t *testing.T) {
	s := hamlet(goods{"wood": 30}).paint(protocol.Wall, xy(25, 0), xy(25, 27)).begin(t)
	s.order(place("farm", 30, 10))
	s.order(place("farm", 10, 10))
	s.until("the near farm stands", day, s.built(10, 10))
	equal(t, "status", s.at(30, 10).Status, "unreachable")
	s.order(place("door", 25, 12))
	s.until("the far farm stands", day, s.built(30, 10))
}

func TestRefusalsSayWhy(t *testing.T) {
	s := hamlet(nil).paint(protocol.Water, xy(20, 20), xy(22, 22)).paint(protocol.Tree, xy(30, 10), xy(30, 10)).begin(t)
	s.refuse(place("home", 2, 2), "overlaps the storage at 1,1")
	s.refuse(place("home", 38, 2), "does not fit on the map")
	s.refuse(place("home", -1, 10), "does not fit on the map")
	s.refuse(place("home", math.MaxInt32, 10), "far off the map")
	s.refuse(place("farm", 19, 19), "blocked by the water at 20,20")
	s.refuse(place("home", 18, 16), "its door would be blocked by the water at 20,20")
	s.refuse(place("home", 10, 24), "its door would open off the map")
	s.refuse(place("well", 10, 5), "would block the door of the home at 8,1")
	s.refuse(place("hom", 20, 5), `did you mean "home"`)
	s.refuse(drag(place("floor", 0, 0), 5000, 5000), "too many for one order")
	s.refuse(bulldoze(20, 5), "nothing to demolish")
	s.refuse(place("well", 30, 10), "blocked by the tree at 30,10")
	s.refuse(prioritise(20, 5, 1), "no building at 20,5")
	s.refuse(prioritise(1, 1, 10), "from -9 to 9")
	s.refuse(autoPlace("quarry"), "no rock can be reached")
	s.refuse(protocol.Command{Do: protocol.Undo}, "no unfinished order")
	s.refuse(protocol.Command{Do: "dance"}, "unknown command")
	equal(t, "the first in the report", s.look().Rejected[0], sim.Rejection{Do: protocol.Place, Reason: "overlaps the storage at 1,1"})
}

func TestThePreviewIsWhatTheOrderDoesAndChangesNothing(t *testing.T) {
	s := hamlet(nil).paint(protocol.Water, xy(15, 10), xy(15, 10)).begin(t)
	order, before := drag(place("wall", 12, 10), 17, 12), s.Hash()
	preview := s.Snapshot(protocol.View{Order: order}).Preview
	equal(t, "hash", s.Hash(), before)
	equal(t, "pieces, along x and then y", len(preview.Pieces), 8)
	equal(t, "stone", preview.Cost[2], 7)
	s.order(order)
	for _, piece := range preview.Pieces {
		equal(t, fmt.Sprint("a site at ", piece.Area.Min), s.at(piece.Area.Min.X, piece.Area.Min.Y).Kind == "wall", piece.Allowed)
	}
	equal(t, "refusal", s.Snapshot(protocol.View{Order: order}).Preview.Refusal, s.Apply(order).Error())
}

func TestADragFillsItsRectangleWithBuildings(t *testing.T) {
	s := hamlet(nil).sandbox().begin(t)
	s.order(drag(place("home", 10, 10), 21, 18))
	equal(t, "homes, three across and two down with a lane between", len(s.look().Buildings), 2+6)
	s.order(drag(bulldoze(21, 18), 13, 13))
	equal(t, "buildings after bulldozing every one touched", len(s.look().Buildings), 2)
}

func TestDoorsTurn(t *testing.T) {
	s := meadow(40, 10).sandbox().begin(t)
	for facing, door := range []protocol.Tile{{X: 2, Y: 3}, {X: 0, Y: 2}, {X: 2, Y: 0}, {X: 3, Y: 2}} {
		order := place("home", 3+8*int32(facing), 3)
		order.Facing = protocol.Facing(facing)
		s.order(order)
		equal(t, protocol.FacingNames()[facing], s.Snapshot(protocol.View{}).Terrain.At(order.At.Add(door)), protocol.Door)
	}
}

func TestAutoPlaceFindsReachableSpotsUntilThereIsNoRoom(t *testing.T) {
	s := hamlet(nil).paint(protocol.Water, xy(22, 0), xy(22, 27)).sandbox().begin(t)
	for s.Apply(autoPlace("home")) == nil {
		s.run(1)
	}
	s.refuse(autoPlace("home"), "no room for a home")
	between(t, "buildings", len(s.look().Buildings), 12, 40)
	for _, b := range s.look().Buildings {
		between(t, "x, on the settlers' side of the river", b.X, 0, 18)
	}
	w := s.World()
	for place := range ecs.Query(w.Buildings) {
		equal(t, "in reach", w.Reaches(w.Grid.Region(xy(4, 7)), place), true)
	}
}

func TestUndoTakesBackOrdersInTurn(t *testing.T) {
	undo := protocol.Command{Do: protocol.Undo}
	s := hamlet(goods{"wood": 12}).begin(t)
	s.order(place("farm", 10, 10))
	s.order(drag(place("wall", 20, 10), 25, 10))
	s.order(undo)
	equal(t, "sites", s.look().Sites, 1)
	s.until("the farm stands", day, s.built(10, 10))
	s.refuse(undo, "no unfinished order")
	s.order(place("tavern", 20, 10))
	s.order(place("well", 30, 10))
	s.order(bulldoze(30, 10))
	s.order(undo)
	equal(t, "sites, after undoing past a cancelled order", s.look().Sites, 0)

	s = hamlet(nil).sandbox().begin(t)
	s.order(place("wall", 20, 10))
	s.order(place("door", 20, 10))
	for _, ground := range []protocol.Ground{protocol.Wall, protocol.Grass} {
		s.order(undo)
		equal(t, "ground", s.Snapshot(protocol.View{}).Terrain.At(xy(20, 10)), ground)
	}
}

// ring orders a closed square of wall.
func ring(s *story, from, to protocol.Tile) {
	s.order(drag(place("wall", from.X, from.Y), to.X, to.Y))
	s.order(drag(place("wall", to.X, to.Y), from.X, from.Y))
}

func TestARingOfWallSealsNobodyIn(t *testing.T) {
	for _, sandbox := range []bool{false, true} {
		setting := meadow(40, 28).with("storage", 1, 1, goods{"stone": 100}).with("home", 20, 10)
		setting.Sandbox = sandbox
		s := setting.begin(t)
		ring(s, xy(18, 8), xy(25, 16))
		w := s.World()
		s.watch(2*day, func() {
			for _, p := range s.look().Persons {
				equal(t, p.Name+" can reach the storage", w.Grid.Region(xy(p.X, p.Y)), w.Grid.Region(xy(4, 7)))
			}
		})
		if sandbox {
			s.refuse(drag(place("wall", 18, 9), 18, 9), "would")
			continue
		}
		waiting := s.look().Buildings[2:]
		between(t, "pieces waiting", len(waiting), 1, 1)
		contains(t, "status", waiting[0].Status, "would_")
		s.order(bulldoze(22, 8))
		s.until("with another way out, the last piece goes up", 2*second, func() bool { return s.look().Sites == 0 })
	}
}

func TestAnEmptyRingIsClosedOnceItsBuildersAreOut(t *testing.T) {
	s := hamlet(goods{"stone": 100}).begin(t)
	ring(s, xy(18, 8), xy(23, 13))
	s.until("the ring is closed", 2*day, func() bool { return s.look().Sites == 0 })
	for _, p := range s.look().Persons {
		equal(t, p.Name+" is inside", protocol.Span(xy(18, 8), xy(23, 13)).Contains(xy(p.X, p.Y)), false)
	}
}

func TestARingCountsAsSealingEvenAroundMostOfTheMap(t *testing.T) {
	s := meadow(20, 20).with("home", 8, 8).sandbox().begin(t)
	ring(s, xy(1, 1), xy(18, 18))
	s.refuse(place("wall", 1, 2), "would seal in")
}

func TestNothingCutsPeopleOffFromTheLastWater(t *testing.T) {
	pond := func() *stage {
		return hamlet(nil).paint(protocol.Water, xy(39, 27), xy(39, 27)).feeling(protocol.Thirst).sandbox()
	}
	s := pond().begin(t)
	s.order(drag(place("wall", 35, 0), 35, 26))
	s.refuse(place("wall", 35, 27), "the last water")
	s.order(place("wall", 39, 26))
	s.refuse(place("wall", 38, 27), "the last water")
	s.order(place("well", 20, 20))
	s.order(place("wall", 35, 27))
}

func TestWorkersLeaveWhatASiteIsOwed(t *testing.T) {
	s := village(goods{"wood": 12, "planks": 12, "stone": 6, "tools": 2}).with("sawmill", 2, 10).with("farm", 8, 10).begin(t)
	s.order(place("home", 20, 10))
	s.order(place("mill", 26, 10))
	s.until("both stand", day, func() bool { return s.look().Sites == 0 })
}

func TestAWellKeepsItsLastOpenSide(t *testing.T) {
	s := hamlet(nil).with("well", 20, 20).sandbox().begin(t)
	s.order(place("wall", 19, 20))
	s.order(place("wall", 21, 20))
	s.order(place("wall", 20, 19))
	s.refuse(place("wall", 20, 21), "would cut off the well at 20,20")
}

func TestDemolishingAFullStorageLeavesPilesThatAreCollected(t *testing.T) {
	s := village(goods{"food": 100, "wood": 100, "tools": 100}).with("storage", 10, 10).begin(t)
	s.order(bulldoze(3, 3))
	equal(t, "piles", len(s.look().Piles), 3)
	s.until("all is in the other storage", 2*day, func() bool {
		stock := s.at(10, 10).Stock
		return stock["food"] == 100 && stock["wood"] == 100 && stock["tools"] == 100
	})
	equal(t, "piles", len(s.look().Piles), 0)
}

func TestCancellingASiteAtAnyMomentReturnsItsMaterials(t *testing.T) {
	for moment := second; moment < 20*second; moment += 41 {
		s := hamlet(goods{"wood": 20}).begin(t)
		s.order(place("home", 14, 8))
		s.run(moment)
		s.order(bulldoze(15, 9))
		s.until("the wood is back", day, func() bool { return s.at(1, 1).Stock["wood"] == 20 })
	}
}

func TestADeadCarriersLoadStaysAndTheirReservationsGo(t *testing.T) {
	s := hamlet(goods{"wood": 12}).begin(t)
	s.order(place("home", 34, 20))
	s.until("both carry wood", day, func() bool { return len(s.doing("delivering")) == 2 })
	w := s.World()
	w.Identities.Get(w.People.At(0)).Dies = s.Tick()
	s.run(second)
	equal(t, "died", s.look().People.Died, 1)
	equal(t, "wood on the ground", s.look().Piles[0].Stock["wood"], 6)
	s.until("the other settler finishes the home with it", day, s.built(34, 20))
}

func TestARouteIsRepairedWhenAWallGoesUpAcrossIt(t *testing.T) {
	s := hamlet(nil).with("farm", 34, 8).sandbox().begin(t)
	s.run(3 * second)
	s.order(drag(place("wall", 28, 0), 28, 25))
	s.run(second / 2) // the step under way comes first
	route := s.Snapshot(protocol.View{Person: 1}).Person.Route
	equal(t, "the new route goes round the wall's end", slices.Contains(route, xy(28, 26)), true)
	s.until("the farmer gets to work", 30*second, s.someone("working"))
}

func TestPeopleCarryOnWhenWhatTheyRelyOnIsRemoved(t *testing.T) {
	t.Parallel()
	for name, victim := range map[string]protocol.Tile{"storage": xy(1, 1), "home": xy(8, 1), "farm": xy(8, 8), "well": xy(14, 8), "tavern": xy(20, 8)} {
		t.Run(name, func(t *testing.T) {
			for moment := day / 20; moment < day; moment += day / 10 {
				s := village(goods{"food": 60}).with("farm", 8, 8).with("well", 14, 8).with("tavern", 20, 8).
					with("storage", 1, 18).with("farm", 8, 18).with("well", 14, 18).
					feeling(protocol.Hunger, protocol.Thirst, protocol.Sleep, protocol.Fun).begin(t)
				s.run(moment)
				s.order(bulldoze(victim.X, victim.Y))
				before := s.look()
				s.run(day)
				between(t, "meals in the next day", s.look().People.Meals-before.People.Meals, 15, 25)
				between(t, "food grown", s.look().Goods["food"].Produced-before.Goods["food"].Produced, 10, 60)
			}
		})
	}
}
