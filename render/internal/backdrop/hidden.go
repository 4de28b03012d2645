package backdrop

import (
	"image"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// Hidden has a bit for each tile of a chunk that is behind a building, and a word for each row.
type Hidden [protocol.ChunkSize]uint32

// At reports whether a tile of the map, which is in the chunk, is behind a building.
func (h *Hidden) At(x, y int) bool { return h[y%protocol.ChunkSize]>>(x%protocol.ChunkSize)&1 != 0 }

// Hidden returns the tiles of a chunk over which buildings rise in Distant's picture.
func (p *Painter) Hidden(s *protocol.Snapshot, chunk protocol.Tile, tile int) (hidden Hidden) {
	if tile < planTile {
		return hidden
	}
	area := s.Terrain.Chunk(s.Terrain.ChunkIndex(chunk))
	eachNear(s, chunk, func(b *protocol.Outline) {
		kind := &p.catalog.Kinds[b.Kind]
		frame := p.art.Look(kind, b, sprites.Body)
		if frame == nil || storeys(kind, b) == 0 {
			return
		}
		above, placed, pixels := b.Area, p.art.Placed(frame, b.Area), p.art.Miniature(frame, sprites.TileSize)
		above.Min.Y, above.Max.Y = b.Area.Min.Y-sprites.MaxRise, b.Area.Min.Y
		for t := range above.Intersect(area).Tiles() {
			middle := sprites.Pixels(protocol.Square(t, 1)).Min.Add(image.Pt(sprites.TileSize/2, sprites.TileSize/2)).Sub(placed.Min)
			if middle.In(pixels.Rect) && raster.At(pixels, middle.X, middle.Y).Opaque() {
				hidden[t.Y-area.Min.Y] |= 1 << (t.X - area.Min.X)
			}
		}
	})
	return hidden
}
