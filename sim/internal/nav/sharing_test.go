package nav_test

import (
	"runtime"
	"slices"
	"sync"
	"testing"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// The goroutines ask the same questions, so they compete to compute the same waypoints.
func TestWorkersSideBySideGetTheAnswersOfOneAlone(t *testing.T) {
	l := newLand(150, 150, 1, grass, road)
	l.scatter(l.bounds, 20)
	field := settledField(l.Grid, l.anyTile(), l.anyTile(), l.anyTile())
	var trips [20][2]protocol.Tile
	answer := func(s *nav.Searcher) (all []nav.Direction) {
		for _, trip := range trips {
			steps, _ := s.Plan(trip[0], trip[1])
			all = append(all, steps...)
			steps, _ = s.Follow(field, trip[0])
			all = append(all, steps...)
		}
		return all
	}
	for range 8 {
		l.edit()
		l.Settle()
		field.Settle()
		for i := range trips {
			trips[i] = [2]protocol.Tile{l.anyTile(), l.anyTile()}
		}
		alone := nav.NewSearcher(l.rebuilt())
		alone.Prepare()
		want := answer(alone)
		var workers sync.WaitGroup
		for range 4 {
			workers.Go(func() {
				if !slices.Equal(answer(nav.NewSearcher(l.Grid)), want) {
					t.Error("a worker got other steps")
				}
			})
		}
		workers.Wait()
	}
}

func TestACampAllocatesNothingOnceWarm(t *testing.T) {
	l := newLand(128, 128, 1, grass)
	l.scatter(protocol.Square(protocol.Tile{}, 60), 30)
	field, searcher := settledField(l.Grid, l.anyTile(), l.anyTile()), nav.NewSearcher(l.Grid)
	day := func() {
		for range 200 {
			l.set(l.anyTile(), l.anyPace(30))
			l.Settle()
			field.Settle()
			searcher.Plan(l.anyTile(), l.anyTile())
			searcher.Follow(field, l.anyTile())
		}
	}
	if n := testing.AllocsPerRun(1, day); n != 0 {
		t.Errorf("%v allocations in the second day", n)
	}
}

func TestACampOnAHugeMapPaysOnlyForTheCamp(t *testing.T) {
	g := nav.NewGrid(4096, 4096)
	camp := protocol.Square(protocol.Tile{X: 2000, Y: 2000}, 100)
	for at := range camp.Grow(300).Tiles() {
		g.SetPace(at, grass)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, led := settledField(g, camp.Centre()).Lead(camp.Min)
	_, found := nav.NewSearcher(g).Plan(camp.Min, camp.Max)
	runtime.ReadMemStats(&after)
	if spent := after.TotalAlloc - before.TotalAlloc; !led || !found || spent > 3<<20 {
		t.Errorf("led %v and found %v, with %d bytes", led, found, spent)
	}
}
