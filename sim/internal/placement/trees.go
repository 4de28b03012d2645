package placement

import (
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// AllowsTree reports whether a tree can grow on a tile without being in anyone's way.
func AllowsTree(w *world.World, t protocol.Tile) bool {
	area := protocol.Square(t, 1)
	if !w.OnMap(t) || w.Terrain.At(t) != protocol.Grass || w.PileAt(t) != 0 {
		return false
	}
	for near := range area.Grow(1).Tiles() {
		if w.Occupant(near) != 0 || w.OnMap(near) && w.Terrain.At(near) == protocol.Door {
			return false
		}
	}
	return leavesWayRound(w, t) && !coversLastShore(w, area, area.Contains)
}

// leavesWayRound reports whether blocking an open tile would keep its region whole.
func leavesWayRound(w *world.World, t protocol.Tile) bool {
	area := protocol.Square(t, 1)
	if n := openings(w, area); n <= 1 {
		return n == 1
	}
	whole := false
	w.TryBlocking(area, area.Contains, func() { whole = len(pocketsBeside(w, area, spatial.Outside(w.Grid, area))) == 0 })
	return whole
}
