package people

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

// detour records a person whose route is far longer than the straight line, and the nearest tile on
// foot that has the food or water they want.
type detour struct {
	p      world.Person
	nearer protocol.Tile
}

// findNearer finds the nearest food or water on foot. It tries the flow field first, and then searches
// outwards, no further than the person's present goal.
func (c *Systems) findNearer(worker int, p world.Person) detour {
	w := c.w
	at, task, fieldOffer, serves := w.Positions.At(p).Tile, w.Tasks.At(p), world.Larder, c.hasFood
	switch task.Purpose {
	case world.Wander:
		return detour{p, at}
	case world.Drink:
		fieldOffer, serves = world.Water, c.hasWater
	default:
	}
	if end, found := w.Field(fieldOffer).Lead(at); found && serves(end) {
		return detour{p, end}
	}
	return detour{p, c.searcher(worker).Nearest(at, func(t protocol.Tile) bool { return t == task.Goal || serves(t) })}
}

// retarget sends someone to the food or water that is nearest on foot. People choose by straight-line
// distance, so without this a long wall could starve them. A stroll that turns out to be a detour is
// given up.
func (c *Systems) retarget(d detour) {
	w := c.w
	m, need := c.chooser(d.p), protocol.Hunger
	switch w.Tasks.At(d.p).Purpose {
	case world.Wander:
		c.start(d.p, &world.Task{Purpose: world.Wander, Goal: m.at, Source: m.at})
		return
	case world.Drink:
		need = protocol.Thirst
	default:
	}
	w.Assign(d.p, &world.Task{})
	m.at = d.nearer
	c.start(d.p, new(c.relief(&m, need)))
}

func (c *Systems) hasWater(t protocol.Tile) bool {
	w := c.w
	for _, side := range nav.Sides {
		if place := w.Occupant(t.Add(side)); place != 0 && w.Offers(place, world.Water) {
			return true
		}
	}
	return w.OnShore(protocol.Square(t, 1))
}

func (c *Systems) hasFood(t protocol.Tile) bool {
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
