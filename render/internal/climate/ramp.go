package climate

import "hearthgrid/render/internal/raster"

// A ramp gives a new colour for each brightness, so that what is repainted keeps its shading. Its
// stops go from dark to light.
type ramp []stop

type stop struct {
	brightness int
	colour     uint32 // as 0xRRGGBB
}

func (r ramp) of(c raster.Colour) raster.Colour { return r.at(c.Brightness()) }

func (r ramp) at(brightness int) raster.Colour {
	for i, to := range r[1:] {
		if from := r[i]; brightness < to.brightness {
			share := max(brightness-from.brightness, 0) * 0xff / (to.brightness - from.brightness)
			return raster.RGB(from.colour).Towards(raster.RGB(to.colour), uint8(share))
		}
	}
	return raster.RGB(r[len(r)-1].colour)
}

// scatter returns a number from 0 to 255 that looks random but is fixed for each pixel.
func scatter(x, y int) int {
	h := uint32(x)*0x9e3779b1 ^ uint32(y+1)*0x85ebca77
	return int((h ^ h>>15) * 0x2c1b3c6d >> 24)
}
