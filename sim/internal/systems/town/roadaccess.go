package town

// RoadAccess looks again at the buildings that are new, or near a road that is new or gone.
func (t *Systems) RoadAccess() {
	w := t.w
	for _, place := range w.RoadChecks {
		if b := w.Buildings.Get(place); b != nil {
			b.RoadAccess = w.NearRoad(w.PlanOf(place).Area)
		}
	}
	w.RoadChecks = w.RoadChecks[:0]
}
