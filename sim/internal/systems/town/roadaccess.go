package town

// RoadAccess rechecks the buildings that are new, or are near a road that has been built or removed.
func (t *Systems) RoadAccess() {
	w := t.w
	for _, place := range w.RoadChecks {
		if b := w.Buildings.Get(place); b != nil {
			b.RoadAccess = w.NearRoad(w.PlanOf(place).Area)
		}
	}
	w.RoadChecks = w.RoadChecks[:0]
}
