package overlay

import (
	"image"
	"image/color"
	"slices"

	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

var (
	grades = [...]raster.Colour{protocol.Slight: served, protocol.Marked: strained, protocol.Severe: unserved}

	// regions leaves out the dark colour of the overlays, which would pass for blocked.
	regions = [...]color.NRGBA{{0x30, 0x8c, 0xff, 0xa0}, {0xff, 0xd0, 0x10, 0xb0}, {0xc8, 0x38, 0x10, 0xc0}, {0xe8, 0xfc, 0xff, 0xd0}}
	blocked = raster.Of(color.NRGBA{0x08, 0x08, 0x10, 0xa0})
)

// AddGrades colours the cells in which somebody is.
func (t *Tints) AddGrades(r *protocol.Raster[protocol.Grade]) {
	for cell := range r.Area.Tiles() {
		if grade := r.At(cell); grade != protocol.Ungraded {
			t.set(protocol.Square(protocol.Tile{X: cell.X * r.Side, Y: cell.Y * r.Side}, r.Side), grades[grade])
		}
	}
}

// PaintGrades gives a picture a pixel for each cell. It is clear where nobody is,
// to go over the Tints of the same overlay.
func PaintGrades(picture *image.RGBA, r *protocol.Raster[protocol.Grade]) {
	paint(picture, r, func(g protocol.Grade) raster.Colour { return grades[g] })
}

// PaintRegions is PaintGrades for regions. The largest in view has a colour to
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

// PaintFlow is PaintGrades for a flow field: yellow at a source, and bluer further off.
func PaintFlow(picture *image.RGBA, r *protocol.Raster[protocol.Way]) {
	const opacity = 0xa0 // as the ground's walls and doors explain the arrows
	paint(picture, r, func(way protocol.Way) raster.Colour {
		if !way.Found {
			return blocked
		}
		// Most sources are close, so the scale is steepest there.
		near := protocol.Full - way.Far
		mix := uint8(near * near / protocol.Full * near / protocol.Full * 0xff / protocol.Full)
		return strained.Faded(mix).Faded(opacity) + served.Faded(0xff-mix).Faded(opacity)
	})
}

func paint[T any](picture *image.RGBA, r *protocol.Raster[T], colour func(T) raster.Colour) {
	raster.Reframe(picture, pixels(r.Area))
	for i, cell := range r.Cells {
		raster.Put(picture.Pix, i, colour(cell))
	}
}
