package scene

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/sim/protocol"
)

func (s *Scene) drawOverlay(overlay protocol.Overlay) {
	if overlay == protocol.NoOverlay {
		return
	}
	// Two more than fit, so that the size holds while the camera pans.
	first, size := s.Camera.Visible().Min, s.Camera.screen.Div(int(s.Camera.tile())).Add(image.Pt(2, 2))
	area := protocol.Rect{Min: first, Max: first.Add(protocol.Tile{X: int32(size.X), Y: int32(size.Y)})}
	s.tints.Begin(overlay, area, &s.snapshot.Terrain, s.snapshot.Wires)
	for i := range s.snapshot.Buildings {
		outline := s.snapshot.Buildings[i].Outline()
		s.tints.Add(&outline)
	}
	var op ebiten.DrawImageOptions
	op.GeoM.Scale(s.Camera.tile(), s.Camera.tile())
	op.GeoM.Translate(s.Camera.toScreen(corner(first)))
	s.screen.DrawImage(s.tintPicture.load(&s.tints.RGBA), &op)
}

// figure returns what an overlay writes on a building, if anything.
func (s *Scene) figure(overlay protocol.Overlay, b *protocol.Building) string {
	switch kind := &s.catalog.Kinds[b.Kind]; {
	case b.Site || b.Area.Intersect(s.Camera.Visible()).Empty():
	case overlay == protocol.PowerOverlay && kind.Supplies > 0:
		return fmt.Sprintf("%d/%d", b.Load, kind.Supplies)
	case overlay == protocol.JobOverlay && b.Jobs > 0:
		return fmt.Sprintf("%d/%d", b.Workers, b.Jobs)
	case overlay == protocol.JobOverlay && b.Jobless > 0:
		return fmt.Sprint(b.Jobless)
	}
	return ""
}

// Figures calls show with each figure of an overlay, and where on screen it belongs.
func (s *Scene) Figures(snapshot *protocol.Snapshot, overlay protocol.Overlay, show func(at image.Point, figure string)) {
	if s.Camera.distant() || overlay == protocol.NoOverlay {
		return
	}
	for i := range snapshot.Buildings {
		b := &snapshot.Buildings[i]
		if figure := s.figure(overlay, b); figure != "" {
			x, y := s.Camera.toScreen(Position{float64(b.Area.Min.X+b.Area.Max.X) / 2, float64(b.Area.Min.Y+b.Area.Max.Y) / 2})
			show(image.Pt(int(x), int(y)), figure)
		}
	}
}
