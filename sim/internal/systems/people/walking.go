package people

import (
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Walking moves everyone one tick along their path. Reconcile keeps paths walkable.
func (c *Systems) Walking() { overPeople(c, c.walking) }

func (c *Systems) walk(s crew.Slice, none []world.Person) []world.Person {
	w := c.w
	positions, routes, count := w.Positions.Values(), w.Routes.Values(), 0
	slots := w.AppendStepsEnding(c.scratch[s.Worker].slots[:0], s)
	// Nearly every read below misses the cache. The work is split into short loops so that the processor
	// can overlap the misses.
	for _, slot := range slots {
		if position := &positions[slot]; position.Stride == 0 || position.Left(w.Tick) > 0 {
			continue
		} else if routes[slot].Path.Empty() {
			position.Stride = 0
			continue
		}
		slots[count] = slot
		count++
	}
	for _, slot := range slots[:count] {
		position := &positions[slot]
		position.Heading = routes[slot].Path.Pop()
		position.Tile = position.Tile.Add(position.Heading.Offset())
	}
	for _, slot := range slots[:count] {
		position := &positions[slot]
		w.SetStep(int(slot), position, uint8((nav.Cost(w.Grid.Pace(position.Tile))*position.Heading.Cost()+nav.Straight/2)/nav.Straight))
	}
	for _, slot := range slots[:count] {
		if routes[slot].Path.Empty() {
			w.WakeAfter(int(slot), protocol.Tick(positions[slot].Stride))
		}
	}
	return none
}
