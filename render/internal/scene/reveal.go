package scene

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/backdrop"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// revealed returns the tiles that no building may hide: all under an overlay, and otherwise those of the
// order under the cursor, or of the selected person.
func (s *Scene) revealed(focus Focus) protocol.Rect {
	switch selected := &s.snapshot.Person; {
	case focus.Overlay != protocol.NoOverlay:
		return s.snapshot.Terrain.Bounds()
	case focus.Order.Do != "":
		tiles := protocol.Span(focus.Order.At, focus.Order.End())
		if s.previewed(focus.Order) {
			for _, piece := range s.snapshot.Preview.Pieces {
				tiles.Min = protocol.Tile{X: min(tiles.Min.X, piece.Area.Min.X), Y: min(tiles.Min.Y, piece.Area.Min.Y)}
				tiles.Max = protocol.Tile{X: max(tiles.Max.X, piece.Area.Max.X), Y: max(tiles.Max.Y, piece.Area.Max.Y)}
			}
		}
		return tiles.Grow(1)
	case selected.ID != 0 && !selected.Indoors:
		return protocol.Square(s.spritePosition(&selected.Person).plus(0.5, 0.5).Tile(), 1)
	default:
		return protocol.Rect{}
	}
}

// isSeeThrough reports whether a building's frame is faint above its footprint.
func (s *Scene) isSeeThrough(frame *ebiten.Image, footprint protocol.Rect) bool {
	return s.art.Hides(frame, footprint, s.terrain.painter.Revealed)
}

// standRevealing is like stand, but is faint above the footprint if that part hides what is revealed.
func (s *Scene) standRevealing(frame *ebiten.Image, footprint protocol.Rect, opacity float32) {
	if !s.isSeeThrough(frame, footprint) {
		s.stand(frame, footprint, opacity)
		return
	}
	above := sprites.Pixels(footprint).Min.Y - s.art.Placed(frame, footprint).Min.Y
	s.stand(frame, footprint, opacity*backdrop.SeeThrough/0xff)
	s.putRows(frame, min(above, frame.Bounds().Dy()), s.cornerOf(frame, footprint).plus(0, float64(above)*pixel), opacity)
}
