package scene

import (
	"image"

	"hearthgrid/render/internal/backdrop"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// terrainCache knows which chunks the canvas has stored: those on or lately on screen, with their lots.
type terrainCache struct {
	painter *backdrop.Painter
	screen  image.Point // the screen size that the ring was made for
	ring    backdrop.Ring
	depths  []backdrop.Depths // by slot
}

func (s *Scene) drawTerrain() {
	t, visible := &s.snapshot.Terrain, s.Camera.Visible()
	if visible.Intersect(t.Bounds()) != visible {
		s.canvas.clear(s.shade.On(backdrop.OffMap))
	}
	s.terrain.fit(s.canvas, s.Camera.screen.Div(s.Camera.scale), t)
	s.terrain.painter.Lamps = s.daylight.lamps
	s.terrain.ring.BeginFrame(s.look, sprites.TileSize)
	s.depth.chunks = s.depth.chunks[:0]
	for chunk := range t.Chunks(visible).Tiles() {
		slot := s.terrain.refresh(s.canvas, s.snapshot, chunk)
		s.depth.chunks = append(s.depth.chunks, &s.terrain.depths[slot])
		s.canvas.drawChunk(slot, s.Camera.place(corner(t.Chunk(t.ChunkIndex(chunk)).Min), pixel), s.shade)
	}
}

func (s *Scene) drawStumps() {
	for _, st := range s.snapshot.Stumps {
		s.put(s.art.Treated(s.art.Named("stump").Stage(st.Growth), s.look.Dusted()), corner(st.At))
	}
}

// fit makes room for a screen, in interface pixels.
func (c *terrainCache) fit(on canvas, screen image.Point, t *protocol.Terrain) {
	if screen == c.screen {
		return
	}
	c.screen, c.ring = screen, backdrop.NewRing(screen, protocol.ChunkSize*sprites.TileSize, t)
	c.depths = make([]backdrop.Depths, c.ring.Size().X*c.ring.Size().Y)
	on.resetChunks(len(c.depths))
}

// refresh paints a chunk unless the canvas has it as it is now, and returns its slot.
func (c *terrainCache) refresh(on canvas, s *protocol.Snapshot, chunk protocol.Tile) (slot int) {
	at, stale := c.ring.Claim(chunk, c.painter.NearStamp(s, chunk))
	slot = at.Y*c.ring.Size().X + at.X
	if stale {
		on.storeChunk(slot, c.painter.Near(s, chunk))
		c.depths[slot].Copy(c.painter.Depths())
	}
	return slot
}
