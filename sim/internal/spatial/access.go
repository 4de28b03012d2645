package spatial

import (
	"iter"
	"math"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// Access is the tiles from which a place is used: one tile, or all those that
// share a side with a rectangle.
type Access struct {
	corner        protocol.Tile
	width, height int16 // zero for one tile
}

// Around returns the tiles that share a side with an area of the map.
func Around(area protocol.Rect) Access {
	return Access{area.Min, int16(area.Max.X - area.Min.X), int16(area.Max.Y - area.Min.Y)}
}

// OneTile returns the access of a place that is used from t alone.
func OneTile(t protocol.Tile) Access { return Access{corner: t} }

// Beside returns the four tiles that share a side with t.
func Beside(t protocol.Tile) Access { return Access{t, 1, 1} }

// Len returns the number of tiles.
func (a Access) Len() int32 { return max(2*int32(a.width+a.height), 1) }

// Tile returns one of the tiles, which may be blocked or off the map. They go along the south side, and then
// the west, the north and the east.
func (a Access) Tile(i int32) protocol.Tile {
	switch width, height := int32(a.width), int32(a.height); {
	case width == 0:
		return a.corner
	case i < width:
		return a.corner.Add(protocol.Tile{X: i, Y: height})
	case i < width+height:
		return a.corner.Add(protocol.Tile{X: -1, Y: i - width})
	case i < 2*width+height:
		return a.corner.Add(protocol.Tile{X: i - width - height, Y: -1})
	default:
		return a.corner.Add(protocol.Tile{X: width, Y: i - 2*width - height})
	}
}

// Tiles visits the tiles in the order in which Tile numbers them.
func (a Access) Tiles() iter.Seq[protocol.Tile] {
	return func(yield func(protocol.Tile) bool) {
		width, height := int32(a.width), int32(a.height)
		for side := range min(a.Len(), 4) {
			t := a.corner
			if width > 0 {
				t = t.Add([...]protocol.Tile{{Y: height}, {X: -1}, {Y: -1}, {X: width}}[side])
			}
			for range max([...]int32{width, height}[side%2], 1) {
				if !yield(t) {
					return
				}
				t.X, t.Y = t.X+1-side%2, t.Y+side%2
			}
		}
	}
}

// Contains reports whether t is one of the tiles.
func (a Access) Contains(t protocol.Tile) bool {
	if a.width == 0 {
		return t == a.corner
	}
	x, y, width, height := t.X-a.corner.X, t.Y-a.corner.Y, int32(a.width), int32(a.height)
	return x >= 0 && x < width && (y == -1 || y == height) || y >= 0 && y < height && (x == -1 || x == width)
}

// Closest returns the tile of an access that is in a region and nearest to from.
func (a Access) Closest(grid *nav.Grid, region nav.Region, from protocol.Tile) (best protocol.Tile, found bool) {
	least := nav.Cost(math.MaxInt32)
	for t := range a.Tiles() {
		if d := nav.Distance(from, t); d < least && grid.Region(t) == region {
			best, least, found = t, d, true
		}
	}
	return best, found
}

// Touches reports whether any tile of an access is in a region.
func (a Access) Touches(grid *nav.Grid, region nav.Region) bool {
	for t := range a.Tiles() {
		if grid.Region(t) == region {
			return true
		}
	}
	return false
}

// Ring visits the tiles that surround an area, clockwise from its north-west
// corner. Each shares a side with the one before.
func Ring(area protocol.Rect) iter.Seq[protocol.Tile] {
	return func(yield func(protocol.Tile) bool) {
		t := area.Min.Add(protocol.Tile{X: -1, Y: -1})
		for side := range 4 {
			length := [2]int32{area.Max.X - area.Min.X, area.Max.Y - area.Min.Y}[side%2] + 1
			for range length {
				if !yield(t) {
					return
				}
				t = t.Add(nav.Sides[(side+3)%4])
			}
		}
	}
}
