package raster

import (
	"image"
	"math"
)

// Simplify is Shrink for pixel art. Each pixel of dst takes one of the colours in and around its square,
// and not their mean. Colours that cover much of src count for more, so roofs and walls stay flat and
// clean, while windows and outlines drop out. Both pictures must begin at the origin.
func Simplify(dst, src *image.RGBA, halvings int) {
	side, weights := 1<<halvings, colourWeights(src)
	votes := map[Colour]int{}
	for y := range dst.Rect.Dy() {
		for x := range dst.Rect.Dx() {
			square := image.Rect(0, 0, side, side).Add(image.Pt(x, y).Mul(side))
			clear(votes)
			var winner Colour
			solid, around := 0, square.Inset(-side/4).Intersect(src.Rect)
			for at := around.Min; at.Y < around.Max.Y; at.Y++ {
				for at.X = around.Min.X; at.X < around.Max.X; at.X++ {
					c := At(src, at.X, at.Y)
					if !c.Opaque() {
						continue
					}
					votes[c] += weights[c]
					if at.In(square) {
						votes[c] += weights[c]
						solid++
					}
					if votes[c] > votes[winner] {
						winner = c
					}
				}
			}
			if 2*solid < side*side {
				winner = 0
			}
			Put(Row(dst, dst.Rect, y), x, winner)
		}
	}
}

// colourWeights returns how much a pixel of each opaque colour counts for.
func colourWeights(picture *image.RGBA) map[Colour]int {
	const outlineBrightness = 48 // Anything darker is taken for an outline.
	weights := map[Colour]int{}
	for i := range len(picture.Pix) / 4 {
		weights[Pixel(picture.Pix, i)]++
	}
	for c, count := range weights {
		weights[c] = 1
		if c.Brightness() >= outlineBrightness {
			weights[c] += int(math.Sqrt(float64(count)))
		}
	}
	return weights
}

// BlitTinted draws the opaque pixels of src, each moved a share, out of 255, of the way to a colour.
func BlitTinted(dst *image.RGBA, at image.Point, src *image.RGBA, tint Colour, share uint8) {
	to, from := overlap(dst, at, src)
	tint = tint.Faded(share)
	for y := range to.Dy() {
		over, under := Row(src, from, from.Min.Y+y), Row(dst, to, to.Min.Y+y)
		for ; len(over) >= 4 && len(under) >= 4; over, under = over[4:], under[4:] {
			if c := load(over); c.Opaque() {
				store(under, tint.Over(c))
			}
		}
	}
}

// Mean returns the mean of the opaque pixels in an area, or zero if there is none.
func Mean(picture *image.RGBA, area image.Rectangle) Colour {
	var red, green, blue, count int
	area = area.Intersect(picture.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for row := Row(picture, area, y); len(row) >= 4; row = row[4:] {
			if c := load(row); c.Opaque() {
				r, g, b := c.Channels()
				red, green, blue, count = red+r, green+g, blue+b, count+1
			}
		}
	}
	if count == 0 {
		return 0
	}
	return RGB(uint32(red/count<<16 | green/count<<8 | blue/count))
}
