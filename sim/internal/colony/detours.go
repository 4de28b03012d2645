package colony

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// detourSlack is how many steps a route may run over twice the straight line
// before it counts as a detour.
const detourSlack = 16

// isDetour reports whether a stroll, or a route to food or water, is far longer than it looked.
func isDetour(task *world.Task, from protocol.Tile, steps int) bool {
	return (task.Purpose == world.Eat || task.Purpose == world.Drink || task.Purpose == world.Wander) &&
		nav.Tiles(int32(steps-detourSlack)) > 2*nav.Distance(from, task.Goal)
}

// retarget aims someone at the food or water that is really the nearest on
// foot. People choose as the crow flies, which a long wall could make fatal. A
// stroll that turns out so long is given up.
func (c *Colony) retarget(p world.Person) {
	w := c.w
	m, need, serves := c.mind(p), protocol.Hunger, c.hasFood
	switch w.Tasks.At(p).Purpose {
	case world.Wander:
		c.start(p, &world.Task{Purpose: world.Wander, Goal: m.at, Source: m.at})
		return
	case world.Drink:
		need, serves = protocol.Thirst, c.hasWater
	default:
	}
	w.Assign(p, &world.Task{})
	m.at = c.searcher(0).Nearest(m.at, serves)
	c.start(p, new(c.relief(&m, need)))
}

func (c *Colony) hasWater(t protocol.Tile) bool {
	w := c.w
	for _, side := range nav.Sides {
		if place := w.Occupant(t.Add(side)); place != 0 && w.Offers(place, world.Water) {
			return true
		}
	}
	return w.OnShore(protocol.Square(t, 1))
}

func (c *Colony) hasFood(t protocol.Tile) bool {
	w := c.w
	places := [2 + len(nav.Sides)]world.Place{w.PileAt(t), w.Occupant(t)}
	for i, side := range nav.Sides {
		if place := w.Occupant(t.Add(side)); place != 0 && w.KindOf(place).Shape == protocol.ShapeSolid {
			places[2+i] = place
		}
	}
	for _, place := range places {
		for g := range c.r.GoodCount() {
			if place != 0 && c.r.Goods[g].Feeds > 0 && (w.Offers(place, world.SpareOf(g)) || w.Offers(place, world.Counter)) {
				return true
			}
		}
	}
	return false
}
