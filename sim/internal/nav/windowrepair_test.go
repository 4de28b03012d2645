package nav_test

import (
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

func TestRepairedWaypointsAreThoseOfAGridWithNoHistory(t *testing.T) {
	allRepaired := 0
	rapid.Check(t, func(t *rapid.T) {
		l := newLand(70, 50, rapid.Uint64().Draw(t, "seed"), rapid.SampledFrom([][]nav.Pace{{grass, road}, {grass, 1, 30}, {grass}}).Draw(t, "palette")...)
		l.scatter(l.bounds, rapid.IntRange(0, 35).Draw(t, "blocked"))
		l.edit()
		searcher := nav.NewSearcher(l.Grid)
		searcher.Prepare()
		for range 3 {
			for range 1 + l.dice.IntN(4) {
				l.fill(protocol.Square(l.anyTile(), 1+l.dice.Int32N(3)), l.anyPace(50))
			}
			got, repaired := searcher.Waypoints()
			want, _ := nav.NewSearcher(l.rebuilt()).Waypoints()
			if len(got) != len(want) {
				t.Fatalf("there are %d waypoints, want %d", len(got), len(want))
			}
			for at, state := range want {
				if now := got[at]; now != state {
					t.Fatalf("the waypoint at %v: same ways %v; farthest %d, want %d; links %s, want %s", at, now.Ways == state.Ways, now.Farthest, state.Farthest, now.Links, state.Links)
				}
			}
			allRepaired += repaired
		}
	})
	if allRepaired == 0 {
		t.Error("no waypoint was repaired")
	}
}
