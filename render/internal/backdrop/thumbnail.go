package backdrop

import (
	"image"

	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

var soilColours = map[protocol.Cover]raster.Colour{protocol.CoverPoorSoil: raster.RGB(0x94ac5c), protocol.CoverRichSoil: raster.RGB(0x64a046)}

// Thumbnail paints a map's thumbnail, with one pixel for each cover.
func Thumbnail(plan *protocol.Thumbnail) *image.RGBA {
	return SeasonalThumbnail(plan, climate.Look{}, &Palette{})
}

// SeasonalThumbnail is Thumbnail at some time of the year. It has the colours of a plan, and those of a palette.
func SeasonalThumbnail(plan *protocol.Thumbnail, look climate.Look, palette *Palette) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, int(plan.Width), int(plan.Height)))
	for i, cover := range plan.Covers {
		raster.Put(picture.Pix, i, coverColour(cover, protocol.Tile{X: int32(i) % plan.Width, Y: int32(i) / plan.Width}, look, palette))
	}
	if max(plan.Width, plan.Height) == protocol.MinimapSide { // Each cover is a sample of many tiles.
		return softened(picture, plan)
	}
	return picture
}

// softened runs each pixel of land together with those beside it. Water and avenues stay sharp.
func softened(picture *image.RGBA, plan *protocol.Thumbnail) *image.RGBA {
	isLand := func(at image.Point) bool {
		if !at.In(picture.Rect) {
			return false
		}
		cover := plan.Covers[at.Y*int(plan.Width)+at.X]
		ground := protocol.Ground(cover)
		return cover != protocol.CoverFishingGround && ground != protocol.Water && ground != protocol.Avenue && ground != protocol.Bridge
	}
	soft := image.NewRGBA(picture.Rect)
	for i := range plan.Covers {
		at, colour := image.Pt(i%int(plan.Width), i/int(plan.Width)), raster.Pixel(picture.Pix, i)
		for _, step := range [...]image.Point{{-1, 0}, {0, -1}, {1, 0}, {0, 1}} {
			if next := at.Add(step); isLand(at) && isLand(next) {
				colour = colour.Towards(raster.At(picture, next.X, next.Y), 0x28)
			}
		}
		raster.Put(soft.Pix, i, colour)
	}
	return soft
}

func coverColour(cover protocol.Cover, at protocol.Tile, look climate.Look, palette *Palette) raster.Colour {
	switch {
	case int(cover) < len(palette) && palette[cover] != 0:
		return palette[cover]
	case cover >= protocol.FirstAddedCover:
		return unknownGround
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
