package scene

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/backdrop"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// terrainCache keeps a picture of each chunk on or lately on screen, with its lots.
type terrainCache struct {
	painter  *backdrop.Painter
	screen   image.Point // the screen size that the ring was made for
	ring     backdrop.Ring
	pictures []texture // by slot
}

func (s *Scene) drawTerrain() {
	t, visible := &s.snapshot.Terrain, s.Camera.Visible()
	if visible.Intersect(t.Bounds()) != visible {
		s.screen.Fill(s.shade.On(backdrop.OffMap))
	}
	s.terrain.fit(s.Camera.screen.Div(s.Camera.scale), t)
	s.terrain.painter.Lamps = s.daylight.lamps
	for chunk := range t.Chunks(visible).Tiles() {
		s.putChunk(s.terrain.picture(s.snapshot, chunk), corner(t.Chunk(t.ChunkIndex(chunk)).Min))
	}
	for _, st := range s.snapshot.Stumps {
		s.put(s.art.Named("stump").Stage(st.Growth), corner(st.At))
	}
}

// fit makes room for a screen, in interface pixels.
func (c *terrainCache) fit(screen image.Point, t *protocol.Terrain) {
	if screen == c.screen {
		return
	}
	for i := range c.pictures {
		c.pictures[i].free()
	}
	c.screen, c.ring = screen, backdrop.NewRing(screen, protocol.ChunkSize*sprites.TileSize, t)
	c.pictures = make([]texture, c.ring.Size().X*c.ring.Size().Y)
}

func (c *terrainCache) picture(s *protocol.Snapshot, chunk protocol.Tile) *ebiten.Image {
	slot, stale := c.ring.Claim(chunk, c.painter.NearStamp(s, chunk))
	picture := &c.pictures[slot.Y*c.ring.Size().X+slot.X]
	if stale {
		picture.load(c.painter.Near(s, chunk))
	}
	return picture.Image
}
