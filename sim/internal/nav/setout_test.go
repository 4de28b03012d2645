package nav_test

import (
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// journey sets out again and again until it reaches the goal, and returns the cost of the whole way.
func (l *land) journey(t rapid.TB, searcher *nav.Searcher, at, goal protocol.Tile, expected nav.Pace) (cost nav.Cost) {
	for begun := map[protocol.Tile]bool{}; at != goal; {
		if begun[at] {
			t.Fatalf("on the way to %v, came back to %v", goal, at)
		}
		begun[at] = true
		var steps []nav.Direction
		for _, d := range searcher.SetOut(at, goal, expected).Steps(at) {
			steps = append(steps, d)
		}
		end, stretch := l.walk(t, at, steps)
		at, cost = end, cost+stretch
	}
	return cost
}

func TestAfterAnyEditsWhoeverSetsOutArrivesByAWayThatHasNoMemory(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := drawLand(t)
		searcher, expected := nav.NewSearcher(l.Grid), nav.Pace(rapid.IntRange(0, 20).Draw(t, "expected"))
		for range 5 {
			l.edit()
			goal, fresh := l.anyTile(), nav.NewSearcher(l.rebuilt())
			for range 8 {
				from := l.anyTile()
				if path, again := searcher.SetOut(from, goal, expected), fresh.SetOut(from, goal, expected); path != again {
					t.Fatalf("%v to %v: %v, but %v on a rebuilt grid", from, goal, path.Words(), again.Words())
				}
				if l.Open(from) && l.Region(from) == l.Region(goal) {
					l.journey(t, searcher, from, goal, expected)
				}
			}
		}
	})
}

func TestThoseWhoExpectLittleMoreThanGrassAreNearlyAsQuickAsCanBe(t *testing.T) {
	l := newLand(400, 400, 1, grass)
	l.scatter(l.bounds, 10)
	for at := range l.bounds.Tiles() {
		if at.X%13 == 3 || at.Y%9 == 5 {
			l.set(at, road)
		}
	}
	searcher := nav.NewSearcher(l.Grid)
	for _, reach := range []int32{20, 80, 400} {
		var walked, quickest nav.Cost
		for range 100 {
			from := l.anyTile()
			to := protocol.Tile{X: (from.X + l.dice.Int32N(reach)) % 400, Y: (from.Y + l.dice.Int32N(reach)) % 400}
			if steps, found := searcher.Route(from, to); found {
				_, least := l.walk(t, from, steps)
				walked, quickest = walked+l.journey(t, searcher, from, to, grass-1), quickest+least
			}
		}
		if walked > quickest+quickest*5/100 {
			t.Errorf("trips of up to %d tiles cost %d, over 5%% more than %d", reach, walked, quickest)
		}
	}
}

func TestWhoeverSetsOutKeepsToAQuickWayAndGoesOnlyALittleAsideForOne(t *testing.T) {
	l := newLand(64, 32, 1, grass)
	l.fill(protocol.Span(protocol.Tile{Y: 10}, protocol.Tile{X: 63, Y: 10}), road)
	searcher := nav.NewSearcher(l.Grid)
	cost := func(y int32, expected nav.Pace) nav.Cost {
		return l.journey(t, searcher, protocol.Tile{X: 10, Y: y}, protocol.Tile{X: 48, Y: y}, expected)
	}
	for y := int32(10); y <= 14; y++ {
		if got, quickest := cost(y, grass-1), cost(y, 0); got > quickest+quickest/10 {
			t.Errorf("%d tiles from the road it costs %d, and could cost %d", y-10, got, quickest)
		}
	}
	if got, quickest := cost(18, grass), cost(18, 0); got != nav.Tiles(38)*nav.Cost(grass) || got <= quickest {
		t.Errorf("far from the road it costs %d, and could cost %d", got, quickest)
	}
}
