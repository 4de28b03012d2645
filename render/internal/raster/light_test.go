package raster

import (
	"image"
	"testing"
)

func TestLamplightKeepsTheNightOff(t *testing.T) {
	const ground, window, glow Colour = 0xff808080, 0xff60d0ff, 0x40204040
	picture, lamp := image.NewRGBA(image.Rect(0, 0, 3, 1)), image.NewRGBA(image.Rect(0, 0, 3, 1))
	Fill(picture, picture.Rect, ground)
	Put(lamp.Pix, 0, window)
	Put(lamp.Pix, 1, glow)
	BlitLight(picture, image.Point{}, lamp)
	Darken(picture, Shade{R: 0xff, G: 0xff, B: 0})

	// The glow is a quarter opaque, and so keeps half of the red and green.
	for x, want := range []Colour{window, 0xff805050, 0xff800000} {
		if got := At(picture, x, 0); got != want {
			t.Errorf("pixel %d is %08x, want %08x", x, got, want)
		}
	}
}

func TestAThinLightStaysBrightWhenItsPictureShrinks(t *testing.T) {
	whole, small := image.NewRGBA(image.Rect(0, 0, 8, 4)), image.NewRGBA(image.Rect(0, 0, 2, 1))
	Fill(whole, whole.Rect, RGB(0x408040))
	Glow(whole, image.Rect(1, 0, 2, 4), RGB(0xffc060), 0xff)
	ShrinkLit(small, whole, 2)
	Darken(small, Shade{0xff, 0xff, 0xff})
	if lit, unlit := At(small, 0, 0).Brightness(), At(small, 1, 0).Brightness(); lit < 0x70 || unlit != 0 {
		t.Errorf("in full darkness the street is as bright as %d, and the field as %d", lit, unlit)
	}
}
