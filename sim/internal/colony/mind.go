package colony

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// mind is one person in the middle of one choice.
type mind struct {
	decision
	at     protocol.Tile
	region nav.Region
	needs  *world.Needs
	load   world.Load
}

func (c *Colony) mind(p world.Person) mind {
	w := c.w
	at := w.Positions.At(p).Tile
	m := mind{decision: decision{p: p}, at: at, region: w.Grid.Region(at), needs: w.Needs.At(p), load: *w.Loads.At(p)}
	m.choice.Chosen, m.choice.Scores[protocol.OptionWander] = protocol.OptionWander, c.r.Choice.Wander
	return m
}

// near is a search around the person for something that they can reach.
func (m *mind) near() world.Query { return world.Query{From: m.at, Region: m.region} }

// way returns how far a place is from the person, as the crow flies.
func (c *Colony) way(m *mind, place world.Place) nav.Cost {
	return nav.Distance(m.at, c.w.Centre(place))
}

// noFurther is near, up to the best place so far if there is one.
func (c *Colony) noFurther(m *mind, best world.Place) world.Query {
	q := m.near()
	if best != 0 {
		q.Within = max(c.way(m, best), 1) // zero would mean no limit
	}
	return q
}
