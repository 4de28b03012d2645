package mapgen

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// A town of such a radius has diagonal avenues too, and an avenue round it at each multiple of ringSpacing.
const (
	diagonalsFrom = 150
	ringSpacing   = 10 * 13
)

func (c *city) hasDiagonals() bool { return c.has(avenue) && c.radius >= diagonalsFrom }

// mainStreet returns the best road that the town's rank has unlocked.
func (c *city) mainStreet() protocol.Ground {
	if c.has(avenue) {
		return protocol.Avenue
	}
	return protocol.Road
}

// layAvenues lays the ways that lead to the square, before anything is built. The four main ones go on
// as country roads to the edge of the map.
func (c *city) layAvenues() {
	for _, ahead := range nav.Sides {
		t := c.origin
		for ; apart(t, c.origin) < c.radius; t = t.Add(ahead) {
			c.layAvenue(t)
		}
		for ; c.Bounds().Contains(t); t = t.Add(ahead) {
			c.layWay(t, protocol.Road)
		}
	}
	if !c.hasDiagonals() {
		return
	}
	for _, ahead := range [...]protocol.Tile{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}} {
		c.layAvenueBetween(c.origin, towards(c.origin, c.origin.Add(protocol.Tile{X: 100 * ahead.X, Y: 100 * ahead.Y}), c.radius*7/8))
		for reach := int32(ringSpacing); reach < c.radius*3/4; reach += ringSpacing {
			// A ring is an octagon whose straight sides follow the grid.
			at := func(x, y int32) protocol.Tile { return c.origin.Add(protocol.Tile{X: x * ahead.X, Y: y * ahead.Y}) }
			down, cut := reach/blockPitch.Y*blockPitch.Y, reach*3/5
			c.layAvenueBetween(at(reach, 0), at(reach, down-cut))
			c.layAvenueBetween(at(reach, down-cut), at(reach-cut, down))
			c.layAvenueBetween(at(reach-cut, down), at(0, down))
		}
	}
}

// layAvenueBetween lays one that is straight or diagonal.
func (c *city) layAvenueBetween(from, to protocol.Tile) {
	for t := from; t != to; t = t.Add(protocol.Tile{X: min(max(to.X-t.X, -1), 1), Y: min(max(to.Y-t.Y, -1), 1)}) {
		c.layAvenue(t)
	}
	c.layAvenue(to)
}

// layAvenue lays the whole width of a main street at one step of its way.
func (c *city) layAvenue(at protocol.Tile) {
	width := int32(1)
	if c.has(avenue) {
		width = 2
	}
	for t := range protocol.Square(at, width).Intersect(c.Bounds()).Tiles() {
		c.layWay(t, c.mainStreet())
	}
}

// layWay paves a tile outside the square, or bridges it. It leaves one that is already paved.
func (c *city) layWay(t protocol.Tile, paving protocol.Ground) {
	switch ground := c.At(t); {
	case c.square.Contains(t) || ground.IsRoad():
	case ground == protocol.Water:
		c.set(t, protocol.Bridge)
		c.setFertility(t, protocol.Ordinary) // Nobody can fish there.
	default:
		c.set(t, paving)
	}
}
