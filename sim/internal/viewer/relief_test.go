package viewer

import (
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/sim/protocol"
)

func TestAReliefKnowsTheHighestTileOfEveryCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, model := newRelief(&protocol.Terrain{Width: 70, Height: 40, Revisions: make([]uint32, 6)}), map[protocol.Tile]height{}
		tile := rapid.Custom(func(t *rapid.T) protocol.Tile {
			return protocol.Tile{X: rapid.Int32Range(0, 69).Draw(t, "x"), Y: rapid.Int32Range(0, 39).Draw(t, "y")}
		})
		t.Repeat(map[string]func(*rapid.T){
			"raise": func(t *rapid.T) {
				at, h := tile.Draw(t, "at"), height(rapid.Uint32().Draw(t, "height"))
				r.raise(at, h)
				model[at] = max(model[at], h)
			},
			"sink": func(t *rapid.T) {
				halvings := rapid.Uint64Range(0, flat).Draw(t, "halvings")
				r.sink(halvings)
				for at := range model {
					model[at] >>= halvings
				}
			},
			"": func(t *rapid.T) {
				at, side := tile.Draw(t, "at"), int32(1)<<rapid.IntRange(0, 5).Draw(t, "level")
				var inCell, highest height
				for other, h := range model {
					if highest = max(highest, h); other.X/side == at.X/side && other.Y/side == at.Y/side {
						inCell = max(inCell, h)
					}
				}
				if got := r.at(at, side); got != inCell || r.highest != highest {
					t.Fatalf("got %d of %d, want %d of %d", got, r.highest, inCell, highest)
				}
			},
		})
	})
}
