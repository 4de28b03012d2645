package spatial

import (
	"cmp"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// SameGrid reports whether two grids have the same paces and regions, and otherwise returns a tile
// that differs. The regions may be numbered differently: they match if each region of a lies within
// one region of b of the same size.
func SameGrid(a, b *nav.Grid, bounds protocol.Rect) (differs protocol.Tile, same bool) {
	var renamed []nav.Region
	for t := range bounds.Tiles() {
		r, other := a.Region(t), b.Region(t)
		renamed = append(renamed, make([]nav.Region, max(int(r)+1-len(renamed), 0))...)
		renamed[r] = cmp.Or(renamed[r], other)
		if renamed[r] != other || a.Size(r) != b.Size(other) || a.Pace(t) != b.Pace(t) {
			return t, false
		}
	}
	return differs, true
}

// Outside returns the largest region beside an area. It prefers regions that reach the map's edge to
// enclosed ones.
func Outside(grid *nav.Grid, area protocol.Rect) nav.Region {
	largest := nav.Nowhere
	for side := range Around(area).Tiles() {
		r := grid.Region(side)
		if open, wasOpen := !grid.Enclosed(r), !grid.Enclosed(largest); open && !wasOpen || open == wasOpen && grid.Size(r) > grid.Size(largest) {
			largest = r
		}
	}
	return largest
}
