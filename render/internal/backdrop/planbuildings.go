package backdrop

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

var planShadow = raster.RGB(0x282040)

// paintPlot paints what lies flat on the ground: a field, a site, a ruin, or the yard of a lot.
func (p *Plan) paintPlot(b *protocol.Outline) {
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
		if painter.tile > 1 {
			p.paintUnfinished(b, kind)
		}
	case kind.Shape == protocol.ShapeField:
		p.paintField(b, kind)
	case kind.Zone != protocol.NoZone && storeys(kind, b) == 0:
		raster.Tint(&painter.picture, whole, useColour(coverOf(kind), 1, painter.look).Faded(0x60))
	case kind.Zone != protocol.NoZone:
		raster.Tint(&painter.picture, whole, colourOf(kind, b, painter.look).Faded(uint8(min(0x30+0x40*int(b.Level), 0xff))))
	}
}

// paintUnfinished shows a faint likeness of what a site will be.
func (p *Plan) paintUnfinished(b *protocol.Outline, kind *protocol.Kind) {
	if picture := p.painter.art.Simplified(p.frameOf(b, sprites.Body), p.painter.tile); picture != nil && kind.Size > 1 {
		raster.BlitTinted(&p.painter.picture, p.cornerOf(b, picture), picture, vacantColour, 0xb0)
	}
}

func (p *Plan) paintField(b *protocol.Outline, kind *protocol.Kind) {
	painter := p.painter
	whole, colour := painter.pixels(b.Area), fieldColour(kind, b.Area.Min, painter.look)
	// An outline does not say how far the crop has grown, so it is taken to be well on its way.
	crop := painter.art.Crop(kind, b.Reason, protocol.Full*2/3, painter.look)
	if small := painter.art.Miniature(crop, 1); small != nil {
		colour = colour.Towards(cmp.Or(raster.Mean(small, small.Rect), colour), uint8(0x28*(painter.tile-1)))
	}
	raster.Fill(&painter.picture, whole, colour)
	switch {
	case painter.tile < PlanTile:
	case sprites.IsGarden(kind):
		picture := painter.art.Simplified(crop, painter.tile)
		if picture != nil {
			raster.BlitTinted(&painter.picture, p.cornerOf(b, picture), picture, colour, 0x40)
		}
	default:
		for y := whole.Min.Y + painter.tile - 1; y < whole.Max.Y; y += painter.tile {
			raster.Tint(&painter.picture, image.Rect(whole.Min.X, y, whole.Max.X, y+1), planShadow.Faded(0x18))
		}
	}
}

// paintShadow shades the ground to the south-east of a building, as far as it is tall.
func (p *Plan) paintShadow(b *protocol.Outline, chunk protocol.Rect) {
	painter := p.painter
	length := (storeys(p.kindOf(b), b)*painter.tile + 1) / 4
	if length == 0 || p.kindOf(b).Zone == protocol.NoZone {
		return
	}
	cast := painter.pixels(b.Area).Add(image.Pt(length, (length+1)/2))
	raster.Tint(&painter.picture, cast.Intersect(painter.pixels(chunk)), planShadow.Faded(uint8(0x10+0x0c*painter.tile)))
}

// paintBuilding paints what stands up from the ground. The further out the view, the less it keeps of
// the building's own looks, and the more it takes the colour of its use.
func (p *Plan) paintBuilding(b *protocol.Outline) {
	painter, kind := p.painter, p.kindOf(b)
	if storeys(kind, b) == 0 {
		return
	}
	colour := colourOf(kind, b, painter.look)
	picture := painter.art.Simplified(p.frameOf(b, sprites.Body), painter.tile)
	switch {
	case painter.tile > 1 && painter.art.OpenRoom(kind):
		painter.paintOpenRoom(b.Area, kind)
		raster.Tint(&painter.picture, painter.pixels(b.Area), colour.Faded(uint8(0xff/painter.tile)))
	case picture == nil:
		raster.Fill(&painter.picture, painter.pixels(b.Area), colour)
	case kind.Zone == protocol.NoZone:
		raster.BlitTinted(&painter.picture, p.cornerOf(b, picture), picture, colour, uint8(0xc8/painter.tile)-0x20)
	case painter.tile == PlanTile:
		raster.BlitTinted(&painter.picture, p.cornerOf(b, picture), picture, colour, 0x58)
	default:
		p.paintBlock(b, colour.Towards(raster.Mean(picture, picture.Rect), uint8(0x20*painter.tile)))
	}
	if painter.Lamps && painter.tile == PlanTile {
		p.lightWindows(b)
	}
}

// paintBlock paints a lot as a roof and a front, which hide no street.
func (p *Plan) paintBlock(b *protocol.Outline, colour raster.Colour) {
	painter := p.painter
	roof := painter.pixels(b.Area)
	if b.Level == 1 { // It is a cottage in a garden.
		roof = roof.Inset(1)
	}
	raster.Fill(&painter.picture, roof, colour)
	if painter.tile == 1 {
		return
	}
	front, side := roof, roof
	front.Min.Y, side.Min.X = roof.Max.Y-(1+int(b.Level))/2, roof.Max.X-1
	raster.Tint(&painter.picture, front, planShadow.Faded(0x28))
	raster.Tint(&painter.picture, side, planShadow.Faded(0x14))
}

// frameOf returns a layer of a building as it is seen from near by.
func (p *Plan) frameOf(b *protocol.Outline, layer sprites.Layer) *ebiten.Image {
	frame := p.painter.art.Look(p.kindOf(b), b, layer)
	if layer != sprites.Body {
		return frame
	}
	return p.painter.art.Treated(frame, p.painter.look.Roofs())
}

// cornerOf returns where a picture of a building goes.
func (p *Plan) cornerOf(b *protocol.Outline, picture *image.RGBA) image.Point {
	whole := p.painter.pixels(b.Area)
	return image.Pt((whole.Min.X+whole.Max.X-picture.Rect.Dx())/2, whole.Max.Y-picture.Rect.Dy())
}
