package overlay

import (
	"image"
	"image/color"
	"slices"

	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

var (
	// regions leaves out the dark colour of the overlays, which would pass for blocked.
	regions = [...]color.NRGBA{{0x30, 0x8c, 0xff, 0xa0}, {0xff, 0xd0, 0x10, 0xb0}, {0xc8, 0x38, 0x10, 0xc0}, {0xe8, 0xfc, 0xff, 0xd0}}
	blocked = raster.Of(color.NRGBA{0x08, 0x08, 0x10, 0xa0})
)

// PaintRegions gives a picture a pixel for each cell of the regions. The largest in view has a colour to
// itself, and the rest share the others.
func PaintRegions(picture *image.RGBA, r *protocol.Raster[protocol.Region]) {
	cells := make([]int, slices.Max(r.Cells)+1)
	for _, region := range r.Cells {
		cells[region]++
	}
	cells[0] = 0
	largest := protocol.Region(slices.Index(cells, slices.Max(cells)))
	paint(picture, r, func(region protocol.Region) raster.Colour {
		switch region {
		case 0:
			return blocked
		case largest:
			return raster.Of(regions[0])
		default:
			return raster.Of(regions[1+int(region)%(len(regions)-1)])
		}
	})
}

// PaintFlow is PaintRegions for a flow field: yellow at a source, and bluer further off.
func PaintFlow(picture *image.RGBA, r *protocol.Raster[protocol.Way]) {
	const opacity = 0x70 // as the ground's walls and doors explain the arrows
	paint(picture, r, func(way protocol.Way) raster.Colour {
		if !way.Found {
			return blocked
		}
		// Most sources are close, so the scale is steepest there.
		near := protocol.Full - way.Far
		mix := uint8(near * near / protocol.Full * near / protocol.Full * 0xff / protocol.Full)
		return solid(Served).Towards(solid(Strained), mix).Faded(opacity)
	})
}

func paint[T any](picture *image.RGBA, r *protocol.Raster[T], colour func(T) raster.Colour) {
	raster.Reframe(picture, pixels(r.Area))
	for i, cell := range r.Cells {
		raster.Put(picture.Pix, i, colour(cell))
	}
}
