package people

import (
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/world"
)

// Reconcile repairs the steps, routes, tasks and load destinations that edits to the map have made
// invalid. It costs nothing in a tick without edits.
func (c *Systems) Reconcile() {
	w := c.w
	if !w.Dirty() {
		return
	}
	overPeople(c, c.reconciling)
	w.ClearDirty()
	for p := range c.reconciling.Intents() {
		c.abandon(*p)
	}
}

func (c *Systems) repair(s crew.Slice, stuck []world.Person) []world.Person {
	w := c.w
	for p := range w.PeopleIn(s) {
		if !w.TouchedByEdits(p) {
			continue
		}
		position, load := w.Positions.At(p), w.Loads.At(p)
		if position.Left(w.Tick) > 0 && !w.Grid.CanStep(position.Tile, position.Heading.Reverse()) {
			position.Stride = 0
			w.Wake(p)
		}
		if !w.Grid.Walkable(position.Tile, w.Routes.At(p).Path) {
			w.Reroute(p)
		}
		if !w.Feasible(p, w.Tasks.At(p)) {
			stuck = append(stuck, p)
		}
		if load.For != 0 && !w.Places.Alive(load.For) {
			load.For = 0
		}
	}
	return stuck
}
