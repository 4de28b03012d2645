package backdrop

import (
	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// zoneColours has a colour for each level of a lot, from 1. They deepen with the level, so that a town
// is darkest at its centre and fades into its outskirts.
var zoneColours = [protocol.ZoneCount][protocol.LevelLimit]raster.Colour{
	protocol.Residential: {raster.RGB(0xd8b088), raster.RGB(0xd89c78), raster.RGB(0xcc8064), raster.RGB(0xb05c50), raster.RGB(0x904048)},
	protocol.Commercial:  {raster.RGB(0xa8b8c4), raster.RGB(0x94a8c4), raster.RGB(0x8094b8), raster.RGB(0x6078ac), raster.RGB(0x485c98)},
	protocol.Industrial:  {raster.RGB(0xa8a0a0), raster.RGB(0x98909c), raster.RGB(0x888090), raster.RGB(0x706880), raster.RGB(0x5c546c)},
}

var (
	civicColour  = raster.RGB(0xc8b090)
	parkColour   = raster.RGB(0x4c9c54)
	vacantColour = raster.RGB(0xb8ac84)
	ruinColour   = raster.RGB(0x2c2428)
	snowColour   = raster.RGB(0xe8eef8)

	// fieldColours are those of crops without seasons, and cropStages those of a crop as it grows.
	fieldColours = [...]raster.Colour{raster.RGB(0xc0b860), raster.RGB(0xa8b45c), raster.RGB(0xb4b45c), raster.RGB(0x9cb058)}
	cropStages   = [...]raster.Colour{raster.RGB(0xa09868), raster.RGB(0xb0bc68), raster.RGB(0xb4c458), raster.RGB(0xe4c450)}
)

// useColour returns the colour that stands for what a building is used for.
func useColour(cover protocol.Cover, level protocol.Level, look climate.Look) raster.Colour {
	colour, step := civicColour, min(max(level, 1), protocol.LevelLimit)-1
	switch cover {
	case protocol.CoverHomes:
		colour = zoneColours[protocol.Residential][step]
	case protocol.CoverShops:
		colour = zoneColours[protocol.Commercial][step]
	case protocol.CoverWorks:
		colour = zoneColours[protocol.Industrial][step]
	default:
	}
	return snowedOn(colour, look, 0x48)
}

// colourOf returns the colour of a standing building.
func colourOf(kind *protocol.Kind, b *protocol.Outline, look climate.Look) raster.Colour {
	if kind.Zone == protocol.NoZone {
		return useColour(coverOf(kind), protocol.TopLevel, look)
	}
	colour := useColour(coverOf(kind), b.Level, look)
	if b.State == protocol.Abandoned {
		return colour.Towards(ruinColour, 0x90)
	}
	return colour
}

// coverOf returns what a building that is no field counts as, as near to the minimap's way as the catalog allows.
func coverOf(kind *protocol.Kind) protocol.Cover {
	switch {
	case kind.Zone == protocol.Residential || kind.Shape == protocol.ShapeRoom && kind.Holds == 0 && kind.Jobs == 0:
		return protocol.CoverHomes
	case kind.Zone == protocol.Commercial:
		return protocol.CoverShops
	case kind.Zone == protocol.Industrial || kind.Supplies > 0 || kind.Outputs != (protocol.Amounts{}):
		return protocol.CoverWorks
	default:
		return protocol.CoverOther
	}
}

// fieldColour returns the colour of a field, which differs a little from that of the next.
func fieldColour(kind *protocol.Kind, at protocol.Tile, look climate.Look) raster.Colour {
	if sprites.IsGarden(kind) {
		return snowedOn(parkColour, look, 0x90)
	}
	own := fieldColours[sprites.TileHash(at)%len(fieldColours)]
	if !kind.Seasonal || look.Phase == climate.Seasonless {
		return snowedOn(own, look, 0xc0)
	}
	return cropColourIn(look).Towards(snowedOn(own, look, 0xc0), 0x50)
}

// cropColourIn returns the colour of all crops at some time of the year.
func cropColourIn(look climate.Look) raster.Colour {
	if look.Phase == climate.Seasonless {
		return fieldColours[2]
	}
	return snowedOn(look.Field().Colour(cropStages[int(look.Growth())*len(cropStages)/int(protocol.Full+1)]), look, 0xc8)
}

// snowedOn returns a colour that the deepest snow takes a share, out of 255, of the way to white.
func snowedOn(colour raster.Colour, look climate.Look, share int) raster.Colour {
	return colour.Towards(snowColour, uint8(share*int(look.Snow)/int(climate.Deepest)))
}

type streetColours struct{ track, street, avenue raster.Colour }

// streetColoursIn returns colours that are paler than the land, or darker where it is under snow.
func streetColoursIn(look climate.Look) streetColours {
	if look.Snow >= climate.Deepest/2 {
		return streetColours{raster.RGB(0xbcc0cc), raster.RGB(0xa8a4b0), raster.RGB(0x605c70)}
	}
	return streetColours{raster.RGB(0xa0a878), raster.RGB(0xc8b8a0), raster.RGB(0xf4e8c8)}
}
