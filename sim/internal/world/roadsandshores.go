package world

import (
	"iter"

	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// RoadsNear visits the roads that give an area road access. NearRoad says whether there are any.
func (w *World) RoadsNear(area protocol.Rect) iter.Seq[protocol.Tile] {
	return func(yield func(protocol.Tile) bool) {
		reach := w.Rules.Town.RoadReach
		for t := range area.Grow(reach).Intersect(w.Terrain.Bounds()).Tiles() {
			if w.Terrain.At(t).IsRoad() && max(area.Min.X-t.X, t.X-area.Max.X+1, 0)+max(area.Min.Y-t.Y, t.Y-area.Max.Y+1, 0) <= reach && !yield(t) {
				return
			}
		}
	}
}

// HasShore is HasWater without the wells.
func (w *World) HasShore(q spatial.Query) bool {
	_, found := w.sourceInLine(protocol.Water, q, nil)
	return found
}
