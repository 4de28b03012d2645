package backdrop

import (
	"image"
	"slices"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

const (
	// lampSpacing is how many tiles apart the lamps of a street are.
	lampSpacing = 4
	// A street lamp shines if a building within lampSupply tiles is lit, so that it goes out in a power cut.
	lampSupply = 2
)

// eachStreetLamp visits the lamps of an area. They stand on the north kerb or the west one of a straight
// road. shift is how far, in pixels of the art, a lamp's foot is from the middle of its tile's bottom edge.
func eachStreetLamp(t *protocol.Terrain, area protocol.Rect, visit func(tile protocol.Tile, shift image.Point)) {
	isRoad := func(tile protocol.Tile) bool { return t.Bounds().Contains(tile) && t.At(tile).IsRoad() }
	for tile := range area.Intersect(t.Bounds()).Tiles() {
		if (tile.X+tile.Y)%lampSpacing != 0 || !t.At(tile).IsRoad() {
			continue
		}
		north, south := isRoad(tile.Add(protocol.Tile{Y: -1})), isRoad(tile.Add(protocol.Tile{Y: 1}))
		west, east := isRoad(tile.Add(protocol.Tile{X: -1})), isRoad(tile.Add(protocol.Tile{X: 1}))
		switch {
		case west && east && !north:
			visit(tile, image.Pt(0, -12))
		case north && south && !west:
			visit(tile, image.Pt(-6, -4))
		}
	}
}

func (p *Painter) lampShines(tile protocol.Tile) bool {
	supply := protocol.Square(tile, 1).Grow(lampSupply)
	return p.Lamps && slices.ContainsFunc(p.nearby, func(b *protocol.Outline) bool {
		return !b.Area.Intersect(supply).Empty() && sprites.IsLit(&p.catalog.Kinds[b.Kind], b)
	})
}

// paintLampGlows lights the ground round the street lamps of an area.
func (p *Painter) paintLampGlows(t *protocol.Terrain, area protocol.Rect) {
	glow := p.art.Miniature(p.art.Icon("road-lamp_glow"), p.tile)
	if glow == nil || !p.Lamps {
		return
	}
	eachStreetLamp(t, area, func(tile protocol.Tile, _ image.Point) {
		if p.lampShines(tile) {
			raster.BlitLight(&p.picture, p.corner(tile).Add(image.Pt(p.tile, p.tile).Sub(glow.Rect.Size()).Div(2)), glow)
		}
	})
}

func (p *Painter) paintStreetLamps(t *protocol.Terrain, area protocol.Rect) {
	post, light := p.art.Icon("road-lamp"), p.art.Icon("road-lamp_lit")
	eachStreetLamp(t, area, func(tile protocol.Tile, shift image.Point) {
		p.plant(post, tile, shift)
		if p.lampShines(tile) {
			raster.BlitLight(&p.picture, p.planted(light, tile, shift), p.art.Miniature(light, p.tile))
		}
	})
}
