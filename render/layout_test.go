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
