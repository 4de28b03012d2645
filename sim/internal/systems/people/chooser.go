package people

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// chooser is one person in the middle of one choice.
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

// near is a search around the person for something that they can reach.
func (m *chooser) near() spatial.Query { return spatial.Query{From: m.at, Region: m.region} }

// way returns how far a place is from the person, as the crow flies.
func (c *Systems) way(m *chooser, place world.Place) nav.Cost {
	return nav.Distance(m.at, c.w.Centre(place))
}

// noFurtherThan is near, up to the best place so far if there is one.
func (c *Systems) noFurtherThan(m *chooser, best world.Place) spatial.Query {
	q := m.near()
	if best != 0 {
		q.Within = max(c.way(m, best), 1) // zero would mean no limit
	}
	return q
}
