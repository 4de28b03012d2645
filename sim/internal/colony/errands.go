package colony

import (
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// buildingErrand serves the first site in the queue that can use a pair of hands.
func (c *Colony) buildingErrand(m *mind) world.Task {
	w := c.w
	queue := w.Queue()
	for i, place := range queue {
		site := w.Sites.Get(place)
		if !site.Open || !w.Reaches(m.region, place) {
			continue
		}
		kind := w.KindOf(place)
		if *w.Held(place) == kind.Cost {
			if site.Labour < kind.Labour && w.Visitors(place) < min(c.r.Work.Builders, kind.Size) {
				return c.buildAt(m, place)
			}
			continue
		}
		for g := range c.r.GoodCount() {
			if task := c.fetch(m, g, place); task.Purpose != world.Undecided {
				task.Extra = c.extraFor(queue[i+1:], &task)
				return task
			}
		}
	}
	return world.Task{}
}

// extraFor fills a load up for the next pieces of a road or wall, so that each
// does not take a trip of its own.
func (c *Colony) extraFor(next []world.Place, task *world.Task) (extra protocol.Amount) {
	w := c.w
	for _, site := range next[:min(len(next), int(c.r.People.Carry))] {
		if w.KindOf(site).Shape == protocol.ShapeTile && w.KindOf(site) == w.KindOf(task.To) && w.Sites.Get(site).Open {
			extra += w.Room(site, task.Good)
		}
	}
	return min(extra, min(c.r.People.Carry, w.Spare(task.From, task.Good))-task.Amount)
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

// haulingErrand supplies the nearest lot that wants something, or takes loose
// goods to a storage if some are nearer.
func (c *Colony) haulingErrand(m *mind) (task world.Task) {
	w, q := c.w, m.near()
	for g := range c.r.GoodCount() {
		if w.Offering(world.SpareOf(g)).Len() == 0 {
			continue
		}
		if lot := w.Nearest(w.Offering(world.WantOf(g)), q); lot != 0 {
			if fetch := c.fetch(m, g, lot); fetch.Purpose != world.Undecided {
				task, q = fetch, c.noFurther(m, lot)
			}
		}
	}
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
			task, q = c.carry(m, g, from, to), c.noFurther(m, from)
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
// a site that lacks it, or the workplace that made it. What was fetched for
// sites goes to a storage only when none lacks it.
func (c *Colony) delivery(m *mind) world.Task {
	w, g := c.w, m.load.Good
	takes := func(place world.Place) bool { return place != 0 && w.Room(place, g) > 0 && w.Reaches(m.region, place) }
	if takes(m.load.For) {
		return c.deliverTo(m, m.load.For)
	}
	storage := w.Nearest(w.Offering(world.ShelfFor(g)), m.near())
	if storage != 0 && !m.load.ForSites {
		return c.deliverTo(m, storage)
	}
	for _, site := range w.Queue() {
		if w.Sites.Get(site).Open && takes(site) {
			return c.deliverTo(m, site)
		}
	}
	if storage != 0 {
		return c.deliverTo(m, storage)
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
