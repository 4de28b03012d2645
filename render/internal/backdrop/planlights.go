package backdrop

import (
	"image"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

var (
	hazeLight   = raster.RGB(0xe88438)
	streetLight = raster.RGB(0xffac48)
	centreLight = raster.RGB(0xffe8a8)
	windowLight = raster.RGB(0xffd878)
)

// lightStreets lights the roads in and around a town that has power, and lays their haze on what is between.
func (p *plan) lightStreets(t *protocol.Terrain, area protocol.Rect) {
	if p.town.all().powered() == 0 {
		return
	}
	for tile := range area.Tiles() {
		ground := t.At(tile)
		if ground != protocol.Avenue && ground != protocol.Bridge && p.town.within(tile, planMargin).powered() == 0 {
			continue
		}
		supply := p.town.supplyAt(tile)
		density := min(0xff*p.town.within(tile, neighbourhood).poweredStoreys()/(neighbourhoodTiles*3), 0xff)
		switch {
		case !ground.IsRoad():
			raster.Glow(&p.painter.picture, p.painter.pixels(protocol.Square(tile, 1)), hazeLight, uint8(density*supply/0xff/8))
		case ground != protocol.Road:
			p.lightRoad(tile, streetLight.Towards(centreLight, uint8(0xe0/p.painter.tile)), min(0xa8+density/2, 0xff)*supply/0xff)
		default:
			// The taller the neighbourhood, the brighter and whiter its streets, and no two are quite alike.
			density = min(density*patches().at(int(tile.X)/2+90, int(tile.Y)/2)/0x88, 0xff)
			outskirts := min(p.town.within(tile, planMargin).powered(), 0x50)
			p.lightRoad(tile, streetLight.Towards(centreLight, uint8(density*density/0xff)), (outskirts+density*5/8)*supply/0xff)
		}
	}
}

// lightRoad lights a tile of road. Where there is room, a row of lamps shows on it.
func (p *plan) lightRoad(tile protocol.Tile, colour raster.Colour, strength int) {
	const lampSpacing = 3 // tiles
	painter := p.painter
	square := painter.pixels(protocol.Square(tile, 1))
	raster.Glow(&painter.picture, square, colour, uint8(strength*4/(3+painter.tile)))
	if painter.tile > 1 && (tile.X+tile.Y)%lampSpacing == 0 {
		lamp := image.Rect(0, 0, painter.tile/2, painter.tile/2).Add(square.Min).Add(image.Pt(painter.tile/4, painter.tile/4))
		raster.Glow(&painter.picture, lamp, centreLight, uint8(min(3*strength/2, 0xff)))
	}
}

// lightWindows lights a few of the pixels where a building has windows, as all of them would blur into one.
func (p *plan) lightWindows(b *protocol.Outline) {
	painter := p.painter
	frame := painter.art.Look(p.kindOf(b), b, sprites.Lights)
	lights := painter.art.Miniature(frame, painter.tile)
	if lights == nil || !sprites.IsLit(p.kindOf(b), b) {
		return
	}
	corner := painter.placed(frame, b.Area)
	for y := range lights.Rect.Dy() {
		for x := range lights.Rect.Dx() {
			at, share := corner.Add(image.Pt(x, y)), int(raster.At(lights, x, y)>>24)
			if share > 0 && sprites.TileHash(protocol.Tile{X: int32(at.X), Y: int32(at.Y)})&0x1ff < share {
				raster.DotLight(&painter.picture, at, windowLight)
			}
		}
	}
}

// lightRoof gives a lit building one point of light, which stands for all its windows.
func (p *plan) lightRoof(b *protocol.Outline) {
	kind := p.kindOf(b)
	if !sprites.IsLit(kind, b) || p.painter.art.Look(kind, b, sprites.Lights) == nil {
		return
	}
	whole, random := p.painter.pixels(b.Area), sprites.TileHash(b.Area.Min)
	at := whole.Min.Add(image.Pt(random%whole.Dx(), random>>4%whole.Dy()))
	strength := (0x10*storeys(kind, b) + random>>8%0x40) * p.painter.tile
	if kind.Zone == protocol.NoZone { // A village has no street lamps to show where it is.
		strength = 0xd0
	}
	raster.Glow(&p.painter.picture, image.Rectangle{at, at.Add(image.Pt(1, 1))}, windowLight, uint8(min(strength, 0xff)))
}
