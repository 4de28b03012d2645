package scene

import (
	"fmt"
	"image"

	"hearthgrid/render/internal/overlay"
	"hearthgrid/sim/protocol"
)

func (s *Scene) drawOverlay(shown protocol.Overlay) {
	grades := &s.snapshot.Grades
	if s.snapshot.View.Overlay != shown { // the snapshot's grades still belong to the previous overlay
		grades = &protocol.Raster[protocol.Grade]{}
	}
	switch {
	case shown == protocol.NoOverlay:
	case !s.Camera.distant():
		s.drawTints(shown, grades)
	case len(grades.Cells) > 0:
		// The chart has the tints in its cached chunks, but grades change too often for that.
		overlay.PaintGrades(&s.tints.RGBA, grades)
		s.canvas.drawCells(&s.tints.RGBA, s.placeCells(&s.tints.RGBA, grades.Side))
	}
}

func (s *Scene) drawTints(shown protocol.Overlay, grades *protocol.Raster[protocol.Grade]) {
	// The area is two tiles larger than the screen, so that its size stays the same while the
	// camera pans.
	first, size := s.Camera.Visible().Min, s.Camera.screen.Div(int(s.Camera.tile())).Add(image.Pt(2, 2))
	area := protocol.Rect{Min: first, Max: first.Add(protocol.Tile{X: int32(size.X), Y: int32(size.Y)})}
	s.tints.Begin(shown, area, &s.snapshot.Terrain, s.snapshot.Wires)
	for i := range s.snapshot.Buildings {
		outline := s.snapshot.Buildings[i].Outline()
		s.tints.Add(&outline)
	}
	s.tints.AddGrades(grades)
	s.canvas.drawCells(&s.tints.RGBA, s.placeCells(&s.tints.RGBA, 1))
}

// placeCells returns where a picture goes whose pixels are cells of so many tiles, counted from the
// map's corner.
func (s *Scene) placeCells(cells *image.RGBA, side int32) placement {
	first := protocol.Tile{X: int32(cells.Rect.Min.X) * side, Y: int32(cells.Rect.Min.Y) * side}
	return s.Camera.place(corner(first), float64(side))
}

// figure returns what an overlay writes on a building, if anything.
func (s *Scene) figure(shown protocol.Overlay, b *protocol.Building) string {
	switch kind := &s.catalog.Kinds[b.Kind]; {
	case b.Site || b.Area.Intersect(s.Camera.Visible()).Empty():
	case shown == protocol.PowerOverlay && kind.Supplies > 0:
		return fmt.Sprintf("%d/%d", b.Load, kind.Supplies)
	case shown == protocol.JobOverlay && b.Jobs > 0:
		return fmt.Sprintf("%d/%d", b.Workers, b.Jobs)
	case shown == protocol.JobOverlay && b.Jobless > 0:
		return fmt.Sprint(b.Jobless)
	}
	return ""
}

// Figures calls show with each figure of an overlay, and where on screen it belongs.
func (s *Scene) Figures(snapshot *protocol.Snapshot, shown protocol.Overlay, show func(at image.Point, figure string)) {
	if s.Camera.distant() || shown == protocol.NoOverlay {
		return
	}
	for i := range snapshot.Buildings {
		b := &snapshot.Buildings[i]
		if figure := s.figure(shown, b); figure != "" {
			show(s.Camera.toScreen(middleOf(b.Area)), figure)
		}
	}
}
