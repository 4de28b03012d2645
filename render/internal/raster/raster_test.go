package raster

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"slices"
	"testing"

	xdraw "golang.org/x/image/draw"
)

func noise(area image.Rectangle, seed uint64) *image.RGBA {
	picture, random := image.NewRGBA(area), rand.New(rand.NewPCG(seed, 0))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			n := random.Uint32()
			picture.Set(x, y, color.NRGBA{uint8(n), uint8(n >> 8), uint8(n >> 16), [...]uint8{0, 0xff, uint8(n >> 24)}[n%3]})
		}
	}
	return picture
}

func TestDrawingAgreesWithTheStandardLibraryAlsoOverTheEdges(t *testing.T) {
	area, sprite, colour := image.Rect(-7, 3, 20, 25), noise(image.Rect(2, 2, 14, 11), 1), color.NRGBA{0x10, 0xc4, 0xf8, 0x78}
	for _, at := range []image.Point{{0, 5}, {-12, -1}, {15, 20}, {40, 40}, {-40, 8}} {
		covered := image.Rectangle{at, at.Add(sprite.Rect.Size())}
		for name, ways := range map[string][2]func(*image.RGBA){
			"Blit": {func(p *image.RGBA) { Blit(p, at, sprite) }, func(p *image.RGBA) { draw.Draw(p, covered, sprite, sprite.Rect.Min, draw.Over) }},
			"Tint": {func(p *image.RGBA) { Tint(p, covered, Of(colour)) }, func(p *image.RGBA) { draw.Draw(p, covered, image.NewUniform(colour), at, draw.Over) }},
			"Fill": {func(p *image.RGBA) { Fill(p, covered, Of(colour)) }, func(p *image.RGBA) { draw.Draw(p, covered, image.NewUniform(colour), at, draw.Src) }},
		} {
			got, want := noise(area, 2), noise(area, 2)
			ways[0](got)
			ways[1](want)
			for i := range got.Pix {
				if off := int(got.Pix[i]) - int(want.Pix[i]); off < -1 || off > 1 {
					t.Fatalf("%s at %v: byte %d is %d, want %d", name, at, i, got.Pix[i], want.Pix[i])
				}
			}
		}
	}
}

func TestShrinkingSixteenfoldOverflowsNoChannel(t *testing.T) {
	src, dst := image.NewRGBA(image.Rect(16, 16, 48, 32)), image.NewRGBA(image.Rect(1, 1, 3, 2))
	Fill(src, image.Rect(16, 16, 40, 32), 0xffffffff)
	Shrink(dst, src, 4)
	if At(dst, 1, 1) != 0xffffffff || At(dst, 2, 1) != 0x7f7f7f7f {
		t.Errorf("white and half white shrink to %x", dst.Pix)
	}
}

func TestStretchIsScalingByTheNearestPixel(t *testing.T) {
	src := noise(image.Rect(-3, 2, 5, 8), 1)
	for _, scale := range []float64{0.5, 1, 2, 3, 48} {
		for _, at := range []image.Point{{-7, -2}, {0, 0}, {17, 11}, {40, 0}} {
			got, want := noise(image.Rect(0, 0, 20, 14), 2), noise(image.Rect(0, 0, 20, 14), 2)
			scaled := image.NewRGBA(image.Rect(0, 0, int(8*scale), int(6*scale)))
			xdraw.NearestNeighbor.Scale(scaled, scaled.Rect, src, src.Rect, draw.Src, nil)
			Blit(want, at, scaled)
			Stretch(got, at, scale, src)
			if !slices.Equal(got.Pix, want.Pix) {
				t.Errorf("scale %v at %v differs", scale, at)
			}
		}
	}
}
