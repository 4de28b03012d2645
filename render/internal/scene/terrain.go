package scene

import (
	"cmp"
	"image"
	"slices"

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

// drawTopsOffMap draws what of the lots rises past the map's north edge, where there is no chunk to hold it.
func (s *Scene) drawTopsOffMap() {
	if s.Camera.Visible().Min.Y > 0 {
		return
	}
	var lots []protocol.Outline
	strip := s.Camera.Visible().Grow(sprites.MaxOverhang)
	strip.Min.Y, strip.Max.Y = 0, sprites.MaxRise
	for chunk := range s.snapshot.Terrain.Chunks(strip).Tiles() {
		for _, b := range s.snapshot.Blocks[s.snapshot.Terrain.ChunkIndex(chunk)].Outlines {
			if b.Area.Min.Y < sprites.MaxRise && !b.Site && s.catalog.Kinds[b.Kind].Zone != protocol.NoZone {
				lots = append(lots, b)
			}
		}
	}
	slices.SortStableFunc(lots, func(a, b protocol.Outline) int { return cmp.Compare(a.Area.Max.Y, b.Area.Max.Y) })
	s.depth.floor = 0
	for i := range lots {
		s.standRevealing(s.art.Outside(&s.catalog.Kinds[lots[i].Kind], &lots[i], s.look), lots[i].Area, 1)
	}
	s.depth.floor = noFloor
}
