package backdrop

import (
	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// flatTile is the largest tile, in pixels, that is too small to show a sprite.
const flatTile = 2

// shades has a few colours for each ground, which are scattered as its texture
// wherever no band gives it one.
var shades = [protocol.GroundCount][4]raster.Colour{
	protocol.Grass:     {raster.RGB(0x74a950), raster.RGB(0x74a950), raster.RGB(0x71a64e), raster.RGB(0x77ac52)},
	protocol.Floor:     uniform(0xb9ac94),
	protocol.Wall:      uniform(0x67606e),
	protocol.Door:      uniform(0x9e6338),
	protocol.Water:     {raster.RGB(0x468dba), raster.RGB(0x468dba), raster.RGB(0x448ab8), raster.RGB(0x4990bc)},
	protocol.Tree:      {raster.RGB(0x2c603e), raster.RGB(0x3a7442), raster.RGB(0x448243), raster.RGB(0x346a40)},
	protocol.Rock:      {raster.RGB(0x8b8389), raster.RGB(0x7c7580), raster.RGB(0x9a9294), raster.RGB(0x8b8389)},
	protocol.Road:      uniform(0x4c4552),
	protocol.PowerLine: uniform(0x5a7044),
	protocol.Bridge:    uniform(0x9e6338),
	protocol.Avenue:    uniform(0xd2cab9),
	protocol.Coal:      {raster.RGB(0x2e2028), raster.RGB(0x24202c), raster.RGB(0x464150), raster.RGB(0x2e2028)},
	protocol.Ruin:      {raster.RGB(0xa8604c), raster.RGB(0x964f42), raster.RGB(0xb8765c), raster.RGB(0xa8604c)},
}

var fishingGround = raster.RGB(0x6ccbc8)

func uniform(c uint32) [4]raster.Colour {
	return [...]raster.Colour{raster.RGB(c), raster.RGB(c), raster.RGB(c), raster.RGB(c)}
}

// groundColour returns the colour of a tile that no band covers.
func groundColour(ground protocol.Ground, tile protocol.Tile, look climate.Look) raster.Colour {
	colour := shades[ground][sprites.TileHash(tile)&3]
	switch {
	case look.Phase == climate.Seasonless:
		return colour
	case ground == protocol.Tree:
		return treeColour(look, tile, colour)
	case ground == protocol.Rock:
		return look.Whitened(colour)
	case ground == protocol.Grass:
		return look.Turf(climate.Deepest - 1).Colour(colour)
	default:
		return colour
	}
}

func (p *Painter) paintFlatGround(t *protocol.Terrain, area protocol.Rect) {
	pixels := p.pixels(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		top := int(y) * p.tile
		row := raster.Row(&p.picture, pixels, top)
		meadow, lake := p.levels.meadow[y-p.levels.first.Y][levelMargin:], p.levels.lake[y-p.levels.first.Y][levelMargin:]
		for i, ground := range t.Ground[y*t.Width:][area.Min.X:area.Max.X] {
			var colour raster.Colour
			if ground == protocol.Grass || ground == protocol.Water {
				colour = p.lake.colours[p.lake.bandAt[lake[i]]]
			}
			if len(t.Fertility) > 0 {
				colour = p.fertileColour(t, protocol.Tile{X: area.Min.X + int32(i), Y: y}, colour)
			}
			if ground == protocol.Grass && colour == 0 {
				colour = p.meadow.colours[p.meadow.bandAt[meadow[i]]]
			}
			if colour == 0 {
				colour = groundColour(ground, protocol.Tile{X: area.Min.X + int32(i), Y: y}, p.look)
			}
			for dx := range p.tile {
				raster.Put(row, i*p.tile+dx, colour)
			}
		}
		for dy := 1; dy < p.tile; dy++ {
			copy(raster.Row(&p.picture, pixels, top+dy), row)
		}
	}
}

// fertileColour returns the colour of a tile's soil or fishing ground. If it has none, or is a beach, it
// returns the colour that it has as part of a lake, which may be zero.
func (p *Painter) fertileColour(t *protocol.Terrain, tile protocol.Tile, lake raster.Colour) raster.Colour {
	switch cover := t.CoverAt(tile); {
	case cover == protocol.CoverFishingGround:
		return fishingGround
	case cover == protocol.CoverRichSoil && lake == 0:
		return p.rich.colours[p.rich.bandAt[p.levels.at(&p.levels.rich, tile)]]
	case cover == protocol.CoverPoorSoil && lake == 0:
		return p.poor.colours[p.poor.bandAt[p.levels.at(&p.levels.poor, tile)]]
	default:
		return lake
	}
}
