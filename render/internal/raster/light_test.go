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
