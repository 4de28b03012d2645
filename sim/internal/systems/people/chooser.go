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
}

func (c *Systems) chooser(p world.Person) chooser {
	w := c.w
	at := w.Positions.At(p).Tile
	m := chooser{decision: decision{p: p}, at: at, region: w.Grid.Region(at), needs: w.Needs.At(p), load: *w.Loads.At(p)}
	m.choice.Chosen, m.choice.Scores[protocol.OptionWander] = protocol.OptionWander, c.r.Choice.Wander
	return m
}

// near returns a query for things that the person can reach, nearest first.
func (m *chooser) near() spatial.Query { return spatial.Query{From: m.at, Region: m.region} }

// distanceTo returns how far a place is from the person, in a straight line.
func (c *Systems) distanceTo(m *chooser, place world.Place) nav.Cost {
	return nav.Distance(m.at, c.w.Centre(place))
}

// noFurtherThan is like near, but limits the query to the distance of the best place so far, if there
// is one.
func (c *Systems) noFurtherThan(m *chooser, best world.Place) spatial.Query {
	q := m.near()
	if best != 0 {
		q.Within = max(c.distanceTo(m, best), 1) // zero would mean no limit
	}
	return q
}
