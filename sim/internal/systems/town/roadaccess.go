package town

// RoadAccess rechecks the buildings that are new, or are near a road that has been built or removed.
func (t *Systems) RoadAccess() {
	w := t.w
	for _, place := range w.RoadChecks {
		b := w.Buildings.Get(place)
		if b == nil {
			continue
		}
		near := w.NearRoad(w.PlanOf(place).Area)
		if near != b.RoadAccess && w.Lots.Get(place) != nil {
			w.PowerEdits++ // Its turn for power has changed.
		}
		b.RoadAccess = near
	}
	w.RoadChecks = w.RoadChecks[:0]
}
