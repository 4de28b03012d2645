package scene

import (
	"cmp"
	"image"
	"slices"
	"time"

	"hearthgrid/render/internal/backdrop"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// terrainCache knows which chunks the canvas has stored: those on or lately on screen, with their lots.
type terrainCache struct {
	painter *backdrop.Painter
	layout  terrainLayout // what the ring was made for
	ring    backdrop.Ring
	chunks  []storedChunk // by slot
	rest    time.Duration // how long until chunks may next be painted for an animation's sake
}

type terrainLayout struct {
	screen        image.Point
	magnification int // the side of a pixel of the art on screen, if any art has detail; otherwise the least that it can be
}

// storedChunk is what is known of a picture that the canvas has stored.
type storedChunk struct {
	depths   backdrop.Depths
	multiple int // of the art's size
	traits   sprites.Traits
	steps    uint64 // that its animations had taken when it was painted
}

// restPerChunk is how long animations of the ground wait for each chunk that they have had painted again. It
// is a few times as long as painting one takes, so a quick animation skips steps instead of slowing the game.
const restPerChunk = 8 * time.Millisecond

func (s *Scene) drawTerrain(elapsed time.Duration) {
	t, visible := &s.snapshot.Terrain, s.Camera.Visible()
	if visible.Intersect(t.Bounds()) != visible {
		s.canvas.clear(s.shade.On(backdrop.OffMap))
	}
	layout := terrainLayout{s.Camera.screen, s.Camera.scale}
	if s.art.HasDetail() {
		layout.magnification = int(s.Camera.tile()) / sprites.TileSize
	}
	s.terrain.fit(s.canvas, layout, t)
	s.terrain.rest = max(s.terrain.rest-elapsed, 0)
	animate := s.terrain.rest == 0 // All the chunks take a step together, so that no seam shows.
	s.terrain.painter.Lamps = s.daylight.lamps
	s.terrain.ring.BeginFrame(s.look, sprites.TileSize)
	s.depth.chunks = s.depth.chunks[:0]
	for chunk := range t.Chunks(visible).Tiles() {
		slot := s.refreshChunk(chunk, animate)
		stored := &s.terrain.chunks[slot]
		s.depth.chunks = append(s.depth.chunks, &stored.depths)
		s.canvas.drawChunk(slot, s.Camera.place(corner(t.Chunk(t.ChunkIndex(chunk)).Min), pixel).finer(stored.multiple), s.shade)
	}
}

func (s *Scene) drawStumps() {
	for _, st := range s.snapshot.Stumps {
		s.put(s.art.Treated(s.art.Named("stump").Stage(st.Growth), s.look.Dusted()), corner(st.At))
	}
}

// fit makes room for a screen.
func (c *terrainCache) fit(on canvas, layout terrainLayout, t *protocol.Terrain) {
	if layout == c.layout {
		return
	}
	c.layout, c.ring = layout, backdrop.NewRing(layout.screen, protocol.ChunkSize*sprites.TileSize*layout.magnification, t)
	c.chunks = make([]storedChunk, c.ring.Size().X*c.ring.Size().Y)
	on.resetChunks(len(c.chunks))
}

// refreshChunk paints a chunk unless the canvas has it as it is now, and returns its slot. Unless animate is
// set, a step of an animation is no reason to.
func (s *Scene) refreshChunk(chunk protocol.Tile, animate bool) (slot int) {
	c := &s.terrain
	at, stale := c.ring.Claim(chunk, c.painter.NearStamp(s.snapshot, chunk))
	slot = at.Y*c.ring.Size().X + at.X
	stored := &c.chunks[slot]
	if !stale && animate && stored.steps != s.art.StepsTaken(stored.traits) {
		stale = true
		c.rest += restPerChunk * time.Duration(stored.multiple*stored.multiple)
	}
	if stale {
		picture, traits := c.painter.NearInDetail(s.snapshot, chunk, c.layout.magnification)
		s.canvas.storeChunk(slot, picture)
		stored.depths.Copy(c.painter.Depths())
		stored.multiple, stored.traits = picture.Rect.Dx()/stored.depths.Area().Dx(), traits
		stored.steps = s.art.StepsTaken(stored.traits)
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
