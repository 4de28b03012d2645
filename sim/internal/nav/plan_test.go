package nav_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// travel goes as a person does: along a Path, planning again where that ends. It
// fails unless they arrive.
func (l *land) travel(t rapid.TB, searcher *nav.Searcher, at, goal protocol.Tile) {
	for planned := map[protocol.Tile]bool{}; at != goal; {
		if planned[at] {
			t.Fatalf("on the way to %v, came back to %v", goal, at)
		}
		planned[at] = true
		steps, _ := searcher.Plan(at, goal)
		if end, _ := l.walk(t, at, steps); end != goal {
			t.Fatalf("the plan from %v to %v ends at %v", at, goal, end)
		}
		for path := nav.NewPath(steps); !path.Empty(); {
			at = at.Add(path.Pop().Offset())
		}
	}
}

func TestAfterAnyEditsPlansArriveAndHaveNoMemory(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := drawLand(t)
		searcher := nav.NewSearcher(l.Grid)
		for range 5 {
			for range 1 + l.dice.IntN(3) {
				l.edit()
			}
			goal, fresh := l.anyTile(), nav.NewSearcher(l.rebuilt())
			quickest := l.costsTo(goal)
			for range 8 {
				from := l.anyTile()
				steps, found := searcher.Plan(from, goal)
				if found != (quickest[l.index(from)] != noRoute) {
					t.Fatalf("%v to %v: found is %v", from, goal, found)
				}
				if again, _ := fresh.Plan(from, goal); !slices.Equal(steps, again) {
					t.Fatalf("%v to %v: %v, but %v on a rebuilt grid", from, goal, steps, again)
				}
				if found {
					l.travel(t, searcher, from, goal)
				}
			}
		}
	})
}

// In a maze a Path covers little ground, and the ways that stay within a waypoint's
// window are far from the quickest.
func TestNobodyGoesRoundInCirclesInAMaze(t *testing.T) {
	for seed := range uint64(30) {
		l := newLand(81, 81, seed, [][]nav.Pace{{1}, {grass, road}, {1, 1, 1, 100}}[seed%3]...)
		l.maze(l.bounds, 1+int(seed%5)*3)
		searcher := nav.NewSearcher(l.Grid)
		for i := range 100 {
			if from, goal := l.anyTile(), l.anyTile(); l.Open(from) && l.Region(from) == l.Region(goal) {
				l.travel(t, searcher, from, goal)
				l.journey(t, searcher, from, goal, nav.Pace(i%12))
			}
		}
	}
}

func TestShortPlansAreQuickestAndLongOnesNearly(t *testing.T) {
	l := newLand(200, 200, 1, grass)
	l.scatter(l.bounds, 10)
	for at := range l.bounds.Tiles() {
		if at.X%41 == 3 || at.Y%29 == 5 {
			l.set(at, road)
		}
	}
	searcher := nav.NewSearcher(l.Grid)
	var planned, quickest nav.Cost
	for range 500 {
		from, to := l.anyTile(), l.anyTile()
		steps, _ := searcher.Plan(from, to)
		_, cost := l.walk(t, from, steps)
		steps, _ = searcher.Route(from, to)
		_, least := l.walk(t, from, steps)
		if nav.Distance(from, to) <= nav.Tiles(40) && cost != least {
			t.Errorf("%v to %v costs %d, want %d", from, to, cost, least)
		}
		planned, quickest = planned+cost, quickest+least
	}
	if planned > quickest+quickest*3/100 {
		t.Errorf("the plans cost %d, over 3%% more than %d", planned, quickest)
	}
}

func TestALongTripGoesOutOfItsWayForANewRoad(t *testing.T) {
	l := newLand(300, 80, 1, grass)
	searcher, from, to := nav.NewSearcher(l.Grid), protocol.Tile{X: 5, Y: 10}, protocol.Tile{X: 295, Y: 10}
	steps, _ := searcher.Plan(from, to)
	_, overGrass := l.walk(t, from, steps)

	l.fill(protocol.Span(protocol.Tile{Y: 47}, protocol.Tile{X: 299, Y: 47}), road)
	steps, _ = searcher.Plan(from, to)
	if _, cost := l.walk(t, from, steps); cost > overGrass*4/5 {
		t.Errorf("the trip costs %d with the road and %d without", cost, overGrass)
	}
}
