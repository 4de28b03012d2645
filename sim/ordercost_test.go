package sim_test

import (
	"context"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hearthgrid/ecs"
	"hearthgrid/internal/blueprint"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// anyCommandAmongPeople is anyCommand with the newer verbs too, and often aimed at where someone is.
func anyCommandAmongPeople(t *rapid.T, g *sim.Game) protocol.Command {
	c := anyCommand(t, g)
	switch rapid.IntRange(0, 9).Draw(t, "newer verb") {
	case 0:
		c.Do, c.Blueprint = protocol.Stamp, rapid.SampledFrom(blueprint.AllShipped()).Draw(t, "blueprint").Text()
	case 1:
		c.Do, c.Most = protocol.SetStorage, max(c.Amount, 0)
	case 2:
		c.Do = protocol.ResetStockTarget
	case 3, 4:
		c.Do, c.Kind = protocol.Place, "wall"
	}
	if people := g.Glance().Persons; len(people) > 0 && rapid.Bool().Draw(t, "at someone") {
		who := rapid.SampledFrom(people).Draw(t, "who")
		drag := c.To.Add(xy(-c.At.X, -c.At.Y))
		c.At = xy(who.X+rapid.Int32Range(-2, 2).Draw(t, "beside"), who.Y)
		c.To = c.At.Add(drag)
	}
	return c
}

// The reloaded game keeps losing its index of people and its memos, and the unseen one never has a draft.
func TestARunOfOrdersEndsAlikeWhateverIsLookedAtOrSavedBetween(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		setup := sim.Setup{
			Seed: rapid.Int64().Draw(t, "seed"), Sandbox: rapid.Bool().Draw(t, "sandbox"), Rules: []byte(hurried),
			Ruleset: rapid.SampledFrom([]string{"classic", "full"}).Draw(t, "ruleset"), Map: borough().Map, Buildings: borough().Buildings,
		}
		unseen, err := sim.New(setup)
		must(t, err)
		for range rapid.IntRange(1, 300).Draw(t, "ticks") {
			unseen.Step()
		}
		watched, err := sim.Restore(unseen.Record())
		must(t, err)
		reloaded := watched
		for range 3 {
			reloaded, err = sim.Restore(reloaded.Record())
			must(t, err)
			for range 5 {
				c := anyCommandAmongPeople(t, watched)
				watched.Snapshot(protocol.View{Order: c})
				for _, g := range []*sim.Game{unseen, watched, reloaded} {
					_ = g.Apply(c) // The reports list the refusals.
				}
			}
			must(t, unseen.World().CheckEntities())
			if a, b := watched.FullReport(), reloaded.FullReport(); !reflect.DeepEqual(a, b) {
				t.Fatalf("the watched game reports\n%+v\nand the reloaded one\n%+v", a, b)
			}
		}
		for range second + 1 {
			for _, g := range []*sim.Game{unseen, watched, reloaded} {
				g.Step()
			}
		}
		must(t, watched.Check())
		if a, b, c := unseen.Hash(), watched.Hash(), reloaded.Hash(); a != b || a != c {
			t.Fatalf("hashes differ: unseen %s, watched %s, reloaded %s", a, b, c)
		}
	})
}

func TestEachOfManyOrdersShowsAtOnceInAPausedGame(t *testing.T) {
	s := borough().sandbox().begin(t)
	runner := sim.Start(s.Game, sim.Options{Speed: protocol.Paused})
	defer runner.Close()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	subscription := runner.Subscribe()
	subscription.Watch(protocol.View{Area: protocol.Square(xy(39, 30), 1)})
	for i := range 8 {
		paused := i%2 == 0
		runner.Send(activate(39, 30, !paused))
		for shown := false; !shown; {
			update, err := subscription.Next(ctx)
			if err != nil {
				t.Fatalf("order %d never showed: %v", i, err)
			}
			seen := update.Snapshot.Buildings
			shown = len(seen) == 1 && (seen[0].Status.Reason == protocol.SwitchedOff) == paused
			equal(t, "the tick", update.Snapshot.Tick, 0)
		}
	}
}

func TestALargeTownSpacesItsRecountsButReportsEachOrderAtOnce(t *testing.T) {
	s := (&stage{sim.Setup{Seed: 1, People: 8000}}).begin(t)
	buildings := s.PartialReport("buildings.kind").Buildings
	farm := buildings[slices.IndexFunc(buildings, func(b sim.BuildingReport) bool { return b.Kind == "farmland" })]
	recounts := 0
	for tick := range second {
		paused := tick%2 == 0
		if err := s.Apply(activate(farm.X, farm.Y, !paused)); err != nil {
			t.Fatal(err)
		}
		s.Step()
		if !s.World().Recount.Owed {
			recounts++
		}
		now, _ := s.Building(farm.ID)
		equal(t, "reported as paused", now.Status == "paused", paused)
	}
	between(t, "recounts in a second", recounts, 3, 8)
	s.run(second)
	equal(t, "a recount is still owed", s.World().Recount.Owed, false)
	if err := s.Verify(nil); err != nil {
		t.Error(err)
	}
}

func TestAnOrderFarFromSomeoneStillEndsTheirTripToWhereItCutsOff(t *testing.T) {
	// The only water is at the end of a lane. The well that is ordered first lets that lane be closed.
	s := meadow(120, 20).paint(protocol.Rock, xy(70, 0), xy(119, 19)).paint(protocol.Grass, xy(70, 10), xy(110, 10)).
		paint(protocol.Water, xy(111, 10), xy(111, 10)).with("home", 1, 1).feeling(protocol.Thirst).sandbox().begin(t)
	s.until("someone goes for water", day, s.someone("going_to_water"))
	s.order(place("well", 10, 15))
	for x := range int32(8) {
		s.order(place("wall", 40+2*x, 18))
	}
	equal(t, "someone is still on the way", s.someone("going_to_water")(), true)
	for p := range ecs.Query(s.World().Routes) { // A long route is planned a piece at a time, so it may stop short of the lane.
		s.World().Reroute(p)
	}
	s.order(place("wall", 72, 10))
	equal(t, "someone is still on the way", s.someone("going_to_water")(), false)
}

func TestAutoPlaceChoosesByTheWayOnFoot(t *testing.T) {
	for _, barrier := range []protocol.Ground{protocol.Water, protocol.Rock} {
		// The storage is on a strip too narrow to build on. Across the barrier there is room, but the way round is long.
		land := func() *stage {
			return meadow(60, 100).paint(barrier, xy(7, 0), xy(8, 90)).with("storage", 1, 1).with("home", 1, 8).with("home", 1, 15).with("home", 1, 22)
		}
		withRoads := land()
		withRoads.Buildings = append(withRoads.Buildings, sim.Founding{Kind: "road", At: xy(12, 4)}, sim.Founding{Kind: "road", At: xy(3, 40)})
		for _, c := range []struct {
			kind string
			land *stage
		}{{"home", land()}, {"residential", land()}, {"residential", withRoads}} {
			s := c.land.begin(t)
			s.order(autoPlace(c.kind))
			placed, _ := s.Building(s.World().Ledger.LastBuilding)
			between(t, "the x of the "+c.kind, placed.X, 0, 6)
			between(t, "the y of the "+c.kind, placed.Y, 27, 42)
		}
	}
}

func TestAutoPlaceUsesRoomThatHasBeenFreedAndRoadsThatHaveBeenOrdered(t *testing.T) {
	s := hamlet(nil).begin(t)
	next := func() protocol.Tile {
		s.order(autoPlace("residential"))
		placed, _ := s.Building(s.World().Ledger.LastBuilding)
		return xy(placed.X, placed.Y)
	}
	first := next()
	next()
	s.order(bulldoze(first.X, first.Y))
	equal(t, "the spot after a demolition", next(), first)
	s.order(place("road", 36, 24))
	equal(t, "beside the road", protocol.Square(next(), 3).Grow(1).Contains(xy(36, 24)), true)
}
