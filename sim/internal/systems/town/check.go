package town

import (
	"fmt"

	"hearthgrid/ecs"
)

// Check verifies road access and power against a recomputation. It skips power while a change is
// waiting for the next town step.
func (t *Systems) Check() error {
	w := t.w
	var fresh Networks
	fresh.solve(w)
	for place, b := range ecs.Query(w.Buildings) {
		plan, want := w.PlanOf(place), fresh.outcome(place)
		if b.RoadAccess != w.NearRoad(plan.Area) {
			return fmt.Errorf("caches equal a recomputation: not the road access of %v", plan)
		}
		if t.applied == w.PowerEdits && (b.Powered != want.powered || b.Load != want.load || plan.Kind.Heating > 0 && b.Heated != want.heated) {
			return fmt.Errorf("caches equal a recomputation: not the power of %v", plan)
		}
	}
	return nil
}
