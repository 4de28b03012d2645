package panels

import (
	"testing"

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
		if got, _ := headline(turns[:last+1]); got != turns[want] {
			t.Errorf("up to %s, the headline is %s", turns[last].Text, got.Text)
		}
	}
}
