package backdrop

import (
	"image/color"

	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// tintedTile is the largest tile, in pixels, at which every lot and field shrinks
// to much the same brown, and needs colours to tell it apart.
const tintedTile = 4

var (
	roofs = [protocol.ZoneCount][3]raster.Colour{
		protocol.Residential: {raster.RGB(0xd65a3e), raster.RGB(0xe4744a), raster.RGB(0xc44c3a)},
		protocol.Commercial:  {raster.RGB(0x4f84d4), raster.RGB(0x6ca0e4), raster.RGB(0x5c90d8)},
		protocol.Industrial:  {raster.RGB(0x8c86a0), raster.RGB(0xa09aae), raster.RGB(0x827c94)},
	}
	fronts = [protocol.ZoneCount]raster.Colour{
		protocol.Residential: raster.RGB(0xe0bc8c), protocol.Commercial: raster.RGB(0xc8dce4), protocol.Industrial: raster.RGB(0x786470),
	}
	crops    = [...]raster.Colour{raster.RGB(0xe0b440), raster.RGB(0xa8bc50), raster.RGB(0xd0b848), raster.RGB(0x84b04c)}
	garden   = raster.RGB(0x38a058)
	marble   = raster.RGB(0xfff7e4)
	shadow   = raster.Of(color.NRGBA{0x20, 0x18, 0x30, 0x50})
	siteDust = raster.Of(color.NRGBA{0xc8, 0x9c, 0x68, 0x98})
)

// soot is the colour of a ruin from afar.
const soot raster.Colour = 0xff1c1418

func (p *Painter) isLot(b *protocol.Outline) bool {
	return !b.Site && p.catalog.Kinds[b.Kind].Zone != protocol.NoZone
}

func (p *Painter) isRoom(b *protocol.Outline) bool {
	return !b.Site && p.catalog.Kinds[b.Kind].Shape == protocol.ShapeRoom
}

func (p *Painter) paintBuilding(b *protocol.Outline) {
	switch kind := &p.catalog.Kinds[b.Kind]; {
	case b.Reason == protocol.Ruined:
		p.paintRuin(b, kind)
	case b.Site:
		p.paintSite(b, kind)
	case kind.Zone != protocol.NoZone:
		p.paintBody(b)
		if p.tile <= tintedTile && b.State == protocol.Developed {
			p.colourLot(b, kind.Zone)
		}
	case kind.Shape == protocol.ShapeField:
		// An outline does not say how far the crop has grown. A working field is shown with young
		// crops, which look closest to any stage, and an idle one is shown bare.
		growth := protocol.Permille(0)
		if b.Reason == protocol.OK {
			growth = protocol.Full/4 + protocol.Permille(sprites.TileHash(b.Area.Min)%int(protocol.Full/2))
		}
		p.put(p.art.Crop(kind, b.Reason, growth, p.look), b.Area.Min)
		if p.tile <= tintedTile {
			raster.Tint(&p.picture, p.pixels(b.Area), p.cropColour(b, kind).Faded(p.tintStrength()))
		}
	case p.art.OpenRoom(kind):
		p.paintOpenRoom(b.Area, kind)
	default:
		p.paintBody(b)
	}
	p.paintWindows(b)
}

func (p *Painter) paintBody(b *protocol.Outline) {
	p.stand(p.art.Outside(&p.catalog.Kinds[b.Kind], b, p.look), b.Area)
}

func (p *Painter) paintRuin(b *protocol.Outline, kind *protocol.Kind) {
	p.art.DrawRuin(kind, b, p.stand)
	if p.tile <= tintedTile {
		raster.Tint(&p.picture, p.pixels(b.Area), soot.Faded(p.tintStrength()))
	}
}

// cropColour returns the colour of a field from afar.
func (p *Painter) cropColour(b *protocol.Outline, kind *protocol.Kind) raster.Colour {
	if sprites.IsGarden(kind) {
		return p.look.Whitened(garden)
	}
	colour := crops[sprites.TileHash(b.Area.Min)%len(crops)]
	if !kind.Seasonal || p.look.Phase == climate.Seasonless {
		return colour
	}
	return seasonalCrop(p.look).Towards(colour, 0x28)
}

// seasonalCrop returns the colour of a field that follows the seasons.
func seasonalCrop(look climate.Look) raster.Colour {
	byStage := [...]raster.Colour{raster.RGB(0x9c8068), raster.RGB(0x98904c), raster.RGB(0x58a040), raster.RGB(0xecb838)}
	return look.Whitened(look.Field().Colour(byStage[int(look.Growth())*len(byStage)/int(protocol.Full+1)]))
}

// paintSite shows a faint plan behind a scaffold, as an outline does not say how far the work has got.
func (p *Painter) paintSite(b *protocol.Outline, kind *protocol.Kind) {
	for t := range b.Area.Tiles() {
		p.put(p.art.Named("site_plot").Frame(sprites.Sides(t, b.Area.Contains)), t)
	}
	if kind.Size == 1 {
		return
	}
	p.within(b.Area, func() { p.stand(p.art.Look(kind, b, sprites.Body), b.Area) })
	raster.Tint(&p.picture, p.pixels(b.Area), siteDust)
	for x := b.Area.Min.X; x < b.Area.Max.X; x++ {
		p.put(p.art.Scaffold(x, b.Area), protocol.Tile{X: x, Y: b.Area.Max.Y - 1})
	}
}

func (p *Painter) paintOpenRoom(area protocol.Rect, kind *protocol.Kind) {
	for t := range area.Tiles() {
		if wall := p.art.RoomWall(area, t, p.look); wall != nil {
			p.put(wall, t)
		} else {
			p.put(p.art.Icon("room_floor"), t)
		}
	}
	p.put(p.art.Icon(kind.Name), area.Grow(-1).Min)
}

// tintStrength returns the tint's opacity, which is lower at zooms where more of the art can be
// seen.
func (p *Painter) tintStrength() uint8 { return uint8(0xe0 - 0x20*p.tile) }

// colourLot gives a lot a roof, a front and a shaded side. The higher its level,
// the less of its garden shows through. A tall one is mostly front, so that a town's centre stands out pale.
func (p *Painter) colourLot(b *protocol.Outline, zone protocol.Zone) {
	whole, opacity := p.pixels(b.Area), uint8(int(p.tintStrength())*(3+int(min(b.Level, protocol.TopLevel)))/5)
	roof, front, side := whole, whole, whole
	frontColour := fronts[zone].Faded(opacity / 2)
	roof.Max.Y -= p.tile
	if b.Level > protocol.TopLevel {
		roof.Max.Y = whole.Min.Y + max(whole.Dy()/int(2*(b.Level-protocol.TopLevel)+1), 1)
		frontColour = fronts[zone].Towards(marble, 0x50*uint8(b.Level-protocol.TopLevel)).Faded(opacity / 4 * 3)
	}
	front.Min.Y, side.Min.X = roof.Max.Y, whole.Max.X-1
	raster.Tint(&p.picture, roof, p.look.Whitened(roofs[zone][sprites.TileHash(b.Area.Min)%len(roofs[zone])]).Faded(opacity))
	raster.Tint(&p.picture, front, frontColour)
	raster.Tint(&p.picture, side, shadow)
}
