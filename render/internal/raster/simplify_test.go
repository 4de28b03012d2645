package raster

import (
	"image"
	"testing"
)

func TestSimplifyKeepsARoofAndAWallAndDropsTheirDetails(t *testing.T) {
	roof, wall, window, outline := RGB(0xc05030), RGB(0xf0e0b0), RGB(0x4060a0), RGB(0x201820)
	house := image.NewRGBA(image.Rect(0, 0, 16, 16))
	Fill(house, image.Rect(0, 0, 12, 16), outline)
	Fill(house, image.Rect(1, 1, 11, 8), roof)
	Fill(house, image.Rect(1, 8, 11, 15), wall)
	Fill(house, image.Rect(4, 9, 7, 12), window)
	small := image.NewRGBA(image.Rect(0, 0, 4, 4))
	Simplify(small, house, 2)
	for y, want := range [4][4]Colour{{roof, roof, roof}, {roof, roof, roof}, {wall, wall, wall}, {wall, wall, wall}} {
		for x := range want {
			if got := At(small, x, y); got != want[x] {
				t.Errorf("the pixel at %d,%d is %08x, want %08x", x, y, got, want[x])
			}
		}
	}
}
