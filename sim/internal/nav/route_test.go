package nav_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

func TestAfterAnyEditsRoutesAreQuickestAndHaveNoMemory(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := drawLand(t)
		searcher := nav.NewSearcher(l.Grid)
		for range 3 {
			for range 5 {
				l.edit()
			}
			goal, fresh := l.anyTile(), nav.NewSearcher(l.rebuilt())
			quickest := l.costsTo(goal)
			for range 10 {
				from := l.anyTile()
				steps, found := searcher.Route(from, goal)
				end, cost := l.walk(t, from, steps)
				if want := quickest[l.index(from)]; found != (want != noRoute) || found && (end != goal || cost != want) {
					t.Fatalf("%v to %v: found %v, ending at %v for %d; want %d", from, goal, found, end, cost, want)
				}
				if again, _ := fresh.Route(from, goal); !slices.Equal(steps, again) {
					t.Fatalf("%v to %v: %v, but %v on a rebuilt grid", from, goal, steps, again)
				}
			}
		}
	})
}

func TestNoRouteLeadsOffTheMap(t *testing.T) {
	l := newLand(5, 5, 1, grass)
	searcher, on := nav.NewSearcher(l.Grid), protocol.Tile{}
	for _, off := range []protocol.Tile{{X: -1}, {X: 5}, {Y: 1000}} {
		for _, find := range []func(from, to protocol.Tile) ([]nav.Direction, bool){searcher.Route, searcher.Plan} {
			_, there := find(on, off)
			_, back := find(off, on)
			if there || back {
				t.Errorf("found a route to or from %v", off)
			}
		}
	}
}

// A searcher tells its searches apart by a counter, which wraps.
func TestAnOldSearchIsNeverTakenForANewOne(t *testing.T) {
	l := newLand(8, 1, 1, grass)
	searcher, west, east := nav.NewSearcher(l.Grid), protocol.Tile{}, protocol.Tile{X: 7}
	for _, idle := range []int{1<<16 - 2, 1<<16 - 1} {
		searcher.Route(east, west)
		for range idle {
			searcher.Route(protocol.Tile{X: 3}, protocol.Tile{X: 3})
		}
		if steps, _ := searcher.Route(west, east); len(steps) != 7 {
			t.Errorf("after %d searches: %v", idle, steps)
		}
	}
}
