package world

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// Conducts reports whether power passes through a tile.
func (w *World) Conducts(t protocol.Tile) bool {
	if place := w.Occupant(t); place != 0 && w.Finished(place) {
		return w.KindOf(place).Conducts()
	}
	return w.OnMap(t) && w.Terrain.At(t).Conducts()
}

// Wires returns a grid whose open tiles are those that conduct. Its regions are
// the power networks, and are repaired edit by edit like those of the ground.
func (w *World) Wires() *nav.Grid {
	if w.wires == nil {
		w.wires = nav.NewGrid(w.Terrain.Width, w.Terrain.Height)
		w.rewireTiles(w.Terrain.Bounds())
	}
	return w.wires
}

func (w *World) rewireTiles(area protocol.Rect) {
	for t := range area.Tiles() {
		pace := nav.Blocked
		if w.Conducts(t) {
			pace++
		}
		w.wires.SetPace(t, pace)
	}
}

func (w *World) rewire(changed Plan) {
	if changed.Kind.Conducts() {
		w.PowerEdits++
	}
}
