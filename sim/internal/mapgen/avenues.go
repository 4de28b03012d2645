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
		c.layAvenueThrough(c.origin, towards(c.origin, c.origin.Add(protocol.Tile{X: 100 * ahead.X, Y: 100 * ahead.Y}), c.radius*7/8))
	}
	for reach := int32(ringSpacing); reach < c.radius*3/4; reach += ringSpacing {
		// A ring is an octagon whose straight sides follow the grid.
		at := func(x, y int32) protocol.Tile { return c.origin.Add(protocol.Tile{X: x, Y: y}) }
		down, cut := reach/blockPitch.Y*blockPitch.Y, reach*3/5
		c.layAvenueThrough(at(reach, down-cut), at(reach-cut, down), at(cut-reach, down), at(-reach, down-cut),
			at(-reach, cut-down), at(cut-reach, -down), at(reach-cut, -down), at(reach, cut-down), at(reach, down-cut))
	}
}

// stepsBetween returns the tiles of a way that is straight or diagonal, but for its last.
func stepsBetween(from, to protocol.Tile) (way []protocol.Tile) {
	for t := from; t != to; t = t.Add(protocol.Tile{X: min(max(to.X-t.X, -1), 1), Y: min(max(to.Y-t.Y, -1), 1)}) {
		way = append(way, t)
	}
	return way
}

// layAvenueThrough lays one from each of some tiles to the next. It stops at the shores of a lake that is too wide to bridge.
func (c *city) layAvenueThrough(stops ...protocol.Tile) {
	var way []protocol.Tile
	for i, stop := range stops[1:] {
		way = append(way, stepsBetween(stops[i], stop)...)
	}
	wet := 0 // steps since the last on dry land
	for i, t := range append(way, stops[len(stops)-1]) {
		if c.waterTiles(protocol.Square(t, 2)) > 0 {
			wet++
			continue
		}
		if wet <= longestBridge {
			for _, over := range way[i-wet : i] {
				c.layAvenue(over)
			}
		}
		c.layAvenue(t)
		wet = 0
	}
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
