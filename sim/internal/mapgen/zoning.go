package mapgen

import "hearthgrid/sim/protocol"

// use is what a plot is given over to.
type use uint8

const (
	wild use = iota
	housing
	works
	fields
	cottages
	woods
	pits
	uses
)

// urban reports whether plots of a use have a street all round. The others have a lane along one side.
func (u use) urban() bool { return u == housing || u == works }

// plot is the land between four streets of the grid, whether or not those are laid.
type plot struct {
	at      protocol.Tile // its column and row
	area    protocol.Rect
	use     use
	dislike [uses]int32 // how much further a quarter would go, in tiles, so as not to put it to each use
	order   int32       // The plots with the lowest are settled first.
	tooBig  int32       // the side of the smallest building that has found no room on it, or zero
	toHomes int32       // the distance to the nearest plot of housing, up to farFromHomes
	room    int32       // its tiles that can be built on
}

// cornerOf returns how far from the origin the streets of a column and a row cross.
func cornerOf(at protocol.Tile) protocol.Tile {
	return protocol.Tile{X: at.X * blockPitch.X, Y: at.Y * blockPitch.Y}
}

// plotAt returns the plot in a column and a row, or nil if that is off the map.
func (c *city) plotAt(at protocol.Tile) *plot {
	if !c.grid.Contains(at) {
		return nil
	}
	return &c.plots[(at.Y-c.grid.Min.Y)*(c.grid.Max.X-c.grid.Min.X)+at.X-c.grid.Min.X]
}

// These are radii in tiles. The core has only homes, shops and services, and is small enough for its people to
// reach the works round it. A large city has no fields among those works either.
const (
	largestCore = 44
	worksBelt   = 24
)

func (c *city) core() int32 { return min(c.radius*3/5, largestCore) }

// zone divides the map into plots, and rates each for every use.
func (c *city) zone() {
	c.grid = protocol.Rect{
		Min: protocol.Tile{X: -(c.origin.X - 1) / blockPitch.X, Y: -(c.origin.Y - 1) / blockPitch.Y},
		Max: protocol.Tile{X: (c.Width - c.origin.X - 2) / blockPitch.X, Y: (c.Height - c.origin.Y - 2) / blockPitch.Y},
	}
	outline, warp := c.newNoise(outlineDice, [3]int32{max(c.radius/3, 24), 23, 9}), c.newNoise(warpDice, [3]int32{83, 37, 13})
	for at := range c.grid.Tiles() {
		corner := c.origin.Add(cornerOf(at))
		p := plot{at: at, toHomes: farFromHomes, area: protocol.Rect{Min: corner.Add(protocol.Tile{X: 1, Y: 1}), Max: corner.Add(blockPitch)}}
		middle := p.area.Centre()
		out := apart(middle, c.origin)
		sway := func(t protocol.Tile) int32 { return (warp.at(t) - noiseRange/2) * min(out, 200) / (3 * noiseRange) }
		wedge := c.wedgeDepth(middle.Add(protocol.Tile{X: sway(middle), Y: sway(protocol.Tile{X: middle.Y, Y: middle.X})}))
		p.order = out + out*(outline.at(middle)-noiseRange/2)/(2*noiseRange) + out*c.offAvenue(middle, 1)/(6*wholeTurn)
		c.rate(&p, out, wedge, warp.at(middle))
		c.plots = append(c.plots, p)
	}
}

// wholeTurn is the measure of offAvenue and wedgeDepth.
const wholeTurn = 1024

// offAvenue returns how far round a tile lies from the nearest avenue, up to wholeTurn midway between two.
// With several fingers, it counts so many evenly spaced lines from one avenue up to the next as avenues.
func (c *city) offAvenue(t protocol.Tile, fingers int32) int32 {
	dx, dy := max(t.X-c.origin.X, c.origin.X-t.X), max(t.Y-c.origin.Y, c.origin.Y-t.Y)
	slope := min(dx, dy) * wholeTurn / max(dx, dy, 1)
	angle := slope + slope*(wholeTurn-slope)/(3*wholeTurn) // This is near enough to the arc tangent.
	if c.hasDiagonals() {
		angle *= 2
	}
	angle = angle * fingers % (2 * wholeTurn)
	return min(angle, 2*wholeTurn-angle)
}

// linesAvenue reports whether a tile is within a block of one of the eight avenues that lead to the square.
func (c *city) linesAvenue(t protocol.Tile) bool {
	dx, dy := max(t.X-c.origin.X, c.origin.X-t.X), max(t.Y-c.origin.Y, c.origin.Y-t.Y)
	return min(dx, dy) <= blockPitch.X || max(dx-dy, dy-dx) <= blockPitch.X
}

// wedgeDepth returns how deep a tile lies in a wedge between two fingers of housing, up to wholeTurn.
// Further out there are more fingers, so that none is too wide to walk out of.
func (c *city) wedgeDepth(t protocol.Tile) int32 {
	const widest = 170 // from one finger to the next
	between := apart(t, c.origin) * 11 / 7
	if c.hasDiagonals() {
		between /= 2
	}
	return c.offAvenue(t, between/widest+1)
}

// rate sets a plot's room and dislikes, from how far out and how deep in a wedge it lies, and from some noise.
func (c *city) rate(p *plot, out, wedge, noise int32) {
	var rich int32
	for t := range p.area.Tiles() {
		if c.isFree(t) {
			p.room++
		}
		if c.Fertility != nil && c.Fertility[c.cell(t)] == protocol.Rich {
			rich++
		}
	}
	const fingerEdge = wholeTurn * 52 / 100
	var forHomes, forWorks, forFields int32
	switch {
	case out < c.core() && c.hasDiagonals():
		forWorks, forFields = 90, 240
	case out < c.core():
		forWorks, forFields = 60, 120
	case c.hasDiagonals() && c.linesAvenue(p.area.Centre()) && out < c.radius*3/4:
		forWorks, forFields = 70, 130
	case wedge < fingerEdge && p.order > c.radius:
	// Homes get this far only if the land is short, so the fields can close round the town.
	case wedge < fingerEdge:
		forWorks, forFields = 26-14*wedge/fingerEdge, 48-20*wedge/fingerEdge
	default:
		forHomes = 24 + 16*wedge/wholeTurn
	}
	if c.hasDiagonals() && out < c.core()+worksBelt {
		forFields += 30
	}
	forFields -= rich / 7
	forWorks += 20 * noise / noiseRange
	p.dislike = [uses]int32{housing: forHomes, works: forWorks, fields: forFields, cottages: forFields, woods: forFields + rich/4, pits: forFields + rich/4}
}
