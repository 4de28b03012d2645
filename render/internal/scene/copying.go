package scene

import (
	"image/color"

	"hearthgrid/sim/protocol"
)

var copied = color.NRGBA{0x7c, 0xc0, 0xe8, 0xff}

// Copying is an area that is being dragged out to be copied, with the pieces that the copy would have.
type Copying struct {
	Area   protocol.Rect
	Pieces []protocol.Rect
}

func (s *Scene) drawCopying(c Copying) {
	if c.Area.Empty() {
		return
	}
	visible := s.Camera.Visible()
	for _, piece := range c.Pieces {
		if !piece.Intersect(visible).Empty() {
			s.fill(corner(piece.Min), corner(piece.Max), faded(copied, 0x80))
		}
	}
	s.frame(corner(c.Area.Min), corner(c.Area.Max), copied)
}
