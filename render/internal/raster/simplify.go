package raster

import (
	"image"
	"slices"
)

// Simplify is Shrink for pixel art. Each pixel of dst takes one of the colours in and around its square,
// and not their mean. Colours that cover much of src count for more, so roofs and walls stay flat and
// clean, while windows and outlines drop out. Both pictures must begin at the origin.
func Simplify(dst, src *image.RGBA, halvings int) {
	side, inks := 1<<halvings, indexColours(src)
	votes := make([]int, len(inks.colours))
	for y := range dst.Rect.Dy() {
		for x := range dst.Rect.Dx() {
			square := image.Rect(0, 0, side, side).Add(image.Pt(x, y).Mul(side))
			clear(votes)
			var winner Colour
			if solid := inks.vote(votes, square); 2*solid >= side*side {
				inks.vote(votes, square.Inset(-side/2).Intersect(src.Rect))
				winner = inks.colours[slices.Index(votes, slices.Max(votes))]
			}
			Put(Row(dst, dst.Rect, y), x, winner)
		}
	}
	despeckle(dst)
}

// indexedPicture is a picture whose opaque colours are numbered from 1.
type indexedPicture struct {
	width   int
	pixels  []int32
	colours []Colour
	weights []int // what one pixel of each colour counts for
}

func indexColours(picture *image.RGBA) indexedPicture {
	const (
		outlineBrightness = 48 // Anything darker is taken for an outline.
		commonShare       = 12 // A colour that covers one part in so many counts in full.
	)
	p := indexedPicture{picture.Rect.Dx(), make([]int32, len(picture.Pix)/4), []Colour{0}, []int{0}}
	numbers := map[Colour]int32{}
	for i := range p.pixels {
		c := Pixel(picture.Pix, i)
		switch {
		case !c.Opaque():
			continue
		case i > 0 && c == Pixel(picture.Pix, i-1):
			p.pixels[i] = p.pixels[i-1]
		default:
			if numbers[c] == 0 {
				numbers[c], p.colours, p.weights = int32(len(p.colours)), append(p.colours, c), append(p.weights, 1)
			}
			p.pixels[i] = numbers[c]
		}
		if weight := &p.weights[p.pixels[i]]; c.Brightness() >= outlineBrightness && *weight < len(p.pixels)/commonShare {
			*weight++
		}
	}
	return p
}

// vote adds the weights of an area's pixels to those of their colours, and returns how many are opaque.
func (p *indexedPicture) vote(votes []int, area image.Rectangle) (solid int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, colour := range p.pixels[y*p.width:][area.Min.X:area.Max.X] {
			votes[colour] += p.weights[colour]
			solid += int(min(colour, 1))
		}
	}
	return solid
}

// despeckle gives each pixel that is like none of its four neighbours the colour that two of them share.
func despeckle(picture *image.RGBA) {
	inner := picture.Rect.Inset(1)
	for y := inner.Min.Y; y < inner.Max.Y; y++ {
		for x := inner.Min.X; x < inner.Max.X; x++ {
			own, around := At(picture, x, y), []Colour{At(picture, x-1, y), At(picture, x+1, y), At(picture, x, y-1), At(picture, x, y+1)}
			if own == 0 || slices.Contains(around, own) {
				continue
			}
			for i, c := range around {
				if c != 0 && slices.Contains(around[i+1:], c) {
					Put(Row(picture, picture.Rect, y), x, c)
					break
				}
			}
		}
	}
}

// ShadeEdges darkens the opaque pixels that have none to their right, or none below them. That is what
// is left of an outline when light comes from the upper left.
func ShadeEdges(picture *image.RGBA) {
	const darkness = 0x50
	isClear := func(x, y int) bool { return !image.Pt(x, y).In(picture.Rect) || At(picture, x, y) == 0 }
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if !isClear(x, y) && (isClear(x+1, y) || isClear(x, y+1)) {
				Dot(picture, image.Pt(x, y), RGB(0x2e2028).Faded(darkness))
			}
		}
	}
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
