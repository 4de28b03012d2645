package raster

import "image"

// An opaque picture does not need its alpha channel. BlitLight and Darken use it to record how much
// the night darkens each pixel, so that lamplight can be painted once while the darkness changes
// with every frame.

// BlitLight draws src over an opaque picture as Blit does, and exempts those pixels from darkening:
// wholly where src is at least half opaque, and partly where it is fainter.
func BlitLight(dst *image.RGBA, at image.Point, src *image.RGBA) {
	to, from := overlap(dst, at, src)
	for y := range to.Dy() {
		over, under := Row(src, from, from.Min.Y+y), Row(dst, to, to.Min.Y+y)
		for ; len(over) >= 4 && len(under) >= 4; over, under = over[4:], under[4:] {
			if c := load(over); c != 0 {
				store(under, c.lightOver(load(under)))
			}
		}
	}
}

// DotLight is BlitLight for one pixel. A point outside the picture is ignored.
func DotLight(dst *image.RGBA, at image.Point, c Colour) {
	if at.In(dst.Rect) {
		pixel := dst.Pix[dst.PixOffset(at.X, at.Y):]
		store(pixel, c.lightOver(load(pixel)))
	}
}

// Glow lights an area of an opaque picture with a colour. At a strength of 255 the area takes that
// colour, and the night leaves it alone.
func Glow(dst *image.RGBA, area image.Rectangle, light Colour, strength uint8) {
	area = area.Intersect(dst.Rect)
	light = light.Faded(uint8(min(2*int(strength), 0xff)))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for row := Row(dst, area, y); len(row) >= 4; row = row[4:] {
			under := load(row)
			store(row, light.Over(under)&^opaque|(under&opaque).Faded(^strength))
		}
	}
}

// ShrinkLit is Shrink for a picture that has lamplight in it. A plain mean would put the lights out, so
// each pixel goes part of the way to the brightest light in its square.
func ShrinkLit(dst, src *image.RGBA, halvings int) {
	Shrink(dst, src, halvings)
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y++ {
		row := Row(dst, dst.Rect, y)
		for i := range dst.Rect.Dx() {
			square := image.Rect(0, 0, 1<<halvings, 1<<halvings).Add(image.Pt(dst.Rect.Min.X+i, y).Mul(1 << halvings))
			brightest := ^Colour(0)
			for line := square.Min.Y; line < square.Max.Y; line++ {
				for pixels := Row(src, square, line); len(pixels) >= 4; pixels = pixels[4:] {
					brightest = min(brightest, load(pixels)) // The least alpha is the most light.
				}
			}
			if !brightest.Opaque() {
				Put(row, i, Pixel(row, i).Towards(brightest, 0xa0))
			}
		}
	}
}

func (c Colour) lightOver(under Colour) Colour {
	night := under >> 24 * (0xff - min(2*(c>>24), 0xff)) / 0xff
	return c.Over(under)&^opaque | night<<24
}

const opaque Colour = 0xff000000

// Shade is how much of the red, green and blue the night takes away, out of
// 255. The zero value is broad day.
type Shade struct{ R, G, B uint8 }

// Towards returns the shade that is a share of the way to another.
func (s Shade) Towards(other Shade, share float64) Shade {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return Shade{mix(s.R, other.R), mix(s.G, other.G), mix(s.B, other.B)}
}

// Plus returns the shade that darkens as much as s and then another do.
func (s Shade) Plus(other Shade) Shade {
	both := func(a, b uint8) uint8 { return ^uint8(int(^a) * int(^b) / 0xff) }
	return Shade{both(s.R, other.R), both(s.G, other.G), both(s.B, other.B)}
}

// On returns an opaque colour as it looks in the shade.
func (s Shade) On(c Colour) Colour {
	return opaque | (c & 0xff).Faded(^s.R) | (c & 0xff00).Faded(^s.G) | (c & 0xff0000).Faded(^s.B)
}

// Darken shades a picture, except where BlitLight has lit it, and leaves it opaque.
func Darken(dst *image.RGBA, s Shade) {
	var red, green, blue [256]Colour
	for i := range red {
		grey := s.On(Colour(i) * 0x010101)
		red[i], green[i], blue[i] = grey&0xff|opaque, grey&0xff00, grey&0xff0000
	}
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y++ {
		for row := Row(dst, dst.Rect, y); len(row) >= 4; row = row[4:] {
			c := load(row)
			dark := red[uint8(c)] | green[uint8(c>>8)] | blue[uint8(c>>16)]
			if night := uint8(c >> 24); night != 0xff {
				dark = dark.Faded(night) + (c | opaque).Faded(^night)
			}
			store(row, dark)
		}
	}
}

// Dim shades and fades a picture whose alpha is its opacity, such as a sprite.
func Dim(dst *image.RGBA, s Shade, opacity uint8) {
	if s == (Shade{}) && opacity == 0xff {
		return
	}
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y++ {
		for row := Row(dst, dst.Rect, y); len(row) >= 4; row = row[4:] {
			c := load(row)
			store(row, (s.On(c)&^opaque | c&opaque).Faded(opacity))
		}
	}
}
