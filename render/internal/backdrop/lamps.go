package backdrop

import (
	"image"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// glowReach is how many tiles from a building its light can fall.
const glowReach = 3

// eachLamp visits once each building whose light may fall in a chunk.
func (p *Painter) eachLamp(s *protocol.Snapshot, chunk protocol.Tile, visit func(*protocol.Outline)) {
	if !p.Lamps {
		return
	}
	reach := s.Terrain.Chunk(s.Terrain.ChunkIndex(chunk)).Grow(glowReach)
	eachNear(s, chunk, func(b *protocol.Outline) {
		if !b.Area.Intersect(reach).Empty() && sprites.IsLit(&p.catalog.Kinds[b.Kind], b) {
			visit(b)
		}
	})
}

// paintGlow lights the ground in front of a building that has windows.
func (p *Painter) paintGlow(b *protocol.Outline) {
	glow := p.art.Miniature(p.art.Icon("glow"), p.tile)
	if glow == nil || p.art.Look(&p.catalog.Kinds[b.Kind], b, sprites.Lights) == nil {
		return
	}
	whole := p.pixels(b.Area)
	front := image.Pt((whole.Min.X+whole.Max.X)/2, whole.Max.Y-p.tile/4)
	raster.BlitLight(&p.picture, front.Sub(glow.Rect.Size().Div(2)), glow)
}

// paintWindows lights a building that has been painted.
func (p *Painter) paintWindows(b *protocol.Outline) {
	kind := &p.catalog.Kinds[b.Kind]
	if !p.Lamps || !sprites.IsLit(kind, b) {
		return
	}
	if lights := p.art.Look(kind, b, sprites.Lights); lights != nil {
		raster.BlitLight(&p.picture, p.placed(lights, b.Area), p.art.Miniature(lights, p.tile))
	}
}
