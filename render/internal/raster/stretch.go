package raster

import (
	"image"
	"math"
)

// Copy makes dst a copy of an area of src, in the same memory if that is enough.
func Copy(dst, src *image.RGBA, area image.Rectangle) {
	Reframe(dst, area.Intersect(src.Rect))
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y++ {
		copy(Row(dst, dst.Rect, y), Row(src, dst.Rect, y))
	}
}

// Stretch is Blit with each pixel of src so many pixels wide. Each pixel of dst takes the one under
// its middle, as on a graphics card.
func Stretch(dst *image.RGBA, at image.Point, scale float64, src *image.RGBA) {
	if scale == 1 {
		Blit(dst, at, src)
		return
	}
	covered := func(length int) int { return int(math.Ceil(float64(length)*scale - 0.5)) }
	source := func(offset int) int { return int((float64(offset) + 0.5) / scale) }
	to := image.Rect(0, 0, covered(src.Rect.Dx()), covered(src.Rect.Dy())).Add(at).Intersect(dst.Rect)
	for y := to.Min.Y; y < to.Max.Y; y++ {
		over, under := Row(src, src.Rect, src.Rect.Min.Y+source(y-at.Y)), Row(dst, to, y)
		for i := range to.Dx() {
			Put(under, i, Pixel(over, source(to.Min.X+i-at.X)).Over(Pixel(under, i)))
		}
	}
}
