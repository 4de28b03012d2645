package climate

import (
	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

// A coat is the four tones of a roof or a wall, from dark to light, as 0xRRGGBB.
type coat [4]uint32

// The tones that a lot's design is drawn in, where it is to be painted. They are also in palette.txt.
var (
	roofPrimer = coat{0x7a3031, 0xb04636, 0xd46542, 0xec9258}
	wallPrimer = coat{0xa8825c, 0xd8b484, 0xf0dab0, 0xfcf0d4}
	glass      = coat{0x3c5c90, 0x68a8d0, 0xb8e0ec, 0xb8e0ec}
)

type coatName uint8

const (
	redTiles coatName = iota
	brownTiles
	greySlate
	greenTiles
	ochreTiles
	blueSlate
	tealCopper
	plumSlate
	tin
	rust
	cream
	whitewash
	rose
	butter
	sage
	sky
	redBrick
	sandstone
	sootyBrick
	concrete
)

var coats = [...]coat{
	redTiles:   roofPrimer,
	brownTiles: {0x54342c, 0x7c4a34, 0xa0663c, 0xc48c50},
	greySlate:  {0x403c54, 0x585870, 0x74788c, 0x9ca0b0},
	greenTiles: {0x2c4c3c, 0x3c6c4c, 0x588c58, 0x88b070},
	ochreTiles: {0x80502c, 0xb87834, 0xd89c44, 0xf0c468},
	blueSlate:  {0x2d3f6b, 0x42629c, 0x5f84bd, 0x8aabd6},
	tealCopper: {0x24505c, 0x307880, 0x48a0a0, 0x84ccbc},
	plumSlate:  {0x44346c, 0x60509c, 0x8070bc, 0xa89cd8},
	tin:        {0x464150, 0x67606e, 0x868290, 0xaca8b0},
	rust:       {0x50383c, 0x745048, 0x906c58, 0xb09078},
	cream:      wallPrimer,
	whitewash:  {0x9c94a0, 0xccc8c8, 0xece8e0, 0xfffcf0},
	rose:       {0xa06460, 0xd09088, 0xecb4a4, 0xfcd8c4},
	butter:     {0xa87c40, 0xd8ac58, 0xf0d07c, 0xfce8a8},
	sage:       {0x6c8468, 0x9cb48c, 0xc0d4a8, 0xe0ecc8},
	sky:        {0x687c9c, 0x94b0c8, 0xb8d0e0, 0xdcecf0},
	redBrick:   {0x6c3030, 0x984438, 0xb85c44, 0xd88460},
	sandstone:  {0x886848, 0xb89468, 0xd4b484, 0xecd4a4},
	sootyBrick: {0x4c3034, 0x70403c, 0x8c5448, 0xac745c},
	concrete:   {0x686068, 0x908888, 0xb0a8a0, 0xd0c8b8},
}

// scheme is the roof of a neighbourhood, and the walls that are seen under it.
type scheme struct {
	roof  coatName
	walls [3]coatName
}

// schemes keeps each zone to roofs of its own, so that the zones can be told apart.
var schemes = [protocol.ZoneCount][]scheme{
	protocol.Residential: {
		{redTiles, [...]coatName{cream, whitewash, butter}},
		{greySlate, [...]coatName{redBrick, cream, rose}},
		{ochreTiles, [...]coatName{whitewash, rose, sky}},
		{brownTiles, [...]coatName{cream, sage, sandstone}},
		{redTiles, [...]coatName{rose, sandstone, sage}},
		{greenTiles, [...]coatName{butter, whitewash, redBrick}},
	},
	protocol.Commercial: {
		{blueSlate, [...]coatName{whitewash, cream, sky}},
		{tealCopper, [...]coatName{cream, whitewash, rose}},
		{plumSlate, [...]coatName{whitewash, butter, sandstone}},
	},
	protocol.Industrial: {
		{tin, [...]coatName{redBrick, sootyBrick, sandstone}},
		{rust, [...]coatName{concrete, sootyBrick, redBrick}},
	},
}

// Paint is the colours of one lot, and the troubles that show in them.
type Paint struct {
	roof, wall coatName

	Poor      bool // Its colours are a little dull.
	Unpowered bool // Its windows are black.
	Unheated  bool // It is blue with frost.
	Declining bool // Its colours have faded.
}

// PaintOf returns the colours of a lot of some zone. Any two numbers pick its neighbourhood's scheme,
// and its own walls.
func PaintOf(zone protocol.Zone, neighbourhood, own int) Paint {
	chosen := &schemes[zone][neighbourhood%len(schemes[zone])]
	return Paint{roof: chosen.roof, wall: chosen.walls[own%len(chosen.walls)]}
}

// Painted returns the treatment that gives a lot's design its paint.
func Painted(paint Paint) Treatment { return Treatment{method: painting, paint: paint} }

var (
	blackGlass   = coat{0x38303c, 0x38303c, 0x484454, 0x484454}
	frostedGlass = coat{0xc8e0f4, 0xf0f8ff, 0xffffff, 0xffffff}
	frost        = ramp{{36, 0x38406c}, {110, 0x5c80bc}, {170, 0x94bce4}, {240, 0xdcf0ff}}
	grime        = ramp{{36, 0x382c30}, {110, 0x625650}, {240, 0xa09480}}
)

func (p Paint) colour(c raster.Colour) raster.Colour {
	if isOutline(c) {
		return c
	}
	for tone := range roofPrimer {
		switch isGlass := c == raster.RGB(glass[tone]); {
		case isGlass && p.Unpowered:
			return raster.RGB(blackGlass[tone])
		case isGlass && p.Unheated:
			return raster.RGB(frostedGlass[tone])
		case c == raster.RGB(roofPrimer[tone]):
			return p.weathered(raster.RGB(coats[p.roof][tone]))
		case c == raster.RGB(wallPrimer[tone]):
			return p.weathered(raster.RGB(coats[p.wall][tone]))
		}
	}
	return p.weathered(c)
}

func (p Paint) weathered(c raster.Colour) raster.Colour {
	if p.Declining {
		c = c.Towards(grime.of(c), 0xb8)
	} else if p.Poor {
		c = c.Towards(grime.of(c), 0x38)
	}
	if p.Unheated {
		c = c.Towards(frost.of(c), 0xb0)
	}
	return c
}
