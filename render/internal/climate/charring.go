package climate

import (
	"image"

	"hearthgrid/render/internal/raster"
)

var (
	charcoal   = ramp{{36, 0x140e14}, {110, 0x2c2228}, {170, 0x403436}, {240, 0x5c4c48}}
	brokenEdge = raster.RGB(0x948a8c)
)

// burnDown leaves the lowest part of a building, black and with a broken top.
func burnDown(frame *image.RGBA) {
	recolour(frame, charcoal.of)
	height := frame.Rect.Dy()
	side := min(height, frame.Rect.Dx()) // A tower falls as low as a house.
	for x := range frame.Rect.Dx() {
		top := height - side + side*2/5 + scatter(x/7, side)*side/3>>8 + scatter(x/2, 1)%4
		raster.Fill(frame, image.Rect(x, 0, x+1, top), 0)
		if top < height && raster.At(frame, x, top).Opaque() {
			raster.Dot(frame, image.Pt(x, top), brokenEdge)
		}
	}
}
