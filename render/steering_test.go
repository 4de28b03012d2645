package render

import (
	"image"
	"testing"
)

func TestOnlyACursorJustInsideTheWindowPushesTheView(t *testing.T) {
	for cursor, want := range map[image.Point]image.Point{
		{0, 300}: {-1, 0}, {15, 300}: {-1, 0}, {16, 300}: {}, {1279, 719}: {1, 1}, {600, 0}: {0, -1}, {-1, 300}: {}, {5, 900}: {},
	} {
		if got := edgeAt(cursor, image.Pt(1280, 720), 16); got != want {
			t.Errorf("at %v it goes by %v, want %v", cursor, got, want)
		}
	}
}
