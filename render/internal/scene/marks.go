package scene

import (
	"image/color"
	"math"

	"hearthgrid/render/internal/overlay"
	"hearthgrid/sim/protocol"
)

var highlight = color.NRGBA{0xff, 0xf4, 0xc8, 0xff}

// drawMarks draws the signs that have to show through roofs and darkness.
func (s *Scene) drawMarks() {
	for i := range s.snapshot.Buildings {
		s.markBuilding(&s.snapshot.Buildings[i])
	}
	for i := range s.people {
		s.markPerson(&s.people[i])
	}
	s.markCaravans()
}

func (s *Scene) drawRoute() {
	route := s.snapshot.Person.Route
	for i := 1; i < len(route); i++ {
		from, to := corner(route[i-1]).plus(0.5, 0.5), corner(route[i]).plus(0.5, 0.5)
		s.dot(Position{(from.X + to.X) / 2, (from.Y + to.Y) / 2}, highlight)
		s.dot(to, highlight)
	}
	if n := len(route); n > 1 {
		s.outline(corner(route[n-1]).plus(0.25, 0.25), corner(route[n-1]).plus(0.75, 0.75), highlight)
	}
}

func (s *Scene) drawSelection() {
	if p := &s.snapshot.Person; p.ID != 0 {
		at := s.spritePosition(&p.Person)
		s.frame(at.plus(-pixel, -pixel), at.plus(1+pixel, 1+pixel), highlight)
	}
	if b := &s.snapshot.Building; b.ID != 0 {
		s.frame(corner(b.Area.Min), corner(b.Area.Max), highlight)
		s.drawReach(b.Area, &s.catalog.Kinds[b.Kind])
		s.drawAppealReach(b.Area, &s.catalog.Kinds[b.Kind])
	}
}

// drawReach rings the ground that a building gathers from or serves.
func (s *Scene) drawReach(area protocol.Rect, kind *protocol.Kind) {
	s.drawRing(area, kind.Reach, highlight)
}

// drawAppealReach rings the places whose appeal a building changes, in the colour of the change.
func (s *Scene) drawAppealReach(area protocol.Rect, kind *protocol.Kind) {
	if kind.Appeal != 0 {
		s.drawRing(area, kind.AppealReach, faded(overlay.EffectTint(kind.Appeal), 0xff))
	}
}

// drawRing dots the line that is so many tiles' walk from the middle of an area.
func (s *Scene) drawRing(area protocol.Rect, reach int32, colour color.NRGBA) {
	centre, dots := corner(area.Centre()).plus(0.5, 0.5), 12*int(reach)
	for i := range dots {
		y, x := math.Sincos(2 * math.Pi * float64(i) / float64(dots))
		walk := max(math.Abs(x), math.Abs(y)) + (math.Sqrt2-1)*min(math.Abs(x), math.Abs(y))
		s.dot(centre.plus(x/walk*float64(reach), y/walk*float64(reach)), colour)
	}
}
