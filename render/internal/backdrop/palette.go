package backdrop

import (
	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// Palette has the colours that a thumbnail takes from the art. A cover whose entry is zero has its usual colour.
type Palette [protocol.FirstAddedCover + protocol.AddedGroundLimit]raster.Colour

// unknownGround is the colour of an added ground in a thumbnail that has no game to go with it.
var unknownGround = raster.RGB(0xa89c74)

// PaletteOf returns the colours of a game's added grounds, and of grass and water if a mod has recoloured them.
func PaletteOf(art *sprites.Library, catalog *protocol.Catalog, look climate.Look) (palette Palette) {
	meanOf := func(sprite string, s surface, look climate.Look) raster.Colour {
		picture := art.Miniature(art.Treated(art.Scenery(sprite).Frame(0), s.in(look)), 1)
		if picture == nil || picture.Rect.Empty() {
			return 0
		}
		return raster.At(picture, 0, 0)
	}
	recoloured := func(sprite string, ground protocol.Ground) bool {
		return differsVisibly(meanOf(sprite, surface{}, climate.Look{}), shades[ground][0])
	}
	if recoloured("grass", protocol.Grass) {
		for cover, sprite := range map[protocol.Cover]string{protocol.Cover(protocol.Grass): "grass", protocol.CoverPoorSoil: "soil_poor", protocol.CoverRichSoil: "soil_rich"} {
			palette[cover] = meanOf(sprite, turf(climate.Deepest-1), look)
		}
	}
	if recoloured("water", protocol.Water) {
		palette[protocol.Water] = meanOf("water", surface{}, look)
	}
	for i := range catalog.AddedGrounds {
		palette[int(protocol.FirstAddedCover)+i] = meanOf(sprites.GroundName(&catalog.AddedGrounds[i]), addedSurface, look)
	}
	return palette
}

func differsVisibly(a, b raster.Colour) bool {
	const visible = 24 // summed over the channels
	redA, greenA, blueA := a.Channels()
	redB, greenB, blueB := b.Channels()
	return max(redA-redB, redB-redA)+max(greenA-greenB, greenB-greenA)+max(blueA-blueB, blueB-blueA) > visible
}
