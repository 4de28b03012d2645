package chart

import (
	"image"

	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

var (
	landmarkRim        = raster.RGB(0xfff7e4)
	landmarkOutline    = raster.RGB(0x2e2028)
	landmarkFloodlight = raster.RGB(0xffc060)
)

// landmarkReach is how far, in tiles, a building must add to appeal to count as a landmark.
const landmarkReach = 30

// isLandmark reports whether a building is one to find one's way by, such as a monument or a town hall.
func isLandmark(kind *protocol.Kind, b *protocol.Outline) bool {
	return (kind.Stages > 0 || kind.Appeal > 0 && kind.AppealReach >= landmarkReach) && !b.Site && b.Reason != protocol.Ruined
}

// drawLandmarks draws the landmarks larger than life, with a pale rim, where they would be lost among the lots.
func (c *Chart) drawLandmarks() {
	scale, look := c.viewport.Scale, climate.Of(&c.snapshot.Stats)
	if scale >= figureTiles {
		return
	}
	tile := min(max(int(scale)/16, 1), 4) // It is twice the size of the map's own, or more.
	for _, b := range c.landmarks {
		picture := c.art.Simplified(c.art.Outside(&c.catalog.Kinds[b.Kind], b, look), tile)
		if picture == nil {
			continue
		}
		// At night it is floodlit, unless its own lights are out.
		rim, night, darkness := landmarkRim, landmarkFloodlight, uint8(0)
		switch {
		case !c.viewport.Lamps:
		case sprites.IsLit(&c.catalog.Kinds[b.Kind], b):
			rim, darkness = landmarkFloodlight, 0x60
		default:
			rim, night, darkness = c.viewport.Shade.On(rim), c.viewport.Shade.On(landmarkRim), 0xd0
		}
		corner := scale.middle(b.Area).Sub(picture.Rect.Size().Div(2))
		c.surround(corner, picture, 2, landmarkOutline)
		c.surround(corner, picture, 1, rim)
		raster.BlitTinted(&c.frame, corner, picture, night, darkness)
	}
}

// surround draws a picture's shape in one colour, so many pixels off to each side.
func (c *Chart) surround(corner image.Point, picture *image.RGBA, by int, colour raster.Colour) {
	for _, step := range [...]image.Point{{-by, 0}, {by, 0}, {0, -by}, {0, by}} {
		raster.BlitTinted(&c.frame, corner.Add(step), picture, colour, 0xff)
	}
}
