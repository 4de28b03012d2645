package people

import (
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/world"
)

// Reconcile repairs the steps, routes, tasks and load destinations that edits to the map have made
// invalid. It costs nothing in a tick without edits. It uses no cache that is repaired on demand, and
// so leaves those to be refreshed once after a run of orders.
func (c *Systems) Reconcile() {
	w := c.w
	if !w.Dirty() {
		return
	}
	if near, indexed := w.PeopleNearEdits(); indexed {
		for _, p := range near {
			if stuck := c.repair(p); stuck {
				c.abandon(p)
			}
		}
	} else {
		c.reconciling.Run(c.crew, w.People.Slots())
		for p := range c.reconciling.Intents() {
			c.abandon(*p)
		}
	}
	w.ClearDirty()
}

func (c *Systems) repairAll(s crew.Slice, stuck []world.Person) []world.Person {
	for p := range c.w.PeopleIn(s) {
		if c.repair(p) {
			stuck = append(stuck, p)
		}
	}
	return stuck
}

// repair mends what concerns only one person, and reports whether their task has to be abandoned.
func (c *Systems) repair(p world.Person) (stuck bool) {
	w := c.w
	if w.RouteBlockedByEdits(p) {
		w.Reroute(p)
	}
	if !w.TouchedByEdits(p) {
		return false
	}
	position, load := w.Positions.At(p), w.Loads.At(p)
	if position.Left(w.Tick) > 0 && !w.Grid.CanStep(position.Tile, position.Heading.Reverse()) {
		position.Stride = 0
		w.Wake(p)
	}
	if load.For != 0 && !w.Places.Alive(load.For) {
		load.For = 0
	}
	return !w.Feasible(p, w.Tasks.At(p))
}
