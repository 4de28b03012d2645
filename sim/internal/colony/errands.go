package colony

import (
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// buildingErrand serves the first site in the queue that can use a pair of hands.
func (c *Colony) buildingErrand(m *mind) world.Task {
	w := c.w
	for _, place := range w.Queue() {
		site, kind := w.Sites.Get(place), w.KindOf(place)
		if !site.Open || !w.Reaches(m.region, place) {
			continue
		}
		if *w.Held(place) == kind.Cost {
			if site.Labour < kind.Labour && w.Visitors(place) < min(c.r.Work.Builders, kind.Size) {
				return c.buildAt(m, place)
			}
			continue
		}
		for g := range c.r.GoodCount() {
			if task := c.fetch(m, g, place); task.Purpose != world.Undecided {
				return task
			}
		}
	}
	return world.Task{}
}

// buildAt spreads builders round a site. Each keeps to one spot from spell to spell.
func (c *Colony) buildAt(m *mind, site world.Place) world.Task {
	task := c.visit(m, site, world.Task{Purpose: world.Build, Venue: site})
	if c.w.KindOf(site).Size > 1 {
		access := c.w.AccessOf(site)
		roll := dice.Roll(c.w.Settings.Seed, 0, uint64(m.p)+uint64(site), dice.Standing)
		if spot := access.Tile(roll.Below(access.Len())); c.w.Grid.Region(spot) == m.region {
			task.Goal = spot
		}
	}
	return task
}

// haulingErrand takes the nearest loose goods to a storage.
func (c *Colony) haulingErrand(m *mind) (task world.Task) {
	w, q := c.w, m.near()
	for g := range c.r.GoodCount() {
		shelves := w.Offering(world.ShelfFor(g))
		if shelves.Len() == 0 {
			continue
		}
		from := w.Nearest(w.Offering(world.LooseOf(g)), q)
		if from == 0 {
			continue
		}
		if to := w.Nearest(shelves, world.Query{From: w.Centre(from), Region: m.region}); to != 0 {
			task, q.Within = c.carry(m, g, from, to), max(nav.Distance(m.at, w.Centre(from)), 1)
		}
	}
	return task
}

// fetch brings a place a good that it has room for, from the nearest source.
func (c *Colony) fetch(m *mind, g protocol.GoodID, to world.Place) world.Task {
	w := c.w
	if w.Room(to, g) > 0 {
		if from := w.Nearest(w.Offering(world.SpareOf(g)), m.near()); from != 0 {
			return c.carry(m, g, from, to)
		}
	}
	return world.Task{}
}

func (c *Colony) carry(m *mind, g protocol.GoodID, from, to world.Place) world.Task {
	amount := min(c.r.People.Carry, c.w.Spare(from, g), c.w.Room(to, g))
	return c.visit(m, from, world.Task{Purpose: world.Fetch, Good: g, Amount: amount, From: from, To: to})
}

// delivery finds a place for someone's load: where it was meant for, a storage,
// a site that lacks it, or the workplace that made it.
func (c *Colony) delivery(m *mind) world.Task {
	w, g := c.w, m.load.Good
	takes := func(place world.Place) bool { return place != 0 && w.Room(place, g) > 0 && w.Reaches(m.region, place) }
	if takes(m.load.For) {
		return c.deliverTo(m, m.load.For)
	}
	if storage := w.Nearest(w.Offering(world.ShelfFor(g)), m.near()); storage != 0 {
		return c.deliverTo(m, storage)
	}
	for _, site := range w.Queue() {
		if w.Sites.Get(site).Open && takes(site) {
			return c.deliverTo(m, site)
		}
	}
	if workplace := w.Jobs.Of(m.p); takes(workplace) {
		return c.deliverTo(m, workplace)
	}
	return world.Task{}
}

func (c *Colony) deliverTo(m *mind, to world.Place) world.Task {
	amount := min(m.load.Amount, c.w.Room(to, m.load.Good))
	return c.visit(m, to, world.Task{Purpose: world.Deliver, Good: m.load.Good, Amount: amount, To: to})
}
