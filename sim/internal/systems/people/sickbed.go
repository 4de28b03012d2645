package people

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
)

// sickbed returns a task to lie in the nearest clinic that has a free bed and reaches so far, or else at home.
func (c *Systems) sickbed(m *chooser) world.Task {
	w, furthest := c.w, int32(0)
	for i := range c.r.Kinds {
		if kind := &c.r.Kinds[i]; kind.Wards > 0 {
			furthest = max(furthest, kind.Reach)
		}
	}
	clinic := w.Nearest(w.Offering(world.Ward), m.near().NoFurtherThan(nav.Tiles(furthest)))
	if clinic != 0 && c.distanceTo(m, clinic) <= nav.Tiles(w.KindOf(clinic).Reach) {
		return c.visit(m, clinic, world.Task{Purpose: world.Recover, Venue: clinic})
	}
	task := c.bed(m)
	task.Purpose = world.Recover
	return task
}
