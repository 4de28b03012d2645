package colony

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Walking moves everyone one tick along their path, and as the last system to
// need them, sets their alarms. Reconcile keeps paths walkable.
func (c *Colony) Walking() { overPeople(c, c.walking) }

func (c *Colony) walk(s crew.Slice, none []world.Person) []world.Person {
	w := c.w
	for p := range w.Stirred(s) {
		w.Doze(ecs.Index(p), w.Calm(p))
		if position := w.Positions.Get(p); position.Stride == 0 && !w.Routes.Get(p).Path.Empty() {
			position.Stride = 1 // as if a step had just ended
		}
	}
	// Who is between two steps is as good as random, so they are picked out
	// without a branch.
	var between [crew.SliceSize + 1]uint16
	positions, count := w.Positions.Values(), 0
	positions = positions[min(s.From, len(positions)):min(s.To, len(positions))]
	for i := range positions {
		position := &positions[i]
		stepping := (uint32(position.Left) + 0xff) >> 8
		between[count] = uint16(i)
		count += int((uint32(position.Stride)+0xff)>>8 - stepping)
		position.Left -= uint8(stepping)
	}
	for _, i := range between[:count] {
		c.step(s.From+int(i), &positions[i])
	}
	return none
}

func (c *Colony) step(slot int, position *world.Position) {
	path := &c.w.Routes.Values()[slot].Path
	if path.Empty() {
		position.Stride = 0
		return
	}
	position.Heading = path.Pop()
	position.Tile = position.Tile.Add(position.Heading.Offset())
	position.Stride = uint8((nav.Cost(c.w.Grid.Pace(position.Tile))*position.Heading.Cost() + nav.Straight/2) / nav.Straight)
	position.Left = position.Stride - 1
	if path.Empty() {
		c.w.Doze(slot, protocol.Tick(position.Stride))
	}
}
