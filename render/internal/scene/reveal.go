package scene

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/sim/protocol"
)

// seeThrough is the opacity of a building that would hide what the player is working on.
const seeThrough = 0.45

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

// opacityOf returns how solid a building's frame is drawn.
func (s *Scene) opacityOf(frame *ebiten.Image, footprint protocol.Rect) float32 {
	if s.art.Hides(frame, footprint, s.terrain.painter.Revealed) {
		return seeThrough
	}
	return 1
}
