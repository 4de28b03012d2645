package backdrop

import (
	"image"

	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

var soilColours = map[protocol.Cover]raster.Colour{protocol.CoverPoorSoil: raster.RGB(0xa8b068), protocol.CoverRichSoil: raster.RGB(0x569a3e)}

// Thumbnail paints a map's thumbnail, with one pixel for each cover.
func Thumbnail(plan *protocol.Thumbnail) *image.RGBA { return SeasonalThumbnail(plan, climate.Look{}) }

// SeasonalThumbnail is Thumbnail at some time of the year. It has the colours of a plan.
func SeasonalThumbnail(plan *protocol.Thumbnail, look climate.Look) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, int(plan.Width), int(plan.Height)))
	for i, cover := range plan.Covers {
		raster.Put(picture.Pix, i, coverColour(cover, protocol.Tile{X: int32(i) % plan.Width, Y: int32(i) / plan.Width}, look))
	}
	return picture
}

func coverColour(cover protocol.Cover, at protocol.Tile, look climate.Look) raster.Colour {
	switch {
	case cover == protocol.Cover(protocol.Road):
		return streetColoursIn(look).street
	case cover == protocol.Cover(protocol.Avenue) || cover == protocol.Cover(protocol.Bridge):
		return streetColoursIn(look).avenue
	case cover < protocol.Cover(protocol.GroundCount):
		return groundColour(protocol.Ground(cover), at, look)
	case cover == protocol.CoverPoorSoil || cover == protocol.CoverRichSoil:
		return look.Turf(climate.Deepest - 1).Colour(soilColours[cover])
	case cover == protocol.CoverFishingGround:
		return fishingGround
	case cover == protocol.CoverFields:
		return cropColourIn(look)
	case cover == protocol.CoverTall:
		return useColour(protocol.CoverHomes, protocol.LevelLimit, look)
	default:
		return useColour(cover, protocol.TopLevel, look)
	}
}
