package people

import (
	"cmp"
	"slices"

	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/ranges"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/systems/fire"
	"hearthgrid/sim/internal/systems/freight"
	"hearthgrid/sim/internal/systems/sickness"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// These are how far people run from flames, in tiles, and how many spots they consider.
const (
	flight      = 6
	flightTries = 24
)

// flee returns the decision of someone who finds themselves in or beside a burning building.
func (c *Systems) flee(m *chooser) decision {
	w, goal := c.w, m.at
	roll, area := w.Roll(uint64(m.p), dice.Wandering), protocol.Square(m.at, 1).Grow(flight).Intersect(w.Terrain.Bounds())
	for range flightTries {
		if t := roll.In(area); w.Grid.Region(t) == m.region && w.Occupant(t) == 0 && !w.BesideFlames(t) {
			goal = t
			break
		}
	}
	return c.urgently(m.p, protocol.OptionFlee, world.Task{Purpose: world.Flee, Goal: goal, Source: m.at})
}

func (c *Systems) urgently(p world.Person, option protocol.Option, task world.Task) decision {
	d := decision{p: p, task: task}
	d.choice.Chosen, *d.choice.Score(option) = option, c.r.Hazards.Fire.Score
	return d
}

// volunteer is someone who could be called to a fire.
type volunteer struct {
	p        world.Person
	distance nav.Cost
}

// Alarm calls people out to the fires: each station's crew to the nearest in its reach, and to every fire
// the nearest of those who live around it. It costs nothing while nothing burns.
func (c *Systems) Alarm() {
	w := c.w
	if !w.AnyFire() {
		return
	}
	w.RefreshCaches()
	c.ranges = ranges.Of(w)
	for station := range w.Offering(world.Brigade).Around(spatial.Query{}) {
		c.sendCrew(station)
	}
	for place := range w.Offering(world.Ablaze).Around(spatial.Query{}) {
		if w.Visitors(place) < c.r.Hazards.Fire.Helpers && fire.HasWater(w, w.Centre(place)) {
			c.callNeighbours(place)
		}
	}
}

// sendCrew sends them with their first load of water, which they keep ready.
func (c *Systems) sendCrew(station world.Place) {
	w := c.w
	reach := spatial.Query{From: w.Centre(station), Within: nav.Tiles(w.KindOf(station).Reach)}
	for _, p := range w.Jobs.At(station) {
		if !c.canBeCalled(p) {
			continue
		}
		m := c.chooser(p)
		// They go for the fire that has the fewest at it, as that is the one that is spreading.
		var best world.Place
		for place := range w.Offering(world.Ablaze).Around(reach) {
			if best == 0 || cmp.Or(cmp.Compare(w.Visitors(place), w.Visitors(best)), cmp.Compare(nav.Distance(m.at, w.Centre(place)), nav.Distance(m.at, w.Centre(best)))) < 0 {
				best = place
			}
		}
		if best != 0 {
			c.callOut(p, c.douse(&m, best))
		}
	}
}

func (c *Systems) callNeighbours(place world.Place) {
	w, rule, at := c.w, &c.r.Hazards.Fire, c.w.Centre(place)
	earshot := spatial.Query{From: at, Within: max(nav.Tiles(rule.Alarm), 1)}
	c.volunteers = c.volunteers[:0]
	for home := range w.Offering(world.Dwelling).Around(earshot) {
		for _, p := range w.Homes.At(home) {
			if distance := nav.Distance(at, w.Positions.At(p).Tile); distance <= earshot.Within && c.canBeCalled(p) {
				c.volunteers = append(c.volunteers, volunteer{p, distance})
			}
		}
	}
	slices.SortFunc(c.volunteers, func(a, b volunteer) int { return cmp.Or(cmp.Compare(a.distance, b.distance), cmp.Compare(a.p, b.p)) })
	for _, v := range c.volunteers[:min(len(c.volunteers), int(rule.Helpers-w.Visitors(place)))] {
		m := c.chooser(v.p)
		c.callOut(v.p, c.drawWater(&m, place))
	}
}

// canBeCalled reports whether someone is fit to fight a fire, and has nothing more pressing to do.
func (c *Systems) canBeCalled(p world.Person) bool {
	w, task := c.w, c.w.Tasks.At(p)
	if task.Purpose.FightsFire() || task.Purpose == world.Leave || task.Purpose == world.Flee && !task.Arrived ||
		w.Identities.At(p).Stage != protocol.Adult || sickness.Has(w, p) || freight.HasCart(w, p) || w.InFlames(w.Positions.At(p).Tile) {
		return false
	}
	for n := range c.r.NeedCount() {
		if c.urge(p, n) > c.r.Hazards.Fire.Score {
			return false
		}
	}
	return true
}

func (c *Systems) callOut(p world.Person, task world.Task) {
	if task.Purpose != world.Undecided {
		d := c.urgently(p, protocol.OptionFightFire, task)
		c.begin(&d)
	}
}

// drawWater returns a task to fill a bucket for a fire at the nearest well, tap or shore, if the person
// can get to the fire and the water is not a journey away.
func (c *Systems) drawWater(m *chooser, place world.Place) world.Task {
	task := c.drink(m)
	if task.Purpose == world.Undecided || c.douse(m, place).Purpose == world.Undecided || c.wayTo(m, &task) > c.ranges.Outing {
		return world.Task{}
	}
	task.Purpose, task.Venue = world.DrawWater, place
	return task
}

// douse returns a task to throw water on a fire from outside it.
func (c *Systems) douse(m *chooser, place world.Place) world.Task {
	w := c.w
	goal, found := spatial.Around(w.PlanOf(place).Area).Closest(w.Grid, m.region, m.at)
	if !found || w.InFlames(goal) {
		return world.Task{}
	}
	return world.Task{Purpose: world.Douse, Venue: place, Goal: goal, Source: w.Centre(place)}
}

// keepFighting follows the filling of a bucket with its throwing, and that with another filling.
func (c *Systems) keepFighting(p world.Person, done *world.Task) {
	w, m := c.w, c.chooser(p)
	if done.Purpose == world.DrawWater {
		c.callOut(p, c.douse(&m, done.Venue))
		return
	}
	water := c.r.Hazards.Fire.Bucket
	if lot := w.Lots.Get(done.Venue); lot != nil { // Little of it reaches the upper storeys.
		water /= protocol.Permille(max(lot.Level, 1))
	}
	if job := w.Jobs.Of(p); job != 0 {
		water = max(water, w.KindOf(job).Douses)
	}
	flames := max(w.Buildings.At(done.Venue).Flames-water, world.Smouldering)
	w.SetFlames(done.Venue, flames)
	if flames > world.Smouldering {
		c.callOut(p, c.drawWater(&m, done.Venue))
	}
}
