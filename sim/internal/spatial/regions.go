package spatial

import (
	"cmp"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// SameGrid compares two grids, whose regions may be numbered differently: if each of a's lies in one
// of b's of its own size, they are the same.
func SameGrid(a, b *nav.Grid, bounds protocol.Rect) (differs protocol.Tile, same bool) {
	var renamed []nav.Region
	for t := range bounds.Tiles() {
		r, other := a.Region(t), b.Region(t)
		renamed = append(renamed, make([]nav.Region, max(int(r)+1-len(renamed), 0))...)
		if renamed[r] = cmp.Or(renamed[r], other); renamed[r] != other || a.Size(r) != b.Size(other) || a.Pace(t) != b.Pace(t) {
			return t, false
		}
	}
	return differs, true
}

// Outside returns the largest region beside an area, of those that reach the
// map's edge if any does.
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
