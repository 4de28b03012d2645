package backdrop

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

var planShadow, towerFront = raster.RGB(0x282040), raster.RGB(0xf8e8d0)

// paintPlot paints what lies flat on the ground: a field, a site, a ruin, or the yard of a lot.
func (p *plan) paintPlot(b *protocol.Outline) {
	painter, kind := p.painter, p.kindOf(b)
	whole := painter.pixels(b.Area)
	if !whole.Overlaps(painter.picture.Rect) {
		return
	}
	switch {
	case b.Reason == protocol.Ruined:
		raster.Tint(&painter.picture, whole, ruinColour.Faded(0xd8))
	case b.Site:
		raster.Tint(&painter.picture, whole, vacantColour.Faded(0xb0))
		if painter.tile > 1 && kind.Size > 1 {
			p.paintLikeness(painter.art.Look(kind, b, sprites.Body), b.Area, vacantColour, 0xb0)
		}
	case kind.Shape == protocol.ShapeField:
		p.paintField(b, kind)
	case kind.Zone != protocol.NoZone && storeys(kind, b) == 0:
		raster.Tint(&painter.picture, whole, useColour(coverOf(kind), 1, painter.look).Faded(0x60))
	case kind.Zone != protocol.NoZone:
		raster.Tint(&painter.picture, whole, colourOf(kind, b, painter.look).Faded(uint8(min(0x30+0x40*int(b.Level), 0xff))))
	}
}

func (p *plan) paintField(b *protocol.Outline, kind *protocol.Kind) {
	painter := p.painter
	whole, colour := painter.pixels(b.Area), fieldColour(kind, b.Area.Min, painter.look)
	// An outline does not say how far the crop has grown, so it is taken to be well on its way.
	crop := painter.art.Crop(kind, b.Reason, protocol.Full*2/3, painter.look)
	if small := painter.art.Miniature(crop, 1); small != nil {
		colour = colour.Towards(cmp.Or(raster.Mean(small, small.Rect), colour), uint8(0x14*(painter.tile-1)))
	}
	raster.Fill(&painter.picture, whole, colour)
	switch {
	case painter.tile < planTile:
	case sprites.IsGarden(kind):
		p.paintLikeness(crop, b.Area, colour, 0x40)
	default:
		raster.BlitTinted(&painter.picture, whole.Min, painter.art.Miniature(crop, painter.tile), colour, 0x98)
		raster.Tint(&painter.picture, image.Rect(whole.Max.X-1, whole.Min.Y, whole.Max.X, whole.Max.Y), planShadow.Faded(0x18))
	}
}

// paintShadow shades the ground to the south-east of a lot that is painted as a block, as far as it is tall.
func (p *plan) paintShadow(b *protocol.Outline, chunk protocol.Rect) {
	painter := p.painter
	length := (storeys(p.kindOf(b), b)*painter.tile + 1) / 4
	if length == 0 || painter.tile == planTile || p.kindOf(b).Zone == protocol.NoZone {
		return
	}
	cast := painter.pixels(b.Area).Add(image.Pt(length, (length+1)/2))
	raster.Tint(&painter.picture, cast.Intersect(painter.pixels(chunk)), planShadow.Faded(uint8(0x10+0x0c*painter.tile)))
}

// paintBuilding paints what stands up from the ground. The further out the view, the less it keeps of
// the building's own looks, and the more it takes the colour of its use.
func (p *plan) paintBuilding(b *protocol.Outline) {
	painter, kind := p.painter, p.kindOf(b)
	if storeys(kind, b) == 0 {
		return
	}
	colour := colourOf(kind, b, painter.look)
	if kind.Zone != protocol.NoZone && painter.tile < planTile {
		p.paintBlock(b, colour)
		return
	}
	frame := painter.art.Outside(kind, b, painter.look)
	switch {
	case painter.tile > 1 && painter.art.OpenRoom(kind):
		painter.paintOpenRoom(b.Area, kind)
		raster.Tint(&painter.picture, painter.pixels(b.Area), colour.Faded(uint8(0xff/painter.tile)))
	case frame == nil || painter.art.OpenRoom(kind):
		raster.Fill(&painter.picture, painter.pixels(b.Area), colour)
	case painter.tile == planTile:
		// Its shadow parts it from the building behind, as its outline does from near by.
		raster.Blit(&painter.picture, painter.placed(frame, b.Area), painter.art.Shadow(painter.art.Look(kind, b, sprites.Body), painter.tile))
		p.paintLikeness(frame, b.Area, colour, 0x40)
	default:
		p.paintLikeness(frame, b.Area, colour, uint8(0xb0/painter.tile))
	}
	if painter.Lamps && painter.tile == planTile {
		p.lightWindows(b)
	}
}

// paintBlock paints a lot as a roof and a front.
func (p *plan) paintBlock(b *protocol.Outline, colour raster.Colour) {
	painter := p.painter
	roof := painter.pixels(b.Area)
	if b.Level == 1 { // It is a cottage in a garden.
		roof = roof.Inset(1)
	}
	if painter.tile == 1 {
		raster.Fill(&painter.picture, roof, colour)
		return
	}
	// It has a hint of its own roof, which is taken without snow, as that would hide the colour.
	own := painter.art.RoofColour(painter.art.Outside(p.kindOf(b), b, climate.Look{}))
	front, frontColour, sideShade := roof, planShadow.Faded(0x28), uint8(0x14)
	front.Min.Y = roof.Max.Y - (1+int(b.Level))/2
	if rise := int(b.Level) - int(protocol.TopLevel); rise > 0 { // A tower is mostly a pale front.
		roof.Min.Y -= 2 * rise
		front.Min.Y, frontColour, sideShade = roof.Min.Y+3, towerFront.Faded(0x80), 0x50
	}
	side := roof
	side.Min.X = roof.Max.X - 1
	raster.Fill(&painter.picture, roof, colour.Towards(cmp.Or(own, colour), 0x48))
	raster.Tint(&painter.picture, front, frontColour)
	raster.Tint(&painter.picture, side, planShadow.Faded(sideShade))
}

// paintLikeness paints a simplified frame on a footprint, moved a share, out of 255, of the way to a colour.
func (p *plan) paintLikeness(frame *ebiten.Image, footprint protocol.Rect, colour raster.Colour, share uint8) {
	painter := p.painter
	raster.BlitTinted(&painter.picture, painter.placed(frame, footprint), painter.art.Simplified(frame, painter.tile), colour, share)
}
