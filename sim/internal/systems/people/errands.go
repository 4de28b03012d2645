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
	if roll.Below(max(c.w.PeopleOf(m.region), 1)) >= c.r.Work.FarLookers {
		q.Within = nav.Tiles(c.r.Work.Errand)
	}
	return q
}

// urgentErrand returns a task to supply the lot of the highest raised priority that wants a good.
func (c *Systems) urgentErrand(m *chooser, q spatial.Query) (task world.Task) {
	w := c.w
	for lot := range w.Offering(world.UrgentWant).Around(q) {
		if task.To != 0 && w.OwnPrecedence(lot) <= w.OwnPrecedence(task.To) || !w.Finds(q, lot) {
			continue
		}
		for g := range c.r.GoodCount() {
			if !w.Offers(lot, world.WantOf(g)) {
				continue
			}
			if fetch := c.fetch(m, g, lot, m.near()); fetch.Purpose != world.Undecided {
				task = fetch
				break
			}
		}
	}
	return task
}

// haulingErrand returns a task to supply the nearest lot that wants a good, or to take loose goods to
// a storage if those are nearer.
func (c *Systems) haulingErrand(m *chooser, q spatial.Query) (task world.Task) {
	w := c.w
	for g := range w.GoodsToSupply().All() {
		if lot := w.Nearest(w.Offering(world.WantOf(g)), q); lot != 0 && !c.leavesToLocals(m, lot, g) {
			if fetch := c.fetch(m, g, lot, m.near()); fetch.Purpose != world.Undecided {
				task, q = fetch, q.NoFurtherThan(c.distanceTo(m, lot))
			}
		}
	}
	for g := range w.GoodsToStore().All() {
		from := w.Nearest(w.Offering(world.LooseOf(g)), q)
		if from == 0 {
			continue
		}
		if to := w.Nearest(w.Offering(world.ShelfFor(g)), spatial.Query{From: w.Centre(from), Region: m.region, Within: m.longestTrip}); to != 0 {
			task, q = c.carry(m, g, from, to), q.NoFurtherThan(c.distanceTo(m, from))
			task.Amount = min(task.Amount, w.Loose(from, g))
		}
	}
	return task
}

// fetch returns a task to bring a good to a place that has room for it, from the nearest source that q
// finds. It leaves what those of higher precedence have claimed.
func (c *Systems) fetch(m *chooser, g protocol.GoodID, to world.Place, q spatial.Query) world.Task {
	w := c.w
	allowed := c.mayFetch(m, g, to)
	if allowed == 0 {
		return world.Task{}
	}
	from := w.Nearest(w.Offering(world.SpareOf(g)), q)
	if from == 0 {
		return world.Task{}
	}
	task := c.carry(m, g, from, to)
	task.Amount = min(task.Amount, allowed)
	return task
}

// mayFetch returns how much of a good someone may take for a place. It is zero if that has no room, or there is none anywhere.
func (c *Systems) mayFetch(m *chooser, g protocol.GoodID, to world.Place) protocol.Amount {
	switch w := c.w; {
	case w.Offering(world.SpareOf(g)).Len() == 0 || w.Room(to, g) <= 0:
		return 0
	case c.burnsThere(to, g):
		return c.r.People.Carry
	default:
		return w.Allowance(m.region, to, g)
	}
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
	hasRoom := func(place world.Place) bool { return place != 0 && w.Room(place, g) > 0 && !w.InStretch(place) }
	inReach := func(place world.Place) bool { return w.Finds(m.near(), place) }
	withStretch := func(to world.Place) world.Task {
		task := c.deliverTo(m, to)
		c.addStretch(m, &task, m.load.Amount)
		return task
	}
	if hasRoom(m.load.For) && inReach(m.load.For) {
		return withStretch(m.load.For)
	}
	storage := c.nearestOnFoot(world.Meeting, world.ShelfFor(g), m.near())
	if storage != 0 && !m.load.ForSites {
		return c.deliverTo(m, storage)
	}
	errandRange := m.near()
	if storage != 0 {
		errandRange = c.errandRange(m)
	}
	if site := c.firstSite(m, errandRange, hasRoom, inReach); site != 0 {
		return withStretch(site)
	}
	if storage != 0 {
		return c.deliverTo(m, storage)
	}
	if workplace := w.Jobs.Of(m.p); hasRoom(workplace) && inReach(workplace) {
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
