package backdrop

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

var siteDust = raster.Of(color.NRGBA{0xc8, 0x9c, 0x68, 0x98})

func (p *Painter) isLot(b *protocol.Outline) bool {
	return !b.Site && p.catalog.Kinds[b.Kind].Zone != protocol.NoZone
}

func (p *Painter) isRoom(b *protocol.Outline) bool {
	return !b.Site && p.catalog.Kinds[b.Kind].Shape == protocol.ShapeRoom
}

func (p *Painter) paintBuilding(b *protocol.Outline) {
	switch kind := p.art.Turned(&p.catalog.Kinds[b.Kind], b.Facing); {
	case b.Reason == protocol.Ruined:
		p.art.DrawRuin(kind, b, p.stand)
	case b.Site:
		p.paintSite(b, kind)
	case kind.Shape == protocol.ShapeField:
		p.put(p.GuessedCrop(b, p.look), b.Area.Min)
	case p.art.OpenRoom(kind):
		p.paintOpenRoomFacing(b.Area, b.Facing, kind)
	default:
		p.paintBody(b)
	}
	p.paintWindows(b)
}

// GuessedCrop returns the frame that Distant shows on a field, as an outline does not say how far the crop
// has grown. A working field has young crops, which look closest to any stage, and an idle one is bare.
func (p *Painter) GuessedCrop(b *protocol.Outline, look climate.Look) *ebiten.Image {
	growth := protocol.Permille(0)
	if b.Reason == protocol.OK {
		growth = protocol.Full/4 + protocol.Permille(sprites.TileHash(b.Area.Min)%int(protocol.Full/2))
	}
	return p.art.Crop(p.art.Turned(&p.catalog.Kinds[b.Kind], b.Facing), b.Reason, growth, look)
}

func (p *Painter) paintBody(b *protocol.Outline) {
	p.stand(p.art.Outside(&p.catalog.Kinds[b.Kind], b, p.look), b.Area)
}

// paintSite shows a faint plan behind a scaffold, as an outline does not say how far the work has got.
func (p *Painter) paintSite(b *protocol.Outline, kind *protocol.Kind) {
	for t := range b.Area.Tiles() {
		p.put(p.art.Named("site_plot").Frame(sprites.Sides(t, b.Area.Contains)), t)
	}
	if max(kind.Size, kind.Depth) == 1 {
		return
	}
	p.within(b.Area, func() { p.stand(p.art.Look(kind, b, sprites.Body), b.Area) })
	raster.Tint(&p.picture, p.pixels(b.Area), siteDust)
	for x := b.Area.Min.X; x < b.Area.Max.X; x++ {
		p.put(p.art.Scaffold(x, b.Area), protocol.Tile{X: x, Y: b.Area.Max.Y - 1})
	}
}

// paintOpenRoom is for tiles too small to show where the door is.
func (p *Painter) paintOpenRoom(area protocol.Rect, kind *protocol.Kind) {
	p.paintOpenRoomFacing(area, protocol.South, kind)
}

func (p *Painter) paintOpenRoomFacing(area protocol.Rect, facing protocol.Facing, kind *protocol.Kind) {
	if inside, _ := p.art.Interior(kind, facing, p.look); inside.Floor != nil && inside.Fittings != nil {
		p.put(inside.Floor, area.Min)
		p.put(inside.Walls, area.Min)
		p.put(inside.Fittings, area.Min)
		return
	}
	for t := range area.Tiles() {
		if wall := p.art.RoomWall(area, t, p.look); wall != nil {
			p.put(wall, t)
		} else {
			p.put(p.art.Icon("room_floor"), t)
		}
	}
	p.put(p.art.Icon(kind.Name), area.Grow(-1).Min)
}
