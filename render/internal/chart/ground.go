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
	shrunk   image.RGBA
}

// layout is what all the pictures depend on.
type layout struct {
	screen  image.Point
	scale   Scale
	overlay protocol.Overlay
}

// update paints the chunks that are new on screen, or have changed.
func (g *ground) update(s *protocol.Snapshot, viewport Viewport, chunks protocol.Rect) {
	side := int(viewport.Scale)
	if now := (layout{viewport.Area.Size(), viewport.Scale, viewport.Overlay}); now != g.layout {
		g.layout, g.ring = now, backdrop.NewRing(now.screen, side, &s.Terrain)
		raster.Reframe(&g.pictures, image.Rectangle{Max: g.ring.Size().Mul(side)})
	}
	g.painter.Lamps = viewport.Lamps
	g.ring.BeginFrame(climate.Of(&s.Stats), viewport.Scale.tile())
	for chunk := range chunks.Tiles() {
		if slot, stale := g.ring.Claim(chunk, g.stamp(s, chunk)); stale {
			picture, to := g.paint(s, chunk), image.Rect(0, 0, side, side).Add(slot.Mul(side))
			for y := range side {
				copy(raster.Row(&g.pictures, to, to.Min.Y+y), raster.Row(picture, picture.Rect, picture.Rect.Min.Y+y))
			}
		}
	}
}

// stamp returns a number that changes whenever a chunk's picture would.
func (g *ground) stamp(s *protocol.Snapshot, chunk protocol.Tile) uint64 {
	const spread = 0x9e3779b97f4a7c15 // so that changes to the two parts do not cancel
	stamp := g.painter.DistantStamp(s, chunk, g.layout.scale.tile())
	if g.layout.overlay != protocol.NoOverlay {
		stamp += spread * uint64(s.Blocks[s.Terrain.ChunkIndex(chunk)].Revision)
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
	g.tints.Picture.Paint(&g.tints.Raster, area, side)
	raster.Blit(picture, g.tints.Picture.Rect.Min, &g.tints.Picture.RGBA)
}

// copyTo fills a frame with its chunks, which are up to date.
func (g *ground) copyTo(frame *image.RGBA, chunks protocol.Rect) {
	area, ring := g.layout.scale.pixelsOf(chunks).Intersect(frame.Rect), g.pictures.Rect
	if area != frame.Rect {
		raster.Fill(frame, frame.Rect, backdrop.OffMap)
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		to, from := raster.Row(frame, area, y), raster.Row(&g.pictures, ring, y%ring.Dy())
		copied := copy(to, from[4*(area.Min.X%ring.Dx()):])
		copy(to[copied:], from) // the part that has wrapped round
	}
}

func (s Scale) pixelsOf(chunks protocol.Rect) image.Rectangle {
	side := int(s)
	return image.Rect(int(chunks.Min.X)*side, int(chunks.Min.Y)*side, int(chunks.Max.X)*side, int(chunks.Max.Y)*side)
}
