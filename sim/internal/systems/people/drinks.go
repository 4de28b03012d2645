package people

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// betterDrink returns a task to have a drink instead of water, if there is one that is worth the walk. People go
// as much further for a drink as for a food that feeds as much, and for a seat as far as for a tavern.
func (c *Systems) betterDrink(m *chooser, water world.Task) world.Task {
	if len(c.r.Drinks) == 0 {
		return water
	}
	w, best := c.w, water
	var least nav.Cost // of the best, less what it is worth
	if water.Purpose != world.Undecided {
		least = c.wayTo(m, &water)
	}
	nearer := func(offer world.Offer, worth nav.Cost) world.Place {
		q := m.anywhere()
		if best.Purpose != world.Undecided {
			q = q.NoFurtherThan(max(least+worth, 0))
		}
		place := w.Nearest(w.Offering(offer), q)
		if place != 0 {
			least = c.distanceTo(m, place) - worth
		}
		return place
	}
	for _, g := range c.r.Drinks {
		worth := nav.Tiles(c.r.Choice.BetterFood * int32(c.r.Goods[g].Quenches) / int32(protocol.Full))
		if place := nearer(world.SpareOf(g), worth); place != 0 {
			best = c.visit(m, place, world.Task{Purpose: world.Drink, From: place, Good: g, Amount: 1})
		}
	}
	if venue := nearer(world.SeatFor(protocol.Thirst), nav.Tiles(c.r.Choice.Tavern)); venue != 0 {
		best = c.takeSeat(m, venue, world.Task{Purpose: world.Drink})
	}
	return best
}

// quench begins the stay of someone who has come for water or a drink.
func (c *Systems) quench(p world.Person, task *world.Task) {
	switch from := task.From; {
	case from == 0:
		c.relieve(p, protocol.Thirst, c.w.Level(p, protocol.Thirst))
	case task.Venue != 0:
		c.serveGuest(p, task)
	default:
		c.releaseGood(p, task)
		c.w.ConsumeFor(from, protocol.Thirst, task.Good)
		c.swallow(p, task.Good)
	}
}
