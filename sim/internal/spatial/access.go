package spatial

import (
	"iter"
	"math"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// Access is the tiles from which a place is used: one tile, or all those that
// share a side with a square.
type Access struct {
	corner protocol.Tile
	side   int32 // zero for one tile
}

// Around returns the tiles that share a side with a square.
func Around(area protocol.Rect) Access { return Access{area.Min, area.Max.X - area.Min.X} }

// OneTile returns the access of a place that is used from t alone.
func OneTile(t protocol.Tile) Access { return Access{corner: t} }

// Beside returns the four tiles that share a side with t.
func Beside(t protocol.Tile) Access { return Access{t, 1} }

// Len returns the number of tiles.
func (a Access) Len() int32 { return max(4*a.side, 1) }

// Tile returns one of the tiles, which may be blocked or off the map.
func (a Access) Tile(i int32) protocol.Tile {
	if a.side == 0 {
		return a.corner
	}
	along := i % a.side
	return a.corner.Add([...]protocol.Tile{{X: along, Y: a.side}, {X: -1, Y: along}, {X: along, Y: -1}, {X: a.side, Y: along}}[i/a.side])
}

// Tiles visits the tiles in the order in which Tile numbers them.
func (a Access) Tiles() iter.Seq[protocol.Tile] {
	return func(yield func(protocol.Tile) bool) {
		for side := range min(a.Len(), 4) {
			t := a.corner
			if a.side > 0 {
				t = t.Add([...]protocol.Tile{{Y: a.side}, {X: -1}, {Y: -1}, {X: a.side}}[side])
			}
			for range max(a.side, 1) {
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
	if a.side == 0 {
		return t == a.corner
	}
	x, y := t.X-a.corner.X, t.Y-a.corner.Y
	return x >= 0 && x < a.side && (y == -1 || y == a.side) || y >= 0 && y < a.side && (x == -1 || x == a.side)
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
