package chart

import (
	"image"

	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

var landmarkRim, landmarkOutline = raster.RGB(0xfff7e4), raster.RGB(0x2e2028)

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
		corner := scale.middle(b.Area).Sub(picture.Rect.Size().Div(2))
		for _, step := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			raster.BlitTinted(&c.frame, corner.Add(step.Mul(2)), picture, landmarkOutline, 0xff)
		}
		for _, step := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			raster.BlitTinted(&c.frame, corner.Add(step), picture, landmarkRim, 0xff)
		}
		raster.Blit(&c.frame, corner, picture)
	}
}
