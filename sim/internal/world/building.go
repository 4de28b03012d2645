package world

import "hearthgrid/sim/protocol"

// SetPaused pauses or resumes a building.
func (w *World) SetPaused(place Place, paused bool) {
	w.Buildings.Get(place).Paused = paused
	w.rewire(w.PlanOf(place))
	w.updateOffers(place)
	w.markPlaceDirty(place)
}

// SetStopped notes whether a workplace stands still.
func (w *World) SetStopped(place Place, stopped bool) {
	if b := w.Buildings.Get(place); b.Stopped != stopped {
		b.Stopped = stopped
		w.updateOffers(place)
	}
}

// SetPowered switches a building's power on or off.
func (w *World) SetPowered(place Place, powered bool) {
	if b := w.Buildings.Get(place); b.Powered != powered {
		b.Powered = powered
		w.updateOffers(place)
	}
}

// NearRoad reports whether a road is within reach of an area, by Manhattan distance.
func (w *World) NearRoad(area protocol.Rect) bool {
	reach := w.Rules.Town.RoadReach
	for t := range area.Grow(reach).Intersect(w.Terrain.Bounds()).Tiles() {
		if w.Terrain.At(t) == protocol.Road && max(area.Min.X-t.X, t.X-area.Max.X+1, 0)+max(area.Min.Y-t.Y, t.Y-area.Max.Y+1, 0) <= reach {
			return true
		}
	}
	return false
}
