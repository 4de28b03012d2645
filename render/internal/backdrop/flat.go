package backdrop

import (
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// flatTile is the largest tile, in pixels, that is too small to show a sprite.
const flatTile = 2

// shades has a few colours for each ground, which are scattered as its texture
// wherever no band gives it one.
var shades = [protocol.GroundCount][4]raster.Colour{
	protocol.Grass:     {rgb(0x74a950), rgb(0x74a950), rgb(0x71a64e), rgb(0x77ac52)},
	protocol.Floor:     uniform(0xb9ac94),
	protocol.Wall:      uniform(0x67606e),
	protocol.Door:      uniform(0x9e6338),
	protocol.Water:     {rgb(0x468dba), rgb(0x468dba), rgb(0x448ab8), rgb(0x4990bc)},
	protocol.Tree:      {rgb(0x2c603e), rgb(0x3a7442), rgb(0x448243), rgb(0x346a40)},
	protocol.Rock:      {rgb(0x8b8389), rgb(0x7c7580), rgb(0x9a9294), rgb(0x8b8389)},
	protocol.Road:      uniform(0x4c4552),
	protocol.PowerLine: uniform(0x5a7044),
	protocol.Bridge:    uniform(0x9e6338),
	protocol.Avenue:    uniform(0xd2cab9),
	protocol.Coal:      {rgb(0x2e2028), rgb(0x24202c), rgb(0x464150), rgb(0x2e2028)},
	protocol.Ruin:      {rgb(0xa8604c), rgb(0x964f42), rgb(0xb8765c), rgb(0xa8604c)},
}

var fishingGround = rgb(0x6ccbc8)

func rgb(c raster.Colour) raster.Colour { return 0xff000000 | c&0xff<<16 | c&0xff00 | c>>16 }

func uniform(c raster.Colour) [4]raster.Colour {
	return [...]raster.Colour{rgb(c), rgb(c), rgb(c), rgb(c)}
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
				colour = shades[ground][sprites.TileHash(protocol.Tile{X: area.Min.X + int32(i), Y: y})&3]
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
