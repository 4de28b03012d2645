package people

import (
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// strollTries is how many tiles someone considers before staying where they are.
const strollTries = 8

// idleTask is a walk home, or a wander: mostly near home, sometimes further.
func (c *Systems) idleTask(m *chooser, homewards bool) world.Task {
	w, people := c.w, &c.r.People
	centre := m.at
	// An idle person has nowhere better to be, so a way home that winds is not worth measuring.
	if home := w.Homes.Of(m.p); home != 0 && w.Reaches(m.region, home) && nav.Distance(m.at, w.Centre(home)) <= m.longestTrip {
		if homewards {
			return c.visit(m, home, world.Task{Purpose: world.GoHome})
		}
		centre = w.Centre(home)
	}
	radius := people.Explore
	roll := w.Roll(uint64(m.p), dice.Roaming)
	if roll.Below(100) < people.NearHomePercent {
		radius = people.NearHome
	}
	goal := c.stroll(m, centre, radius)
	return world.Task{Purpose: world.Wander, Goal: goal, Source: goal}
}

// stroll picks a tile that is near centre on foot and that the person can reach, outside any building.
func (c *Systems) stroll(m *chooser, centre protocol.Tile, radius int32) protocol.Tile {
	w := c.w
	roll := w.Roll(uint64(m.p), dice.Wandering)
	area := protocol.Square(centre, 1).Grow(radius).Intersect(w.Terrain.Bounds())
	near := spatial.Query{From: centre, Region: m.region, Within: 2 * nav.Tiles(radius)}
	for range strollTries {
		if t := roll.In(area); w.Grid.Region(t) == m.region && w.Occupant(t) == 0 && w.TileInRange(near, t) {
			return t
		}
	}
	return m.at
}

func isIdle(purpose world.Purpose) bool { return purpose == world.Wander || purpose == world.GoHome }
