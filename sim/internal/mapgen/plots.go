package mapgen

import (
	"cmp"
	"iter"
	"slices"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// isObstacle reports whether the town has to go round a tile. It fells trees and clears ruins.
func isObstacle(ground protocol.Ground) bool {
	return ground == protocol.Water || ground == protocol.Rock || ground == protocol.Coal
}

func (c *city) isFree(t protocol.Tile) bool {
	return !c.taken[c.cell(t)] && !isObstacle(c.At(t)) && !c.At(t).IsRoad()
}

// fits reports whether an area is free, and has a strip of land between it and any shore or crag.
func (c *city) fits(area protocol.Rect) bool {
	for t := range area.Grow(1).Tiles() {
		if isObstacle(c.At(t)) || c.At(t) == protocol.Bridge || area.Contains(t) && !c.isFree(t) {
			return false
		}
	}
	return true
}

// hasLane reports whether the street along the north of a row, or the west of a column, is laid in the country too.
func hasLane(line int32) bool { return line%2 == 0 }

// findRoom returns where a building would stand on a plot that is put to a use. It faces a street.
func (c *city) findRoom(p *plot, kind string, u use) (s site, found bool) {
	side := c.kind(kind).Size
	if side > blockPitch.Y-1 || p.tooBig > 0 && side >= p.tooBig {
		return s, false
	}
	type frontage struct {
		y, street int32
		facing    protocol.Facing
	}
	north, south := frontage{p.area.Min.Y, p.area.Min.Y - 1, protocol.North}, frontage{p.area.Max.Y - side, p.area.Max.Y, protocol.South}
	onAvenue := frontage{north.y + 1, north.y, protocol.North} // An avenue takes the plot's first row.
	for _, f := range [...]frontage{south, north, onAvenue} {
		if !u.urban() && (f.facing == protocol.North) != hasLane(p.at.Y) {
			continue
		}
		for x := p.area.Min.X; x+side <= p.area.Max.X && f.y+side <= p.area.Max.Y; x++ {
			s = site{kind: kind, area: protocol.Square(protocol.Tile{X: x, Y: f.y}, side), front: protocol.Tile{X: x + side/2, Y: f.street}}
			if c.kind(kind).Shape == protocol.ShapeRoom {
				s.facing = f.facing
			}
			if (f != onAvenue || c.At(s.front) == protocol.Avenue) && c.fits(s.area) {
				return s, true
			}
		}
	}
	if p.use != wild {
		p.tooBig = side
	}
	return s, false
}

// build puts a building on a plot, or returns nil if there is no room.
func (c *city) build(p *plot, kind string, u use) *site {
	s, found := c.findRoom(p, kind, u)
	if !found {
		return nil
	}
	if p.use == wild && u == housing {
		for next := range c.plotsAround(p.area.Centre(), farFromHomes) {
			next.toHomes = min(next.toHomes, apart(next.area.Centre(), p.area.Centre()))
		}
	}
	p.use = u
	for t := range s.area.Tiles() {
		c.taken[c.cell(t)] = true
		c.set(t, protocol.Grass)
	}
	c.sites = append(c.sites, &s)
	return &s
}

// These are in tiles.
const (
	searchReach  = 80 // A plot is looked for within this at first.
	nearHomes    = 15 // A workplace that is further from any has few to take its jobs,
	farFromHomes = 45 // and at this it has none.
	fillFirst    = 14 // A quarter would go so much further to fill a plot that is begun,
	keepCompany  = 4  // and so much for each neighbour of the same use.
)

// plotsAround yields the plots in a square that reaches about so far from a tile.
func (c *city) plotsAround(t protocol.Tile, reach int32) iter.Seq[*plot] {
	at := protocol.Tile{X: (t.X - c.origin.X) / blockPitch.X, Y: (t.Y - c.origin.Y) / blockPitch.Y}
	span := protocol.Tile{X: reach/blockPitch.X + 1, Y: reach/blockPitch.Y + 1}
	return func(yield func(*plot) bool) {
		for cell := range protocol.Span(at.Add(protocol.Tile{X: -span.X, Y: -span.Y}), at.Add(span)).Intersect(c.grid).Tiles() {
			if !yield(c.plotAt(cell)) {
				return
			}
		}
	}
}

// plotsFor returns the plots within some reach of a tile that are wild or already of a use, the best first.
func (c *city) plotsFor(u use, near protocol.Tile, reach int32) []*plot {
	type offer struct {
		plot *plot
		cost int32
	}
	var offers []offer
	for p := range c.plotsAround(near, reach) {
		if p.room == 0 || p.use != wild && (p.use != u || p.tooBig == 1) {
			continue
		}
		cost := apart(p.area.Centre(), near) + p.dislike[u]
		if u != housing {
			cost += 4 * max(p.toHomes-nearHomes, 0)
		}
		if p.use == u {
			cost -= fillFirst
		}
		for _, side := range nav.Sides {
			if next := c.plotAt(p.at.Add(side)); next != nil && next.use == u {
				cost -= keepCompany
			}
		}
		offers = append(offers, offer{p, cost})
	}
	slices.SortStableFunc(offers, func(a, b offer) int { return cmp.Compare(a.cost, b.cost) })
	plots := make([]*plot, len(offers))
	for i, o := range offers {
		plots[i] = o.plot
	}
	return plots
}

// fill builds one kind near a tile, on the best plots of a use, until enough says so of the latest.
func (c *city) fill(kind string, u use, near protocol.Tile, enough func(*site) bool) {
	for reach := int32(searchReach); reach < 4*c.Width && c.failure == nil; reach *= 2 {
		for _, p := range c.plotsFor(u, near, reach) {
			for s := c.build(p, kind, u); s != nil; s = c.build(p, kind, u) {
				if enough(s) {
					return
				}
			}
		}
	}
	c.failToPlace(kind)
}

// add builds so many of a kind near a tile, and returns the middle of the last.
func (c *city) add(count int32, kind string, u use, near protocol.Tile) (last protocol.Tile) {
	if count > 0 {
		c.fill(kind, u, near, func(s *site) bool {
			last, count = s.area.Centre(), count-1
			return count == 0
		})
	}
	return last
}

// addWorking builds a kind near a tile, and gives the rest of a whole plot to the trees, rock or coal that it works.
func (c *city) addWorking(kind string, u use, near protocol.Tile) {
	const leastRoom = 66
	for reach := int32(searchReach); reach < 4*c.Width; reach *= 2 {
		for _, p := range c.plotsFor(u, near, reach) {
			if p.use == wild && p.room >= leastRoom && c.build(p, kind, u) != nil {
				p.tooBig = 1
				c.layDeposit(p, c.sites[len(c.sites)-1])
				return
			}
		}
	}
	c.failToPlace(kind)
}

// layDeposit lays a blot of what a building gathers on its plot. It leaves a way round the building and the
// blot, and paths between trees.
func (c *city) layDeposit(p *plot, s *site) {
	ground, middle := c.kind(s.kind).Gathers, protocol.Tile{X: p.area.Max.X - 4, Y: p.area.Centre().Y}
	if s.area.Centre().X > p.area.Centre().X {
		middle.X = p.area.Min.X + 3
	}
	for t := range p.area.Tiles() {
		if !c.isFree(t) {
			continue
		}
		c.taken[c.cell(t)] = true
		c.set(t, protocol.Grass)
		dx, dy := 2*(t.X-middle.X)+1, 2*(t.Y-middle.Y)+1 // in half tiles
		switch {
		case s.area.Grow(1).Contains(t):
		case ground == protocol.Tree && (t.X+t.Y/3)%3 != 0 && c.dice.Below(10) > 0, ground != protocol.Tree && dx*dx+2*dy*dy < c.dice.Between(42, 66):
			c.set(t, ground)
		}
	}
}
