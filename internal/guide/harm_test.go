package guide_test

import (
	"strings"
	"testing"

	"hearthgrid/internal/guide"
	"hearthgrid/sim/protocol"
)

func TestTheHeadlineIsTheFirstOfTheWorstTurningPoints(t *testing.T) {
	turns := []protocol.TurningPoint{
		{Kind: protocol.HazardComes, Of: "fire", Located: true, Count: 1, Text: "a fire that destroys nothing"},
		{Kind: protocol.FuelRunsOut, Brief: true, Text: "a brief gap"},
		{Kind: protocol.HazardComes, Of: "fire", Located: true, Count: 1, Lost: 1, Text: "a ruinous fire"},
		{Kind: protocol.PeopleLeave, Text: "departures"},
		{Kind: protocol.FuelRunsOut, Text: "no fuel"},
		{Kind: protocol.PeopleDie, Text: "the deaths that follow"},
	}
	for last, want := range []int{0, 0, 2, 2, 4, 4} {
		if got, _ := guide.Headline(turns[:last+1]); got != turns[want] {
			t.Errorf("up to %s, the headline is %s", turns[last].Text, got.Text)
		}
	}
}

func TestABriefGapIsNotTakenForRunningOut(t *testing.T) {
	gap := protocol.TurningPoint{Kind: protocol.FuelRunsOut, Tick: hour, Brief: true, Text: "Firewood is short for an hour"}
	lack := protocol.TurningPoint{Kind: protocol.FuelRunsOut, Tick: 2 * day, Text: "Firewood runs out"}
	w := newWatched(t, protocol.Autumn)
	w.foresee(12, gap)
	advice := w.after(0)
	expect(t, advice.Goal, "woodcutter", "Fuel will be scarce")
	if advice.Goal.Urgent || advice.Winter.Fuel.Verdict == protocol.Short || len(advice.Alerts) > 0 {
		t.Errorf("for a gap of an hour the advice is %+v", advice)
	}

	w.foresee(12, gap, lack)
	advice = w.after(0)
	expect(t, advice.Goal, "woodcutter", "Forecast: Firewood runs out.")
	if !advice.Goal.Urgent || advice.Winter.Fuel.Fails != w.Tick+lack.Tick || strings.Contains(advice.Goal.Tip, "woodcutter") {
		t.Errorf("for a gap and then a lasting lack the advice is %+v", advice)
	}
}

func TestDeathsThatAreNearComeBeforeASoonerLossOfMoney(t *testing.T) {
	w := newWatched(t, protocol.Spring)
	w.foresee(12,
		protocol.TurningPoint{Kind: protocol.MoneyRunsOut, Tick: day},
		protocol.TurningPoint{Kind: protocol.PeopleDie, Of: protocol.DiedOfThirst.String(), Tick: 2 * day})
	if goal := w.after(0).Goal; goal.Order != "well" || !goal.Urgent {
		t.Errorf("the goal is %+v", goal)
	}
}

func TestTheTipTooAnswersTheFireThatBringsAFamine(t *testing.T) {
	w := newWatched(t, protocol.Spring)
	w.foresee(12,
		protocol.TurningPoint{Kind: protocol.FuelRunsOut, Tick: day, Text: "Firewood runs out"},
		protocol.TurningPoint{Kind: protocol.HazardComes, Of: "fire", Tick: 3 * day, Lost: 2, Text: "Fire at the granary"},
		protocol.TurningPoint{Kind: protocol.FoodRunsOut, Tick: 3*day + hour, Text: "Food runs out"})
	if goal := w.after(0).Goal; goal.Order != "woodcutter" || !strings.HasPrefix(goal.Tip, "Forecast: Fire at the granary.") {
		t.Errorf("the goal is %+v", goal)
	}
}
