package backdrop

import (
	"cmp"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// SeeThrough is the opacity, out of 255, of the part of a building that would hide what the player is working on.
const SeeThrough = 0x48

// reachOf returns the tiles from which a building, its shadow or its light may reach into an area.
func reachOf(area protocol.Rect) protocol.Rect {
	reach := area.Grow(max(glowReach+lampSupply, sprites.MaxShadow+sprites.MaxOverhang))
	reach.Max.Y = max(reach.Max.Y, area.Max.Y+sprites.MaxRise)
	return reach
}

// eachNear visits once each building that may show in a chunk.
func eachNear(s *protocol.Snapshot, chunk protocol.Tile, visit func(*protocol.Outline)) {
	reach := reachOf(s.Terrain.Chunk(s.Terrain.ChunkIndex(chunk)))
	for near := range around(&s.Terrain, chunk).Tiles() {
		index := s.Terrain.ChunkIndex(near)
		area, outlines := s.Terrain.Chunk(index), s.Blocks[index].Outlines
		for i := range outlines {
			if b := &outlines[i]; area.Contains(b.Area.Min) && !b.Area.Intersect(reach).Empty() {
				visit(b)
			}
		}
	}
}

// gather lists the buildings that may show in a chunk, from the back to the front. In a row they go
// from east to west, so that each casts its shadow on the one before.
func (p *Painter) gather(s *protocol.Snapshot, chunk protocol.Tile) {
	p.nearby = p.nearby[:0]
	eachNear(s, chunk, func(b *protocol.Outline) { p.nearby = append(p.nearby, b) })
	slices.SortFunc(p.nearby, func(a, b *protocol.Outline) int {
		return cmp.Or(cmp.Compare(a.Area.Max.Y, b.Area.Max.Y), cmp.Compare(b.Area.Min.X, a.Area.Min.X))
	})
}

// paintUprights paints the trees, street lamps and buildings that show in a chunk, from the back to the front.
func (p *Painter) paintUprights(s *protocol.Snapshot, chunk protocol.Tile) {
	p.gather(s, chunk)
	area := s.Terrain.Chunk(s.Terrain.ChunkIndex(chunk)).Grow(treeReach)
	p.paintLampGlows(&s.Terrain, area)
	waiting := p.nearby
	paintUpTo := func(row int32) {
		for ; len(waiting) > 0 && waiting[0].Area.Max.Y-1 <= row; waiting = waiting[1:] {
			if b := waiting[0]; p.isNear() && !p.isLot(b) { // Only its shadow is here, and that need not move.
				p.art.AtRest(func() { p.paintWithShadow(b) })
			} else {
				p.paintWithShadow(b)
			}
		}
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		paintUpTo(y)
		row := area
		row.Min.Y, row.Max.Y = y, y+1
		p.paintTrees(&s.Terrain, row)
		p.paintStreetLamps(&s.Terrain, row)
	}
	paintUpTo(s.Terrain.Height)
}

func (p *Painter) isNear() bool { return p.tile >= sprites.TileSize }

// recordsDepths is false while a chunk is painted again with detail.
func (p *Painter) recordsDepths() bool { return p.tile == sprites.TileSize }

func (p *Painter) paintWithShadow(b *protocol.Outline) {
	kind := &p.catalog.Kinds[b.Kind]
	var body *ebiten.Image
	if !b.Site && b.Reason != protocol.Ruined && kind.Shape != protocol.ShapeField && (!p.isLot(b) || b.State == protocol.Developed || b.State == protocol.Abandoned) {
		body = p.art.Look(kind, b, sprites.Body)
	}
	at := p.placed(body, b.Area)
	raster.Blit(&p.picture, at, p.art.Shadow(body, p.tile))
	switch {
	case !p.isNear():
		p.paintBuilding(b)
		return
	case body == nil && p.isLot(b) && b.Reason != protocol.Ruined:
		p.paintBody(b)
	case p.isSeeThrough(b):
		p.paintSeeThrough(b)
		return
	case body != nil && p.isLot(b):
		p.paintBody(b)
		p.paintWindows(b)
	}
	if body != nil && kind.Shape != protocol.ShapeRoom && p.recordsDepths() { // A roof is drawn over the people, as it can be lifted.
		p.depths.record(p.art.Miniature(body, p.tile), at, b.Area.Max.Y-1, p.pixels(b.Area))
	}
}

func (p *Painter) isSeeThrough(b *protocol.Outline) bool {
	if p.Revealed.Empty() || b.Site || b.Reason == protocol.Ruined {
		return false
	}
	return p.art.Hides(p.art.Look(&p.catalog.Kinds[b.Kind], b, sprites.Body), b.Area, p.Revealed)
}

// paintSeeThrough paints a lot that is faint above its footprint. Other buildings are not part of a near chunk.
func (p *Painter) paintSeeThrough(b *protocol.Outline) {
	if !p.isLot(b) {
		return
	}
	body := p.art.Outside(&p.catalog.Kinds[b.Kind], b, p.look)
	corner, whole := p.placed(body, b.Area), p.art.Miniature(body, p.tile)
	var top image.RGBA
	raster.Copy(&top, whole, image.Rect(0, 0, whole.Rect.Dx(), p.corner(b.Area.Min).Y-corner.Y))
	raster.Dim(&top, raster.Shade{}, SeeThrough)
	raster.Blit(&p.picture, corner, &top)
	p.within(b.Area, func() {
		p.paintBody(b)
		p.paintWindows(b)
	})
}

// within calls paint with the picture cut down to an area.
func (p *Painter) within(area protocol.Rect, paint func()) {
	whole := p.picture
	p.picture = *whole.SubImage(p.pixels(area)).(*image.RGBA)
	paint()
	p.picture = whole
}

// placed returns where in the picture the corner of a frame is when it stands on a footprint.
func (p *Painter) placed(frame *ebiten.Image, footprint protocol.Rect) image.Point {
	offset := p.art.Placed(frame, footprint).Min.Sub(sprites.Pixels(footprint).Min)
	return p.corner(footprint.Min).Add(offset.Mul(p.tile).Div(sprites.TileSize))
}

// stand paints a frame on a footprint.
func (p *Painter) stand(frame *ebiten.Image, footprint protocol.Rect) {
	raster.Blit(&p.picture, p.placed(frame, footprint), p.art.Miniature(frame, p.tile))
}

// plant paints a tree or a post on a tile, shifted by some pixels of the art. It hides what is behind it.
func (p *Painter) plant(frame *ebiten.Image, tile protocol.Tile, shift image.Point) {
	picture := p.art.Miniature(frame, p.tile)
	if picture == nil {
		return
	}
	at := p.planted(frame, tile, shift)
	raster.Blit(&p.picture, at, picture)
	if p.recordsDepths() {
		p.depths.record(picture, at, tile.Y, image.Rectangle{})
	}
}

func (p *Painter) planted(frame *ebiten.Image, tile protocol.Tile, shift image.Point) image.Point {
	return p.placed(frame, protocol.Square(tile, 1)).Add(shift.Mul(p.tile).Div(sprites.TileSize))
}
