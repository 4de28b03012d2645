package scene

import (
	"fmt"
	"image"

	"hearthgrid/render/internal/overlay"
	"hearthgrid/sim/protocol"
)

func (s *Scene) drawOverlay(shown protocol.Overlay) {
	switch {
	case shown == protocol.NoOverlay:
	case s.snapshot.View.Overlay == shown && len(s.snapshot.Grades.Cells) > 0: // The grades may still be the previous overlay's.
		s.drawGrades(&s.snapshot.Grades, overlay.OverLand)
	case !s.Camera.distant(): // The chart has the tints in its cached chunks.
		s.drawTints(shown)
	}
}

// cellsInView returns the cells of so many tiles that are on screen. The area is two cells larger than the
// screen, so that its size stays the same while the camera pans.
func (s *Scene) cellsInView(side int32) protocol.Rect {
	at, width := s.Camera.ToMap(image.Point{}), s.Camera.Pixels(side)
	first := Position{at.X / float64(side), at.Y / float64(side)}.Tile()
	size := Position{float64(s.Camera.screen.X)/width + 2, float64(s.Camera.screen.Y)/width + 2}.Tile()
	return protocol.Rect{Min: first, Max: first.Add(size)}
}

func (s *Scene) drawGrades(grades *protocol.Raster[protocol.Grade], wash overlay.Wash) {
	const patternPixel = 2 // the least side of a pixel of the pattern, in interface pixels
	detail := min(max(int(float64(grades.Side)*zooms[s.Camera.zoom]/patternPixel), 1), overlay.MaxDetail)
	area, picture := s.cellsInView(grades.Side), &s.tints.Picture
	picture.Paint(grades, area, detail, wash)
	first := protocol.Tile{X: area.Min.X * grades.Side, Y: area.Min.Y * grades.Side}
	s.canvas.drawCells(&picture.RGBA, s.Camera.place(corner(first), float64(grades.Side)/float64(detail)))
}

func (s *Scene) drawTints(shown protocol.Overlay) {
	s.tints.Begin(shown, s.cellsInView(1), &s.snapshot.Terrain, s.snapshot.Wires)
	for i := range s.snapshot.Buildings {
		outline := s.snapshot.Buildings[i].Outline()
		s.tints.Add(&outline)
	}
	s.drawGrades(&s.tints.Raster, overlay.OverBuildings)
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
