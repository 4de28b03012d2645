package backdrop

import (
	"image"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// glowReach is how many tiles from a building its light can fall.
const glowReach = 3

var lamplight = raster.RGB(0xffc860)

// LampStamp returns a number that changes whenever the lamplight in a distant
// chunk may, or what reaches into it from its neighbours, beyond what DistantStamp covers.
func (p *Painter) LampStamp(s *protocol.Snapshot, chunk protocol.Tile, tile int) (stamp uint64) {
	if tile > tintedTile || p.Lamps && tile > flatTile {
		for near := range around(&s.Terrain, chunk).Tiles() {
			stamp += 2 * uint64(s.Blocks[s.Terrain.ChunkIndex(near)].Revision)
		}
	}
	if p.Lamps && (tile > flatTile || len(s.Blocks[s.Terrain.ChunkIndex(chunk)].Outlines) > 0) {
		stamp++
	}
	return stamp
}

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
	lights := p.art.Look(kind, b, sprites.Lights)
	if lights == nil {
		return
	}
	shine := func() { raster.BlitLight(&p.picture, p.placed(lights, b.Area), p.art.Miniature(lights, p.tile)) }
	if p.tile > tintedTile {
		shine()
		return
	}
	if p.tile > flatTile {
		p.within(b.Area, shine)
	}
	// At this size the windows blur away, so a few bright pixels stand for them.
	whole, random := p.pixels(b.Area), sprites.TileHash(b.Area.Min)
	side := whole.Dx()
	for range min(1+int(b.Level), p.tile) {
		raster.DotLight(&p.picture, whole.Min.Add(image.Pt(random%side, side-1-random/side%(side/2+1))), lamplight)
		random /= side * 3
	}
}
