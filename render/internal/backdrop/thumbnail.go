package backdrop

import (
	"image"

	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

var coverColours = map[protocol.Cover]raster.Colour{
	protocol.CoverHomes: raster.RGB(0xc8553d), protocol.CoverShops: raster.RGB(0x5a86c8), protocol.CoverWorks: raster.RGB(0x7d6c86),
	protocol.CoverFields: raster.RGB(0xc9a548), protocol.CoverOther: raster.RGB(0xe6d5b0),
	protocol.CoverPoorSoil: raster.RGB(0xa8b068), protocol.CoverRichSoil: raster.RGB(0x569a3e), protocol.CoverFishingGround: fishingGround,
}

// Thumbnail paints a map's thumbnail, with one pixel for each cover.
func Thumbnail(plan *protocol.Thumbnail) *image.RGBA { return SeasonalThumbnail(plan, climate.Look{}) }

// SeasonalThumbnail is Thumbnail at some time of the year.
func SeasonalThumbnail(plan *protocol.Thumbnail, look climate.Look) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, int(plan.Width), int(plan.Height)))
	for i, cover := range plan.Covers {
		colour := coverColours[cover]
		switch {
		case cover < protocol.Cover(protocol.GroundCount):
			colour = groundColour(protocol.Ground(cover), protocol.Tile{X: int32(i) % plan.Width, Y: int32(i) / plan.Width}, look)
		case cover == protocol.CoverPoorSoil || cover == protocol.CoverRichSoil:
			colour = look.Turf(climate.Deepest - 1).Colour(colour)
		case cover == protocol.CoverFields && look.Phase != climate.Seasonless:
			colour = seasonalCrop(look)
		}
		raster.Put(picture.Pix, i, colour)
	}
	return picture
}
