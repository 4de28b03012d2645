package world

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/protocol"
)

// occupiedTiles is the tiles on which someone may be, so that an order of a thousand
// pieces goes over everyone once and not once for each. Edits come before anyone
// walks in a tick, so it holds for all of that tick's.
type occupiedTiles struct {
	tiles []uint64 // a bit for each; empty until first asked for
	taken protocol.Tick
}

func (w *World) markOccupied(t protocol.Tile) {
	if cell := w.cell(t); len(w.occupiedTiles.tiles) > 0 {
		w.occupiedTiles.tiles[cell/64] |= 1 << (cell % 64)
	}
}

// mayBeOccupied reports whether anyone may be in an area.
func (w *World) mayBeOccupied(area protocol.Rect) bool {
	if c := &w.occupiedTiles; len(c.tiles) == 0 || c.taken != w.Tick {
		c.tiles, c.taken = append(c.tiles[:0], make([]uint64, len(w.Terrain.Ground)/64+1)...), w.Tick
		for _, position := range ecs.Query(w.Positions) {
			w.markOccupied(position.Tile)
		}
	}
	for t := range area.Tiles() {
		if cell := w.cell(t); w.occupiedTiles.tiles[cell/64]>>(cell%64)&1 != 0 {
			return true
		}
	}
	return false
}
