package people

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/systems/sickness"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// thawing is how much of the need for warmth lifts in a town step, in mild weather or a heated building.
const thawing protocol.Permille = 30

// isWarm reports whether the weather is mild, or someone has arrived somewhere heated.
func (c *Systems) isWarm(p world.Person) bool {
	if climate.Cold(c.w) == 0 {
		return true
	}
	task := c.w.Tasks.At(p)
	return c.w.PurposeOf(p) != world.Wander && task.Arrived && c.w.Heated(c.occupantOfSource(task))
}

// occupantOfSource spares a look at the map for a task that is done at its venue, as most are.
func (c *Systems) occupantOfSource(task *world.Task) world.Place {
	if task.Venue != 0 && c.w.Centre(task.Venue) == task.Source {
		return task.Venue
	}
	return c.w.Occupant(task.Source)
}

// warmUp returns a task to get warm: in the nearest heated building that has room, which may be anyone's
// home. With none in reach they relight one, or else burn fuel in the open if that is the nearer.
func (c *Systems) warmUp(m *chooser, n protocol.Need) world.Task {
	w, task := c.w, world.Task{Purpose: world.MeetNeed, Need: n}
	if climate.Cold(w) == 0 {
		task.Goal, task.Source = m.at, m.at
		return task
	}
	place := w.Nearest(w.Offering(world.SeatFor(n)), m.anywhere())
	task.Venue = place
	if home := w.Homes.Of(m.p); w.Heated(home) && w.Finds(c.noFurtherThan(m, place), home) {
		place, task.Venue = home, 0
	}
	if place != 0 && c.distanceTo(m, place) <= nav.Tiles(c.r.Need(n).Reach) {
		return c.visit(m, place, task)
	}
	if errand := c.relight(m, n); errand.Purpose != world.Undecided {
		return errand
	}
	for g := range c.r.GoodCount() {
		if c.r.Goods[g].Heat == 0 {
			continue
		}
		if fuel := w.Nearest(w.Offering(world.SpareOf(g)), c.noFurtherThan(m, place)); fuel != 0 {
			place, task.Venue, task.From, task.Good, task.Amount = fuel, 0, fuel, g, 1
		}
	}
	if place == 0 {
		return world.Task{}
	}
	return c.visit(m, place, task)
}

// relight returns a task to bring fuel to a cold hearth or plant within reach. Fuel warms many more people
// there than in the open, where a freezing town would otherwise burn each log as it is cut.
func (c *Systems) relight(m *chooser, n protocol.Need) world.Task {
	w := c.w
	switch {
	case m.load.Amount > 0 && m.load.For != 0 && c.burnsThere(m.load.For, m.load.Good):
		return c.delivery(m)
	case m.load.Amount > 0, sickness.Has(w, m.p):
		return world.Task{}
	}
	return c.fetchFuel(m, w.Nearest(w.Offering(world.NoFirewood), m.near().NoFurtherThan(nav.Tiles(c.r.Need(n).Reach))))
}

// fetchFuel returns a task to fetch the best fuel that can be had for a building, if there is one.
func (c *Systems) fetchFuel(m *chooser, place world.Place) world.Task {
	if place == 0 || c.w.Identities.At(m.p).Stage == protocol.Child {
		return world.Task{}
	}
	for _, g := range c.w.KindOf(place).Fuels {
		if task := c.fetch(m, g, place, m.near()); task.Purpose != world.Undecided {
			return task
		}
	}
	return world.Task{}
}

// warmthGained returns how much of the need lifts as someone arrives to warm up. It must be called before
// their fuel is used up.
func (c *Systems) warmthGained(task *world.Task) protocol.Permille {
	switch {
	case task.From != 0:
		return c.r.Need(task.Need).Lifts * protocol.Permille(c.r.Goods[task.Good].Heat) / rules.OrdinaryHeat
	case climate.Cold(c.w) == 0, c.w.Heated(c.w.Occupant(task.Source)):
		return protocol.Full
	default:
		return 0 // It went cold while they were on the way.
	}
}

// lacksFirewood reports whether the hearth of someone's home has no fuel, and none is on the way.
func (c *Systems) lacksFirewood(m *chooser) bool {
	w := c.w
	if w.Offering(world.NoFirewood).Len() == 0 {
		return false
	}
	home := w.Homes.Of(m.p)
	return home != 0 && w.Offers(home, world.NoFirewood) && w.Reaches(m.region, home)
}

// originOfDeath traces a death of cold to the home that failed them, at the time when they were last warm.
func (c *Systems) originOfDeath(p world.Person, n protocol.Need) protocol.Origin {
	w := c.w
	if c.r.Need(n).MetBy != rules.ByHeat {
		return protocol.Origin{}
	}
	origin := protocol.Origin{Known: true, Tick: max(w.Tick-w.Rising(p, n)*100/protocol.Tick(max(climate.Cold(w), 1)), 0), At: w.Positions.At(p).Tile}
	if home := w.Homes.Of(p); home != 0 {
		origin.At = w.Centre(home)
	}
	return origin
}
