package viewer_test

import (
	"testing"

	"hearthgrid/sim/protocol"
)

type namedView struct {
	name string
	protocol.View
}

// views are what the window asks for at 32, 16 and 4 pixels a tile, and of the whole map.
func (w *watched) views() []namedView {
	cursor := protocol.Square(w.Terrain.Bounds().Centre(), 1).Grow(16)
	return []namedView{
		{"near", protocol.View{Area: w.around(32), Wide: w.around(32), Person: 900, Building: 90}},
		{"widest-near", protocol.View{Area: w.around(16), Wide: w.around(16)}},
		{"middle", protocol.View{Area: cursor, Wide: w.around(4), Crowd: protocol.Outdoors}},
		{"far", protocol.View{Area: cursor, Wide: w.Terrain.Bounds(), Crowd: protocol.Walkers}},
	}
}

func TestFillingAllocatesNothingOnceUnderWay(t *testing.T) {
	w := morning(t, 3000)
	for _, view := range w.views() {
		for view.Overlay = range protocol.OverlayCount {
			// The mean is rounded down, so a run is long enough to hold a whole pass.
			allocations := testing.AllocsPerRun(5, func() {
				for range 20 {
					w.Tick++
					w.look(view.View)
				}
			})
			if allocations > 0 {
				t.Errorf("%s with overlay %d: %v allocations", view.name, view.Overlay, allocations)
			}
		}
	}
}

// BenchmarkFill moves the clock on for each snapshot, so its time includes a
// share of the passes over the whole game.
func BenchmarkFill(b *testing.B) {
	w := morning(b, 100_000)
	start := w.Tick
	for _, view := range w.views() {
		b.Run(view.name, func(b *testing.B) {
			w.look(view.View)
			b.ReportAllocs()
			for b.Loop() {
				w.Tick = start + (w.Tick+1)%100 // nobody gets hungrier, however long it runs
				w.look(view.View)
			}
			b.ReportMetric(float64(len(w.snapshot.People)+len(w.snapshot.Crowd)), "people")
		})
	}
}
