package people

import (
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/systems/freight"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// errandRange returns how far someone looks for an errand. In a small colony everyone looks
// everywhere. In a town only a few people at a time do, and the rest look nearby, so that work usually
// goes to someone close and yet no errand is overlooked.
func (c *Systems) errandRange(m *chooser) spatial.Query {
	q, roll := m.near(), c.w.Roll(uint64(m.p), dice.Looking)
	if roll.Below(int32(c.w.Identities.Len())) >= c.r.Work.FarLookers {
		q.Within = nav.Tiles(c.r.Work.Errand)
	}
	return q
}

// firstSite returns the first site in the queue that is within errandRange, has work to be done and is
// accepted by suits.
func (c *Systems) firstSite(errandRange spatial.Query, suits func(world.Place) bool) (first world.Place) {
	w := c.w
	for site := range w.Offering(world.SiteWork).Around(errandRange) {
		if (first == 0 || w.CompareSites(site, first) < 0) && w.Finds(errandRange, site) && suits(site) {
			first = site
		}
	}
	return first
}

// buildingErrand returns a task to build at a site, or to fetch a material that it lacks from any
// distance.
func (c *Systems) buildingErrand(m *chooser, errandRange spatial.Query) (task world.Task) {
	w := c.w
	site := c.firstSite(errandRange, func(site world.Place) bool {
		if w.HasMaterials(site) {
			task = c.buildAt(m, site)
			return true
		}
		for g := range c.r.GoodCount() {
			if fetch := c.fetch(m, g, site, m.near()); fetch.Purpose != world.Undecided {
				task = fetch
				return true
			}
		}
		return false
	})
	if task.Purpose == world.Fetch {
		task.Extra = c.extraFor(w.SitesAfter(site), &task)
	}
	return task
}

// extraFor fills a load up for the next pieces of a road or wall, so that each
// does not take a trip of its own.
func (c *Systems) extraFor(next []world.Place, task *world.Task) (extra protocol.Amount) {
	w := c.w
	for _, site := range next[:min(len(next), int(c.r.People.Carry))] {
		if w.KindOf(site).Shape == protocol.ShapeTile && w.KindOf(site) == w.KindOf(task.To) && w.Sites.Get(site).Open {
			extra += w.Room(site, task.Good)
		}
	}
	return min(extra, min(c.r.People.Carry, w.Spare(task.From, task.Good))-task.Amount)
}

// buildAt returns a task to build at a site. Builders spread out around it, and each returns to the
// same spot every time.
func (c *Systems) buildAt(m *chooser, site world.Place) world.Task {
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

// haulingErrand returns a task to supply the nearest lot that wants a good, or to take loose goods to
// a storage if those are nearer.
func (c *Systems) haulingErrand(m *chooser, q spatial.Query) (task world.Task) {
	w := c.w
	for g := range c.r.GoodCount() {
		if w.Offering(world.SpareOf(g)).Len() == 0 {
			continue
		}
		if lot := w.Nearest(w.Offering(world.WantOf(g)), q); lot != 0 && !c.leavesToLocals(m, lot, g) {
			if fetch := c.fetch(m, g, lot, m.near()); fetch.Purpose != world.Undecided {
				task, q = fetch, q.NoFurtherThan(c.distanceTo(m, lot))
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
		if to := w.Nearest(shelves, spatial.Query{From: w.Centre(from), Region: m.region, Within: m.longestTrip}); to != 0 {
			task, q = c.carry(m, g, from, to), q.NoFurtherThan(c.distanceTo(m, from))
			task.Amount = min(task.Amount, w.Loose(from, g))
		}
	}
	return task
}

// fetch returns a task to bring a good to a place that has room for it, from the nearest source that q
// finds.
func (c *Systems) fetch(m *chooser, g protocol.GoodID, to world.Place, q spatial.Query) world.Task {
	w := c.w
	if w.Room(to, g) > 0 {
		if from := w.Nearest(w.Offering(world.SpareOf(g)), q); from != 0 {
			return c.carry(m, g, from, to)
		}
	}
	return world.Task{}
}

func (c *Systems) carry(m *chooser, g protocol.GoodID, from, to world.Place) world.Task {
	amount := min(c.r.People.Carry, c.w.Spare(from, g), c.w.Room(to, g))
	return c.visit(m, from, world.Task{Purpose: world.Fetch, Good: g, Amount: amount, From: from, To: to})
}

// delivery returns a task to deliver someone's load. It tries the place that the load was fetched for,
// then a storage, then a site that lacks it, then their workplace. For a load that was fetched for
// several sites, sites come before storages.
func (c *Systems) delivery(m *chooser) world.Task {
	w, g := c.w, m.load.Good
	takes := func(place world.Place) bool { return place != 0 && w.Room(place, g) > 0 && w.Finds(m.near(), place) }
	if takes(m.load.For) {
		return c.deliverTo(m, m.load.For)
	}
	storage := c.nearestOnFoot(world.Meeting, world.ShelfFor(g), m.near())
	if storage != 0 && !m.load.ForSites {
		return c.deliverTo(m, storage)
	}
	errandRange := m.near()
	if storage != 0 {
		errandRange = c.errandRange(m)
	}
	if site := c.firstSite(errandRange, takes); site != 0 {
		return c.deliverTo(m, site)
	}
	if storage != 0 {
		return c.deliverTo(m, storage)
	}
	if workplace := w.Jobs.Of(m.p); takes(workplace) {
		return c.deliverTo(m, workplace)
	}
	return world.Task{}
}

func (c *Systems) deliverTo(m *chooser, to world.Place) world.Task {
	amount := min(m.load.Amount, c.w.Room(to, m.load.Good))
	task := c.visit(m, to, world.Task{Purpose: world.Deliver, Good: m.load.Good, Amount: amount, To: to, Carted: m.load.Carted})
	if task.Carted {
		if stop, found := freight.Kerb(c.w, m.p, to); found {
			task.Goal, task.Source = stop, stop // The cart stays facing along the road.
		}
	}
	return task
}
