package backdrop

import (
	"image"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

var coverColours = map[protocol.Cover]raster.Colour{
	protocol.CoverHomes: rgb(0xc8553d), protocol.CoverShops: rgb(0x5a86c8), protocol.CoverWorks: rgb(0x7d6c86),
	protocol.CoverFields: rgb(0xc9a548), protocol.CoverOther: rgb(0xe6d5b0),
	protocol.CoverPoorSoil: rgb(0xa8b068), protocol.CoverRichSoil: rgb(0x569a3e), protocol.CoverFishingGround: fishingGround,
}

// Thumbnail paints a map's thumbnail, with one pixel for each cover.
func Thumbnail(plan *protocol.Thumbnail) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, int(plan.Width), int(plan.Height)))
	for i, cover := range plan.Covers {
		colour := coverColours[cover]
		if cover < protocol.Cover(protocol.GroundCount) {
			colour = shades[cover][sprites.TileHash(protocol.Tile{X: int32(i) % plan.Width, Y: int32(i) / plan.Width})&3]
		}
		raster.Put(picture.Pix, i, colour)
	}
	return picture
}
