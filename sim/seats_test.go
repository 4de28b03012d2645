package sim_test

import (
	"slices"
	"strings"
	"testing"

	"hearthgrid/sim/protocol"
)

func TestAServiceShowsItsSeatsAndSaysWhenItIsFull(t *testing.T) {
	s := hamlet(nil).needing(worship, "worship").with("chapel", 8, 10).begin(t)
	shown := func() string {
		var lines []string
		for _, row := range s.Snapshot(protocol.View{Building: s.at(8, 10).ID}).Building.Rows {
			lines = append(lines, strings.TrimSpace(row.Label+" "+row.Text))
		}
		return strings.Join(lines, "; ")
	}
	equal(t, "the empty chapel", shown(), "Relieves Worship; Seats taken 0 of 1")
	s.until("someone sets out for it", day, s.someone("going_to_meet_need"))
	equal(t, "the full chapel", shown(), "Full, counting guests on their way; Relieves Worship; Seats taken 1 of 1")
}

func TestWhoeverCannotMeetANeedSaysSoOnceFromThatTickOn(t *testing.T) {
	s := hamlet(nil).needing(worship, "worship").begin(t)
	w := s.World()
	lacks := func() bool { return w.Needs.At(w.People.At(0)).Unmet.Has(protocol.NeedCount) }
	for !lacks() && s.Tick() < day {
		s.Step()
	}
	says := func() int {
		rows := slices.Clone(s.Snapshot(protocol.View{Person: 1}).Person.Rows)
		return len(slices.DeleteFunc(rows, func(row protocol.Row) bool { return row.Label != "No worship within reach" }))
	}
	for range 2 * protocol.TicksPerSecond {
		equal(t, "rows that name the lack", says(), 1)
		s.Step()
	}
	w.Needs.At(w.People.At(0)).Trouble = protocol.NoBed
	equal(t, "rows that name it beside a worse trouble", says(), 1)
}
