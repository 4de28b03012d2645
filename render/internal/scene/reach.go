package scene

import (
	"iter"
	"math"

	"hearthgrid/render/internal/overlay"
	"hearthgrid/sim/protocol"
)

// drawReach rings the ground that a building gathers from or serves.
func (s *Scene) drawReach(area protocol.Rect, kind *protocol.Kind) {
	for at := range ring(area, kind.Reach) {
		s.dot(at, highlight)
	}
}

// drawAppealReach rings the places whose appeal a building changes, in the colour of the change. Its
// dots have a pale edge, as they cross tints of that colour.
func (s *Scene) drawAppealReach(area protocol.Rect, kind *protocol.Kind) {
	if kind.Appeal == 0 {
		return
	}
	colour := faded(overlay.EffectTint(kind.Appeal), 0xff)
	for at := range ring(area, kind.AppealReach) {
		s.fill(at.plus(-2*pixel, -2*pixel), at.plus(2*pixel, 2*pixel), highlight)
		s.dot(at, colour)
	}
}

// ring visits points that are so many tiles' walk from the middle of an area.
func ring(area protocol.Rect, reach int32) iter.Seq[Position] {
	centre, dots := corner(area.Centre()).plus(0.5, 0.5), 12*int(reach)
	return func(yield func(Position) bool) {
		for i := range dots {
			y, x := math.Sincos(2 * math.Pi * float64(i) / float64(dots))
			walk := max(math.Abs(x), math.Abs(y)) + (math.Sqrt2-1)*min(math.Abs(x), math.Abs(y))
			if !yield(centre.plus(x/walk*float64(reach), y/walk*float64(reach))) {
				return
			}
		}
	}
}
