package mapgen

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// layStreets clears the plots that are used, lays their streets as far as the shores, bridges the narrows,
// and joins every building to the square.
func (c *city) layStreets() {
	for i := range c.plots {
		if p := &c.plots[i]; p.use != wild {
			c.clear(p)
		}
	}
	for i := range c.plots {
		p := &c.plots[i]
		for t := range spatial.Ring(p.area) {
			lane := t.Y == p.area.Min.Y-1 && hasLane(p.at.Y) || t.Y == p.area.Max.Y && hasLane(p.at.Y+1) ||
				t.X == p.area.Min.X-1 && hasLane(p.at.X) || t.X == p.area.Max.X && hasLane(p.at.X+1)
			if p.use != wild && (p.use.urban() || lane) && !isObstacle(c.At(t)) {
				c.layWay(t, protocol.Road)
			}
		}
	}
	c.bridgeNarrows()
	c.connect()
}

// clear takes the trees off a plot, unless they are worked, and the ruins off the land around it.
func (c *city) clear(p *plot) {
	for t := range p.area.Grow(9).Intersect(c.Bounds()).Tiles() {
		switch ground := c.At(t); {
		case c.taken[c.cell(t)]:
		case ground == protocol.Ruin, ground == protocol.Floor, ground == protocol.Wall, ground == protocol.Door:
			c.set(t, protocol.Grass)
		case ground == protocol.Tree && p.area.Grow(1).Contains(t):
			c.set(t, protocol.Grass)
		}
	}
}

// A street is carried over water of up to longestBridge tiles, on every so many columns and rows.
const longestBridge = 20

var bridgeSpacing = protocol.Tile{X: 2, Y: 4}

// bridgeNarrows joins the streets that face each other across water.
func (c *city) bridgeNarrows() {
	along := func(t, ahead protocol.Tile) {
		var gap, water int32 // since the last tile of road
		for gap = longestBridge + 1; c.Bounds().Contains(t); t = t.Add(ahead) {
			switch ground := c.At(t); {
			case ground == protocol.Water:
				gap, water = gap+1, water+1
			case !ground.IsRoad():
				gap++
			default:
				for back := t; water > 0 && gap <= longestBridge && gap > 0; gap-- {
					back = back.Add(protocol.Tile{X: -ahead.X, Y: -ahead.Y})
					c.layWay(back, protocol.Road)
				}
				gap, water = 0, 0
			}
		}
	}
	for column := c.grid.Min.X; column <= c.grid.Max.X; column++ {
		if column%bridgeSpacing.X == 0 {
			along(protocol.Tile{X: c.origin.X + column*blockPitch.X}, protocol.Tile{Y: 1})
		}
	}
	for row := c.grid.Min.Y; row <= c.grid.Max.Y; row++ {
		if row%bridgeSpacing.Y == 0 {
			along(protocol.Tile{Y: c.origin.Y + row*blockPitch.Y}, protocol.Tile{X: 1})
		}
	}
}

// These are what a tile adds to the length of a street that has to be found.
const (
	pavedCost    = 1
	openCost     = 6
	obstacleCost = 24
)

// streetCost returns what a tile adds to a street, or zero if none can pass there.
func (c *city) streetCost(t protocol.Tile) int {
	switch {
	case !c.Bounds().Contains(t):
		return 0
	case c.At(t).IsRoad():
		return pavedCost
	case c.taken[c.cell(t)] || (t.X-c.origin.X)%blockPitch.X != 0 && (t.Y-c.origin.Y)%blockPitch.Y != 0:
		return 0
	case isObstacle(c.At(t)):
		return obstacleCost
	default:
		return openCost
	}
}

// waysToSquare returns for each tile that a street could pass the first step of the cheapest way to the square,
// as one more than its index in nav.Sides.
func (c *city) waysToSquare() []uint8 {
	steps := make([]uint8, len(c.Ground))
	var due [obstacleCost + 1][]protocol.Tile // by cost, round and round
	due[0], steps[c.cell(c.square.Min)] = []protocol.Tile{c.square.Min}, 1
	for cost, waiting := 0, 1; waiting > 0; cost++ {
		now := &due[cost%len(due)]
		for _, from := range *now {
			for i, side := range nav.Sides {
				t := from.Add(protocol.Tile{X: -side.X, Y: -side.Y})
				if more := c.streetCost(t); more > 0 && steps[c.cell(t)] == 0 {
					steps[c.cell(t)], waiting = uint8(i+1), waiting+1
					due[(cost+more)%len(due)] = append(due[(cost+more)%len(due)], t)
				}
			}
		}
		waiting, *now = waiting-len(*now), (*now)[:0]
	}
	return steps
}

// connect lays whatever roads and bridges it takes to join each building to the square, and takes up the
// scraps of street that are then joined to nothing.
func (c *city) connect() {
	steps, joined := c.waysToSquare(), make([]bool, len(c.Ground))
	c.spread(c.square.Min, joined, protocol.Ground.IsRoad)
	for _, s := range c.sites {
		for t := s.front; !joined[c.cell(t)] && steps[c.cell(t)] > 0; t = t.Add(nav.Sides[steps[c.cell(t)]-1]) {
			c.layWay(t, protocol.Road)
		}
		c.spread(s.front, joined, protocol.Ground.IsRoad)
	}
	for i, ground := range c.Ground {
		switch {
		case joined[i]:
		case ground == protocol.Bridge:
			c.Ground[i] = protocol.Water
		case ground.IsRoad():
			c.Ground[i] = protocol.Grass
		}
	}
}

// plant puts trees in the gardens and hedges, and on the greens that the town has grown round. No two touch,
// so they shut nothing in.
func (c *city) plant() {
	for i := range c.plots {
		p := &c.plots[i]
		percent := [uses]int32{housing: 45, cottages: 30, fields: 14, works: 6}[p.use]
		if p.use == wild && c.isGreen(p) {
			percent = 30
		}
		for t := range p.area.Grow(1).Tiles() {
			if percent > 0 && c.dice.Below(100) < percent && c.At(t) == protocol.Grass && !c.taken[c.cell(t)] && c.standsAlone(t) {
				c.set(t, protocol.Tree)
			}
		}
	}
}

// isGreen reports whether a wild plot has homes on two sides or more.
func (c *city) isGreen(p *plot) bool {
	sides := 0
	for _, side := range nav.Sides {
		if next := c.plotAt(p.at.Add(side)); next != nil && next.use == housing {
			sides++
		}
	}
	return sides >= 2
}

func (c *city) standsAlone(t protocol.Tile) bool {
	for near := range spatial.Ring(protocol.Square(t, 1)) {
		if c.At(near).Blocks() {
			return false
		}
	}
	return true
}
