package panels

import (
	"testing"

	"hearthgrid/sim/protocol"
)

func TestTheTimelineSnapsToStoredMomentsWhereItCannotBeReplayed(t *testing.T) {
	line := &protocol.Timeline{Archived: []protocol.Tick{100, 1000}, ReplayFrom: 5000, End: 9000}
	for tick, want := range map[protocol.Tick]protocol.Tick{0: 100, 540: 100, 560: 1000, 2900: 1000, 3100: 5000, 5001: 5001} {
		if got := nearestReachable(line, tick); got != want {
			t.Errorf("a click at %d goes to %d, want %d", tick, got, want)
		}
	}
	for _, c := range []struct{ from, back, on protocol.Tick }{{100, 100, 1000}, {1000, 100, 5000}, {5000, 1000, 5300}, {5100, 5000, 5400}, {6000, 5700, 6300}} {
		if back, on := skipTarget(line, c.from, c.from-skip), skipTarget(line, c.from, c.from+skip); back != c.back || on != c.on {
			t.Errorf("%+v: got %d and %d", c, back, on)
		}
	}
}
