package scene

import "image/color"

var highlight = color.NRGBA{0xff, 0xf4, 0xc8, 0xff}

// drawMarks draws the signs that have to show through roofs and darkness.
func (s *Scene) drawMarks() {
	for i := range s.snapshot.Buildings {
		s.markBuilding(&s.snapshot.Buildings[i])
	}
	s.markPeople()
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
		s.frame(at.plus(pixel, 0), at.plus(1, 1+pixel), highlight)
	}
	if b := &s.snapshot.Building; b.ID != 0 {
		s.frame(corner(b.Area.Min), corner(b.Area.Max), highlight)
		s.drawReach(b.Area, &s.catalog.Kinds[b.Kind])
		s.drawAppealReach(b.Area, &s.catalog.Kinds[b.Kind])
	}
}
