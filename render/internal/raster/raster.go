// Package raster draws on pictures in main memory. It does what image/draw
// does, several times as fast and without allocating, for the one format that
// the game uses. It imports only the standard library.
package raster

import (
	"encoding/binary"
	"image"
	"image/color"
)

// Colour is a pixel of an image.RGBA: premultiplied, with red in the low byte.
type Colour uint32

// alternate masks every other channel, so that two can be multiplied at once.
const alternate = 0x00ff00ff

// Of converts a colour.
func Of(c color.NRGBA) Colour {
	r, g, b, a := c.RGBA()
	return Colour(r>>8 | g>>8<<8 | b>>8<<16 | a>>8<<24)
}

// RGBA makes a Colour a color.Color.
func (c Colour) RGBA() (r, g, b, a uint32) {
	return color.RGBA{uint8(c), uint8(c >> 8), uint8(c >> 16), uint8(c >> 24)}.RGBA()
}

// Over returns c laid over another colour.
func (c Colour) Over(under Colour) Colour { return c + under.Faded(0xff-uint8(c>>24)) }

// Faded returns c at an opacity out of 255.
func (c Colour) Faded(opacity uint8) Colour {
	even, odd := c&alternate*Colour(opacity)+0x00800080, c>>8&alternate*Colour(opacity)+0x00800080
	return (even+even>>8&alternate)>>8&alternate | (odd+odd>>8&alternate)&^alternate
}

func load(pixel []byte) Colour { return Colour(binary.LittleEndian.Uint32(pixel)) }

func store(pixel []byte, c Colour) { binary.LittleEndian.PutUint32(pixel, uint32(c)) }

// Row returns the pixels of one row of an area, which must be within the picture.
func Row(picture *image.RGBA, area image.Rectangle, y int) []byte {
	start := picture.PixOffset(area.Min.X, y)
	return picture.Pix[start : start+4*area.Dx()]
}

// Put sets the pixel with an index in a Row.
func Put(row []byte, i int, c Colour) { store(row[4*i:], c) }

// Pixel returns the pixel with an index in a Row.
func Pixel(row []byte, i int) Colour { return load(row[4*i:]) }

// Reframe makes a picture cover another area, in the same memory if that is
// enough. What it shows is then undefined.
func Reframe(picture *image.RGBA, area image.Rectangle) {
	size := 4 * area.Dx() * area.Dy()
	if cap(picture.Pix) < size {
		picture.Pix = make([]byte, size)
	}
	picture.Pix, picture.Stride, picture.Rect = picture.Pix[:size], 4*area.Dx(), area
}

// Fill replaces the pixels of an area.
func Fill(dst *image.RGBA, area image.Rectangle, c Colour) {
	area = area.Intersect(dst.Rect)
	if area.Empty() {
		return
	}
	first := Row(dst, area, area.Min.Y)
	for i := range area.Dx() {
		Put(first, i, c)
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(Row(dst, area, y), first)
	}
}

// Tint lays a colour over an area.
func Tint(dst *image.RGBA, area image.Rectangle, c Colour) {
	area = area.Intersect(dst.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for row := Row(dst, area, y); len(row) >= 4; row = row[4:] {
			store(row, c.Over(load(row)))
		}
	}
}

// Dot lays a colour over one pixel, if the picture has it.
func Dot(dst *image.RGBA, at image.Point, c Colour) {
	if at.In(dst.Rect) {
		pixel := dst.Pix[dst.PixOffset(at.X, at.Y):]
		store(pixel, c.Over(load(pixel)))
	}
}

// At returns a pixel, which the picture must have.
func At(picture *image.RGBA, x, y int) Colour { return load(picture.Pix[picture.PixOffset(x, y):]) }

// Blit lays src over dst, with its top-left corner at a point. Nil draws nothing.
func Blit(dst *image.RGBA, at image.Point, src *image.RGBA) {
	to, from := overlap(dst, at, src)
	for y := range to.Dy() {
		over, under := Row(src, from, from.Min.Y+y), Row(dst, to, to.Min.Y+y)
		for ; len(over) >= 4 && len(under) >= 4; over, under = over[4:], under[4:] {
			if c := load(over); c>>24 == 0xff {
				store(under, c)
			} else if c != 0 {
				store(under, c.Over(load(under)))
			}
		}
	}
}

// Replace is Blit of src, except where something has covered the picture old that was drawn there before.
func Replace(dst *image.RGBA, at image.Point, old, src *image.RGBA) {
	to, from := overlap(dst, at, src)
	if to.Empty() || old == nil || old.Rect != src.Rect {
		Blit(dst, at, src)
		return
	}
	for y := range to.Dy() {
		was, over, under := Row(old, from, from.Min.Y+y), Row(src, from, from.Min.Y+y), Row(dst, to, to.Min.Y+y)
		for i := range to.Dx() {
			if before := Pixel(was, i); before == Pixel(under, i) || !before.Opaque() {
				Put(under, i, Pixel(over, i).Over(Pixel(under, i)))
			}
		}
	}
}

// overlap returns the part of dst that src covers from a point, and the same part of src.
func overlap(dst *image.RGBA, at image.Point, src *image.RGBA) (to, from image.Rectangle) {
	if src == nil {
		return to, from
	}
	shift := at.Sub(src.Rect.Min)
	to = src.Rect.Add(shift).Intersect(dst.Rect)
	return to, to.Sub(shift)
}

// Shrink sets each pixel of dst to the mean of a square of src. The side of the
// squares is 1<<halvings, at most 16, and src must cover them all.
func Shrink(dst, src *image.RGBA, halvings int) {
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y++ {
		row := Row(dst, dst.Rect, y)
		for i := range dst.Rect.Dx() {
			x := dst.Rect.Min.X + i
			square := image.Rectangle{image.Pt(x<<halvings, y<<halvings), image.Pt((x+1)<<halvings, (y+1)<<halvings)}
			var even, odd Colour
			for line := square.Min.Y; line < square.Max.Y; line++ {
				for pixels := Row(src, square, line); len(pixels) >= 4; pixels = pixels[4:] {
					even, odd = even+load(pixels)&alternate, odd+load(pixels)>>8&alternate
				}
			}
			Put(row, i, even>>(2*halvings)&alternate|odd>>(2*halvings)&alternate<<8)
		}
	}
}
