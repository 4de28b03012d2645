package render

import (
	"image"
	"testing"
)

func TestTheGameDrawsEveryPixelOfAScaledScreen(t *testing.T) {
	for _, scale := range []float64{1, 1.1, 1.25, 1.5, 1.75, 2, 2.25, 3} {
		for width := 1; width <= 7680; width++ {
			screen := image.Pt(width, 7681-width)
			if got := nativeSize(float64(screen.X)/scale, float64(screen.Y)/scale, scale); got != screen {
				t.Fatalf("at a scale of %v, a screen of %v is drawn at %v", scale, screen, got)
			}
		}
	}
}

func TestASmallPageIsLaidOutLargerInTheSameShape(t *testing.T) {
	for page, want := range map[image.Point]image.Point{
		{960, 540}: {960, 540}, {5120, 2880}: {5120, 2880}, {640, 480}: {960, 720}, {1000, 270}: {2000, 540}, {1, 2000}: {960, 4096},
	} {
		if got := roomyEnough(page); got != want {
			t.Errorf("%v is laid out at %v, want %v", page, got, want)
		}
	}
}
