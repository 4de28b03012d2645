package backdrop

import (
	"cmp"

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
	protocol.Floor:     uniform(0xb4ac90),
	protocol.Wall:      uniform(0x888878),
	protocol.Door:      uniform(0x9e6338),
	protocol.Water:     {raster.RGB(0x468dba), raster.RGB(0x468dba), raster.RGB(0x448ab8), raster.RGB(0x4990bc)},
	protocol.Tree:      {raster.RGB(0x367042), raster.RGB(0x3a7442), raster.RGB(0x407c43), raster.RGB(0x387242)},
	protocol.Rock:      {raster.RGB(0x98948c), raster.RGB(0x928e88), raster.RGB(0x9e9a90), raster.RGB(0x98948c)},
	protocol.Road:      uniform(0xc8b8a0),
	protocol.PowerLine: uniform(0x5a7044),
	protocol.Bridge:    uniform(0x9e6338),
	protocol.Avenue:    uniform(0xf4e8c8),
	protocol.Coal:      uniform(0x585858),
	protocol.Ruin:      uniform(0x9c7c64),
}

var fishingGround = raster.RGB(0x58b0c4)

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
	case ground == protocol.Floor || ground == protocol.Wall || ground == protocol.Ruin:
		return snowedOn(colour, look, 0x90)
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
		for i, ground := range t.Ground[y*t.Width:][area.Min.X:area.Max.X] {
			colour := p.flatColour(t, protocol.Tile{X: area.Min.X + int32(i), Y: y}, ground)
			for dx := range p.tile {
				raster.Put(row, i*p.tile+dx, colour)
			}
		}
		for dy := 1; dy < p.tile; dy++ {
			copy(raster.Row(&p.picture, pixels, top+dy), row)
		}
	}
}

// flatColour returns the one colour of a tile. Trees and the grass between them run together into woods,
// and a lone tree or a power line is faint, as each would otherwise be a speck.
func (p *Painter) flatColour(t *protocol.Terrain, tile protocol.Tile, ground protocol.Ground) raster.Colour {
	if added := p.added.colour(t.FertilityAt(tile)); added != 0 && ground == protocol.Grass {
		return added
	}
	switch ground {
	case protocol.Water:
		return p.bandColour(t, tile, ground)
	case protocol.Grass, protocol.Tree:
		wooded := max(p.levels.treesNear(tile)-2, 0) * 10
		if ground == protocol.Tree {
			wooded += 0x40
		}
		if wooded == 0 {
			return p.bandColour(t, tile, protocol.Grass)
		}
		return p.bandColour(t, tile, protocol.Grass).Towards(p.woodColour(tile), uint8(min(wooded, 0xff)))
	case protocol.PowerLine:
		return p.bandColour(t, tile, protocol.Grass).Towards(groundColour(ground, tile, p.look), 0x60)
	case protocol.Rock, protocol.Coal:
		return p.inRelief(groundColour(ground, tile, p.look), tile)
	default:
		return groundColour(ground, tile, p.look)
	}
}

// woodColour returns the colour of a tree run together with its neighbours', as they flower and turn one by one.
func (p *Painter) woodColour(tile protocol.Tile) raster.Colour {
	own := groundColour(protocol.Tree, tile, p.look)
	if p.look.Phase == climate.Seasonless {
		return own
	}
	tree := func(dx, dy int32) raster.Colour {
		return groundColour(protocol.Tree, tile.Add(protocol.Tile{X: dx, Y: dy}), p.look)
	}
	return own.Towards(tree(1, 0), 0x80).Towards(tree(0, 1).Towards(tree(1, 1), 0x80), 0x80).Towards(p.look.Whitened(shades[protocol.Tree][0]), 0x40)
}

// bandColour returns the colour that a tile has as grass or as water.
func (p *Painter) bandColour(t *protocol.Terrain, tile protocol.Tile, ground protocol.Ground) raster.Colour {
	colour := p.lake.colours[p.lake.bandAt[p.levels.at(&p.levels.lake, tile)]]
	if ground == protocol.Grass && colour == 0 {
		colour = p.meadow.colours[p.meadow.bandAt[p.levels.at(&p.levels.meadow, tile)]]
	} else if t.CoverAt(tile) != protocol.CoverFishingGround && colour != 0 {
		return colour // It is a beach, or open water.
	}
	if colour == 0 {
		colour = groundColour(ground, tile, p.look)
	}
	// The further out the view, the fainter the soil, or its patches would outshine the woods.
	return colour.Towards(cmp.Or(p.fertileColour(t, tile), colour), uint8(0x30+0x40*p.tile))
}

// inRelief lights the side of an outcrop that faces the upper left, and shades the other.
func (p *Painter) inRelief(colour raster.Colour, tile protocol.Tile) raster.Colour {
	rise := p.levels.at(&p.levels.rock, tile.Add(protocol.Tile{X: 1, Y: 1})) - p.levels.at(&p.levels.rock, tile.Add(protocol.Tile{X: -1, Y: -1}))
	if rise > 0 {
		return colour.Towards(civicColour, uint8(min(rise, 0x70)))
	}
	return colour.Towards(planShadow, uint8(min(-rise, 0x60)))
}

// fertileColour returns the colour of a tile's soil or fishing ground, or zero if that is ordinary.
func (p *Painter) fertileColour(t *protocol.Terrain, tile protocol.Tile) raster.Colour {
	switch t.CoverAt(tile) {
	case protocol.CoverFishingGround:
		return fishingGround
	case protocol.CoverRichSoil:
		return p.rich.colours[p.rich.bandAt[p.levels.at(&p.levels.rich, tile)]]
	case protocol.CoverPoorSoil:
		return p.poor.colours[p.poor.bandAt[p.levels.at(&p.levels.poor, tile)]]
	default:
		return 0
	}
}
