package people

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// chooser holds the working state of one person's choice.
type chooser struct {
	decision
	at     protocol.Tile
	region nav.Region
	needs  *world.Needs
	load   world.Load

	longestTrip nav.Cost
	way         nav.Cost // to the goal of the task chosen so far

	// One choice asks several times how far the same place is, and a long way is dear to measure.
	measured      world.Place
	wayToMeasured nav.Cost
}

func (c *Systems) chooser(p world.Person) (m chooser) {
	c.beginChoice(&m, p)
	return m
}

// beginChoice readies an empty chooser where it is, which is quicker than copying one.
func (c *Systems) beginChoice(m *chooser, p world.Person) {
	w := c.w
	m.p, m.at, m.needs, m.load = p, w.Positions.At(p).Tile, w.Needs.At(p), *w.Loads.At(p)
	m.region, m.longestTrip = w.Grid.RegionOfOpen(m.at), c.ranges.LongestTrip
	m.choice.Chosen, m.choice.Scores[protocol.OptionWander] = protocol.OptionWander, c.r.Choice.Wander
}

// anywhere returns a query for all that the person can reach, for what they cannot do without.
func (m *chooser) anywhere() spatial.Query {
	return spatial.Query{From: m.at, Region: m.region}.EvenRemote()
}

// near returns a query for what the person can reach in one trip.
func (m *chooser) near() spatial.Query {
	return spatial.Query{From: m.at, Region: m.region, Within: m.longestTrip}
}

// distanceTo returns how far a place in the person's region is on foot.
func (c *Systems) distanceTo(m *chooser, place world.Place) nav.Cost {
	if place != m.measured {
		m.measured, m.wayToMeasured = place, c.w.Distance(m.anywhere(), place)
	}
	return m.wayToMeasured
}

// isInReach reports whether the person can get to a place in one trip, for a caller that will ask how far it is.
func (c *Systems) isInReach(m *chooser, place world.Place) bool {
	w := c.w
	return !w.IsRemote(place) && w.Reaches(m.region, place) && nav.Distance(m.at, w.Centre(place)) <= m.longestTrip && c.distanceTo(m, place) <= m.longestTrip
}

// noFurtherThan is like anywhere, but limits the query to the distance of the best place so far, if
// there is one. Only then does it leave out remote places.
func (c *Systems) noFurtherThan(m *chooser, best world.Place) spatial.Query {
	if best == 0 {
		return m.anywhere()
	}
	return m.near().NoFurtherThan(c.distanceTo(m, best))
}
