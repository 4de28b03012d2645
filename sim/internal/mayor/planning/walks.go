package planning

import (
	"math"

	"hearthgrid/sim/protocol"
)

// Far is the distance to a tile that cannot be reached. Sums of a few of them do not overflow.
const Far = math.MaxInt32 / 16

var sides = [...]protocol.Tile{protocol.South: {Y: 1}, protocol.West: {X: -1}, protocol.North: {Y: -1}, protocol.East: {X: 1}}

func opposite(way protocol.Facing) protocol.Facing { return (way + 2) % protocol.Facing(len(sides)) }

// walk returns the steps on foot to each tile from the edge of the nearest of some areas.
func (l *land) walk(from ...protocol.Rect) *layer[int32] {
	steps := newLayer[int32](l.area, Far)
	var queue []int32 // of indices into the cells, as a city's land has a million
	reach := func(cell, taken int32) {
		if l.cells[cell].walkable() && steps.cells[cell] == Far {
			steps.cells[cell] = taken
			queue = append(queue, cell)
		}
	}
	for _, area := range from {
		for tile := range area.Grow(1).Intersect(l.area).Tiles() {
			reach(l.index(tile), 0)
		}
	}
	width, count := l.area.Max.X-l.area.Min.X, int32(len(l.cells))
	for ; len(queue) > 0; queue = queue[1:] {
		cell := queue[0]
		column, taken := cell%width, steps.cells[cell]+1
		if column > 0 {
			reach(cell-1, taken)
		}
		if column < width-1 {
			reach(cell+1, taken)
		}
		if cell >= width {
			reach(cell-width, taken)
		}
		if cell+width < count {
			reach(cell+width, taken)
		}
	}
	return steps
}

func areasOf(buildings []protocol.Outline) (areas []protocol.Rect) {
	for _, b := range buildings {
		areas = append(areas, b.Area)
	}
	return areas
}

// Steps is the length of a walk for each tile, or Far.
type Steps = layer[int32]

// Walk returns the steps on foot to each tile from the nearest of some areas.
func (t *Town) Walk(from ...protocol.Rect) *Steps { return t.land().walk(from...) }

// WalkFrom returns the steps on foot to each tile from the nearest of some buildings.
func (t *Town) WalkFrom(buildings []protocol.Outline) *Steps { return t.Walk(areasOf(buildings)...) }

// WalkTo returns the steps from each tile to beside the nearest one that is sought.
func (t *Town) WalkTo(sought func(protocol.Tile) bool) *Steps {
	l := t.land()
	var areas []protocol.Rect
	for tile := range l.area.Tiles() {
		if sought(tile) {
			areas = append(areas, protocol.Square(tile, 1))
		}
	}
	return l.walk(areas...)
}

// NearHomes returns the steps from each tile to the nearest home that can be lived in.
func (t *Town) NearHomes() *Steps {
	l := t.land()
	if l.commute == nil {
		lived := areasOf(Those(t.Homes(), func(b protocol.Outline) bool {
			return !b.Site && (t.Catalog.Kinds[b.Kind].Zone == protocol.NoZone || b.State == protocol.Developed)
		}))
		if len(lived) == 0 {
			lived = append(lived, protocol.Square(t.Hub, 1))
		}
		l.commute = l.walk(lived...)
	}
	return l.commute
}

// commuteTo returns the steps from the nearest home to a tile, once a street has joined it.
func (t *Town) commuteTo(tile protocol.Tile) int32 {
	n, commute := t.network(), t.NearHomes()
	least := commute.At(tile)
	for steps := int32(1); n.cost.At(tile) > 0; steps++ {
		tile = tile.Add(sides[n.toward.At(tile)])
		least = min(least, steps+commute.At(tile))
	}
	return least
}
