package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// spreadTown is a small generated town that takes its town step over several ticks, as a large one does.
func spreadTown(t *testing.T, rules string) *story {
	return (&stage{sim.Setup{Seed: 1, People: 400, Ruleset: rules, Rules: []byte("town.spread_from = 1")}}).begin(t)
}

func TestAGameLoadedInAnyTickOfASpreadTownStepGoesOnTheSame(t *testing.T) {
	t.Parallel()
	s := spreadTown(t, "full")
	s.run(2 * world.TownStep)
	var twins []*sim.Game
	keptCensus := 0
	for range world.TownStep / 2 {
		record := s.Record()
		if record.State.Table("census") != nil {
			keptCensus++
		}
		twin, err := sim.Restore(record)
		if err != nil {
			t.Fatal(err)
		}
		twins = append(twins, twin)
		s.run(1)
	}
	s.run(3 * world.TownStep)
	equal(t, "saves with a census in them", keptCensus, 5)
	for i, twin := range twins {
		for twin.Tick() < s.Tick() {
			twin.Step()
		}
		if twin.Hash() != s.Hash() {
			t.Errorf("the game that was loaded %d ticks into a town step went another way", i)
		}
	}
}

func TestNoStatusFlickersBetweenTheTicksOfASpreadTownStep(t *testing.T) {
	t.Parallel()
	s := spreadTown(t, "classic")
	var workshop sim.BuildingReport
	for _, b := range s.FullReport().Buildings {
		switch b.Kind {
		case "power_station":
			s.order(bulldoze(b.X, b.Y))
		case "industrial":
			workshop = b
		}
	}
	s.run(world.TownStep)
	for range world.TownStep {
		s.run(1)
		now, _ := s.Building(workshop.ID)
		equal(t, "the status of a workshop with no plant", now.Status, "no_power")
	}
}

func TestAnOrderInAnyTickOfASpreadTownStepIsCountedWithinASecond(t *testing.T) {
	t.Parallel()
	s := spreadTown(t, "classic")
	var farm sim.BuildingReport
	for _, b := range s.FullReport().Buildings {
		if b.Kind == "farmland" {
			farm = b
		}
	}
	for i := range world.TownStep {
		paused := i%2 == 0
		s.order(activate(farm.X, farm.Y, !paused))
		s.run(world.TownStep + 1)
		w := s.World()
		status := w.Buildings.At(w.Occupant(xy(farm.X, farm.Y))).Status
		equal(t, "a recount is owed", w.Recount.Owed, false)
		equal(t, "counted as paused", status.Reason == protocol.SwitchedOff, paused)
	}
}

func TestATownFaresAlikeWhetherOrNotItsStepIsSpread(t *testing.T) {
	t.Parallel()
	whole, spread := (&stage{sim.Setup{Seed: 1, People: 400, Ruleset: "full"}}).begin(t), spreadTown(t, "full")
	for range 2 * day {
		whole.Step()
		spread.Step()
	}
	want, got := whole.Report().People, spread.Report().People
	between(t, "people", got.Alive, want.Alive*97/100, want.Alive*103/100)
	between(t, "jobs", got.Employed, want.Employed*95/100, want.Employed*105/100)
	between(t, "meals", got.Meals, want.Meals*95/100, want.Meals*105/100)
}

func TestOnlyAnOrderThatSpoilsTheCensusHasItTakenAgainWithinASpreadTownStep(t *testing.T) {
	t.Parallel()
	s := spreadTown(t, "classic")
	s.run(world.TownStep + 8)
	var farm, home sim.BuildingReport
	for _, b := range s.FullReport().Buildings {
		switch w := s.World(); {
		case b.Kind == "farmland":
			farm = b
		case len(w.Homes.At(w.Occupant(xy(b.X, b.Y)))) > 0:
			home = b
		}
	}
	s.order(activate(farm.X, farm.Y, false))
	s.run(1)
	equal(t, "a recount is still owed for a pause", s.World().Recount.Owed, true)
	s.order(bulldoze(home.X, home.Y))
	s.run(1)
	equal(t, "a recount is still owed for the loss of a home", s.World().Recount.Owed, false)
}

func TestWhicheverTickTakesTheCensusAgainItsDemandIsCountedOnce(t *testing.T) {
	t.Parallel()
	demandAfterLosingAHome := func(tick protocol.Tick) int32 {
		s := spreadTown(t, "classic")
		s.run(world.TownStep + tick)
		for _, b := range s.FullReport().Buildings {
			if b.Kind == "residential" && b.Residents > 0 {
				s.order(bulldoze(b.X, b.Y))
				break
			}
		}
		s.run(world.TownStep/2 - tick)
		return s.World().Policy.Demand[protocol.Residential]
	}
	want := demandAfterLosingAHome(1)
	for tick := protocol.Tick(2); tick < 10; tick++ {
		equal(t, fmt.Sprint("the demand for homes after an order in tick ", tick), demandAfterLosingAHome(tick), want)
	}
}

func TestEveryoneHasOneTurnToReviewTheirNeedsInEachTownStep(t *testing.T) {
	t.Parallel()
	for name, town := range map[string]struct {
		*story
		ticksWithTurns int
	}{
		"spread": {spreadTown(t, "classic"), 24},
		"small":  {(&stage{sim.Setup{Seed: 1}}).begin(t), 30},
	} {
		town.run(world.TownStep)
		var turns [crew.SliceSize]int
		ticksWithTurns := 0
		for range world.TownStep {
			turn := town.History().TurnToReview()
			for slot := turn.From; slot < turn.To; slot++ {
				turns[slot]++
			}
			if turn.From < turn.To {
				ticksWithTurns++
			}
			town.run(1)
		}
		equal(t, "the fewest and most turns of a slot in the "+name+" town", [2]int{slices.Min(turns[:]), slices.Max(turns[:])}, [2]int{1, 1})
		equal(t, "ticks with turns in the "+name+" town", ticksWithTurns, town.ticksWithTurns)
	}
}
