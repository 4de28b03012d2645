package climate

import (
	"image"
	"slices"

	"hearthgrid/render/internal/raster"
)

var (
	lyingSnow = ramp{{50, 0x8c9cbc}, {105, 0xc0cee4}, {125, 0xd4e0f0}, {145, 0xe4ecf6}, {170, 0xf0f4fa}, {255, 0xf8faff}}
	ice       = ramp{{80, 0x7ca8cc}, {155, 0xa4cce4}, {220, 0xdceef8}}

	litSnow    = raster.RGB(0xf6f9ff)
	plainSnow  = raster.RGB(0xe6edf8)
	shadedSnow = raster.RGB(0xc2d0e8)
)

// under returns a colour as it shows through snow or ice of some depth.
func under(cover raster.Colour, depth Depth, c raster.Colour) raster.Colour {
	return c.Towards(cover, uint8(depth.share(0xff)))
}

// Whitened returns the colour that stands for a roof or a field from afar. Some of it always shows,
// so that the zones can be told apart.
func (l Look) Whitened(c raster.Colour) raster.Colour {
	return c.Towards(litSnow, uint8(l.Snow.share(0x70)))
}

// dust whitens the lightest parts of a frame.
func dust(frame *image.RGBA, depth Depth) {
	levels := brightnesses(frame)
	if len(levels) == 0 {
		return
	}
	// The darkest pixels are an outline, and never turn white.
	least := max(levels[len(levels)-1-depth.share(len(levels)*2/5)], levels[0]+1)
	lit := levels[len(levels)-1-depth.share(len(levels)/5)]
	recolour(frame, func(c raster.Colour) raster.Colour {
		switch brightness := c.Brightness(); {
		case brightness > lit:
			return litSnow
		case brightness > least:
			return plainSnow
		case brightness == least:
			return c.Towards(shadedSnow, uint8(depth.share(0x90)))
		default:
			return c
		}
	})
}

// coverField fills a field with snow, through which its darkest furrows show.
func coverField(frame *image.RGBA, depth Depth) {
	levels := brightnesses(frame)
	if len(levels) == 0 || depth == 0 {
		return
	}
	usual := levels[len(levels)/2]
	recolour(frame, func(c raster.Colour) raster.Colour {
		switch brightness := c.Brightness(); {
		case brightness > usual:
			return c.Towards(litSnow, uint8(min(depth.share(0x180), 0xff)))
		case brightness == usual:
			return c.Towards(plainSnow, uint8(depth.share(0xf0)))
		default:
			return c.Towards(shadedSnow, uint8(depth.share(0x68)))
		}
	})
}

// coverWall lays snow on the first rows of a tile of wall. Its darkest colour is the outline, and stays.
func coverWall(frame *image.RGBA, rows int, depth Depth) {
	top := &image.RGBA{Pix: frame.Pix[:rows*frame.Stride], Stride: frame.Stride, Rect: image.Rect(0, 0, frame.Rect.Dx(), rows)}
	whole, levels := brightnesses(frame), brightnesses(top)
	if len(levels) == 0 {
		return
	}
	outline, usual := whole[0], levels[len(levels)/2]
	recolour(top, func(c raster.Colour) raster.Colour {
		switch brightness := c.Brightness(); {
		case brightness == outline:
			return c
		case brightness >= usual:
			return under(litSnow, min(2*depth, Deepest), c)
		default:
			return under(shadedSnow, depth, c)
		}
	})
}

// brightnesses returns that of each opaque pixel, from dark to light.
func brightnesses(frame *image.RGBA) (levels []int) {
	for i := range len(frame.Pix) / 4 {
		if c := raster.Pixel(frame.Pix, i); c.Opaque() {
			levels = append(levels, c.Brightness())
		}
	}
	slices.Sort(levels)
	return levels
}
