package planning

import "hearthgrid/sim/protocol"

// Trees counts those in an area, and the stumps that have room to grow back.
func (t *Town) Trees(area protocol.Rect) int32 { return t.woods().in(area) }

func (t *Town) woods() *sums {
	l := t.land()
	if l.woods != nil {
		return l.woods
	}
	l.woods = &sums{newLayer[int32](l.area, 0)}
	for i, u := range l.cells {
		if u == wooded {
			l.woods.cells[i] = 1
		}
	}
	for _, stump := range t.seat.Inspect(l.area).Stumps {
		if l.fits(protocol.Square(stump.At, 1).Grow(1)) {
			l.woods.set(stump.At, 1)
		}
	}
	l.woods.accumulate()
	return l.woods
}

// sums is a summed-area table, which gives the total of any rectangle at once.
type sums struct{ *layer[int32] }

// accumulate turns each tile's own value into the total of all that are above it and to its left.
func (s sums) accumulate() {
	width := int(s.area.Max.X - s.area.Min.X)
	for start := 0; start < len(s.cells); start += width {
		var row int32
		for i := start; i < start+width; i++ {
			row += s.cells[i]
			s.cells[i] = row
			if start > 0 {
				s.cells[i] += s.cells[i-width]
			}
		}
	}
}

func (s sums) in(area protocol.Rect) int32 {
	area = area.Intersect(s.area)
	west, north, east, south := area.Min.X-1, area.Min.Y-1, area.Max.X-1, area.Max.Y-1
	at := func(x, y int32) int32 { return s.At(protocol.Tile{X: x, Y: y}) }
	return at(east, south) - at(west, south) - at(east, north) + at(west, north)
}
