package colony

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
)

// Reconcile repairs whatever edits have spoilt: a step, a route, a task or a
// load's destination. It costs nothing in a tick without edits.
func (c *Colony) Reconcile() {
	w := c.w
	if !w.Unsettled {
		return
	}
	w.Unsettled = false
	for p, row := range ecs.Query4(w.Positions, w.Routes, w.Tasks, w.Loads) {
		position, route, task, load := row.A, row.B, row.C, row.D
		if position.Left > 0 && !w.Grid.CanStep(position.Tile, position.Heading.Reverse()) {
			position.Stride, position.Left = 0, 0
		}
		if !w.Grid.Walkable(position.Tile, route.Path) {
			*route = world.Route{}
		}
		if !w.Feasible(p, task) {
			c.abandon(p)
		}
		if !w.Places.Alive(load.For) {
			load.For = 0
		}
	}
}
