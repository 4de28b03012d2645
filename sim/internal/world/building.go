package world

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
