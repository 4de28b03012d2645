package panels

import (
	"image"
	"testing"
)

func TestTheStripMovesOnlyAsFarAsItMust(t *testing.T) {
	strip := image.Rect(385, 558, 895, 586)
	for obstacle, want := range map[image.Rectangle]int{
		{}:                              385,
		image.Rect(873, 588, 1158, 610): 385, // one row of overlay buttons
		image.Rect(873, 564, 1158, 610): 873 - margin - strip.Dx(),
		image.Rect(300, 564, 1158, 610): 0,
	} {
		if got := leftOf(strip, obstacle); got != strip.Add(image.Pt(want-strip.Min.X, 0)) {
			t.Errorf("beside %v it is at %v, want it to start at %d", obstacle, got, want)
		}
	}
}
