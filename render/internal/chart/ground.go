package chart

import (
	"image"
	"math/bits"

	"hearthgrid/render/internal/backdrop"
	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/overlay"
	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

// ground keeps the pictures of the chunks on screen, side by side in the slots of a ring.
type ground struct {
	painter *backdrop.Painter
	tints   *overlay.Tints

	layout   layout
	ring     backdrop.Ring
	pictures image.RGBA
	hidden   []backdrop.Hidden // by slot
	shrunk   image.RGBA

	// The night keeps one shade for most of its length, so the pictures are kept in that too.
	shade    raster.Shade
	shaded   image.RGBA // It is out of date unless isShaded.
	isShaded bool
}

// layout is what all the pictures depend on.
type layout struct {
	screen  image.Point
	scale   Scale
	overlay protocol.Overlay
}

// update paints the chunks that are new on screen, or have changed. If darken is set, copyTo will give them
// as the viewport's shade leaves them.
func (g *ground) update(s *protocol.Snapshot, viewport Viewport, chunks protocol.Rect, darken bool) {
	side := int(viewport.Scale)
	if now := (layout{viewport.Area.Size(), viewport.Scale, viewport.Overlay}); now != g.layout {
		g.layout, g.ring, g.isShaded = now, backdrop.NewRing(now.screen, side, &s.Terrain), false
		g.hidden = make([]backdrop.Hidden, g.ring.Size().X*g.ring.Size().Y)
		raster.Reframe(&g.pictures, image.Rectangle{Max: g.ring.Size().Mul(side)})
	}
	keepShaded := darken && g.isShaded && g.shade == viewport.Shade
	g.painter.Lamps = viewport.Lamps
	g.ring.BeginFrame(climate.Of(&s.Stats), viewport.Scale.tile())
	for chunk := range chunks.Tiles() {
		slot, stale := g.ring.Claim(chunk, g.stamp(s, chunk))
		if !stale {
			continue
		}
		g.hidden[slot.Y*g.ring.Size().X+slot.X] = g.painter.Hidden(s, chunk, viewport.Scale.tile())
		picture := g.paint(s, chunk)
		store(&g.pictures, slot, picture)
		if keepShaded {
			raster.Darken(picture, g.shade)
			store(&g.shaded, slot, picture)
		}
	}
	if darken && !keepShaded {
		raster.Copy(&g.shaded, &g.pictures, g.pictures.Rect)
		raster.Darken(&g.shaded, viewport.Shade)
	}
	g.shade, g.isShaded = viewport.Shade, darken
}

// store copies a chunk's picture into its slot.
func store(pictures *image.RGBA, slot image.Point, picture *image.RGBA) {
	side := picture.Rect.Dx()
	to := image.Rect(0, 0, side, side).Add(slot.Mul(side))
	for y := range side {
		copy(raster.Row(pictures, to, to.Min.Y+y), raster.Row(picture, picture.Rect, picture.Rect.Min.Y+y))
	}
}

// hides reports whether someone on screen is behind a building.
func (g *ground) hides(f protocol.Figure) bool {
	x, y := (int(f.X)+protocol.StepsPerTile/2)/protocol.StepsPerTile, (int(f.Y)+protocol.StepsPerTile/2)/protocol.StepsPerTile
	slots := g.ring.Size()
	return g.hidden[y/protocol.ChunkSize%slots.Y*slots.X+x/protocol.ChunkSize%slots.X].At(x, y)
}

// stamp returns a value that changes whenever a chunk's picture would.
func (g *ground) stamp(s *protocol.Snapshot, chunk protocol.Tile) backdrop.Stamp {
	const spread = 0x9e3779b97f4a7c15 // so that changes to the two parts do not cancel
	stamp := g.painter.DistantStamp(s, chunk, g.layout.scale.tile())
	if g.layout.overlay != protocol.NoOverlay {
		stamp.Prompt += spread * uint64(s.Blocks[s.Terrain.ChunkIndex(chunk)].Revision)
	}
	return stamp
}

func (g *ground) paint(s *protocol.Snapshot, chunk protocol.Tile) *image.RGBA {
	scale := g.layout.scale
	picture := g.painter.Distant(s, chunk, scale.tile())
	if g.layout.overlay != protocol.NoOverlay {
		g.tint(picture, s, s.Terrain.ChunkIndex(chunk))
	}
	if scale >= pixelTiles {
		return picture
	}
	raster.Reframe(&g.shrunk, scale.pixelsOf(protocol.Square(chunk, 1)))
	raster.ShrinkLit(&g.shrunk, picture, bits.TrailingZeros(uint(pixelTiles/scale)))
	return &g.shrunk
}

func (g *ground) tint(picture *image.RGBA, s *protocol.Snapshot, chunk int) {
	block, area, side := &s.Blocks[chunk], s.Terrain.Chunk(chunk), g.layout.scale.tile()
	g.tints.Begin(g.layout.overlay, area, &s.Terrain, block.Wires)
	for i := range block.Outlines {
		g.tints.Add(&block.Outlines[i])
	}
	g.tints.Picture.Paint(&g.tints.Raster, area, side, overlay.OverBuildings)
	g.tints.Picture.LayOver(picture)
}

// copyTo fills a frame with its chunks, which are up to date.
func (g *ground) copyTo(frame *image.RGBA, chunks protocol.Rect) {
	area, ring := g.layout.scale.pixelsOf(chunks).Intersect(frame.Rect), g.pictures.Rect
	pictures, offMap := &g.pictures, backdrop.OffMap
	if g.isShaded {
		pictures, offMap = &g.shaded, g.shade.On(offMap)
	}
	if area != frame.Rect {
		raster.Fill(frame, frame.Rect, offMap)
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		to, from := raster.Row(frame, area, y), raster.Row(pictures, ring, y%ring.Dy())
		copied := copy(to, from[4*(area.Min.X%ring.Dx()):])
		copy(to[copied:], from) // the part that has wrapped round
	}
}

func (s Scale) pixelsOf(chunks protocol.Rect) image.Rectangle {
	side := int(s)
	return image.Rect(int(chunks.Min.X)*side, int(chunks.Min.Y)*side, int(chunks.Max.X)*side, int(chunks.Max.Y)*side)
}
