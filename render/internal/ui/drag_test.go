package ui

import (
	"image"
	"testing"
)

func TestOnlyLettingGoDropsADrag(t *testing.T) {
	size := image.Pt(1280, 720)
	for name, c := range map[string]struct {
		focused bool
		next    dragFrame
		want    DragPhase
	}{
		"still held":                         {true, dragFrame{number: 8, size: size, focused: true, held: true}, Dragging},
		"let go":                             {true, dragFrame{number: 8, size: size, focused: true}, Dropped},
		"let go, and never focused":          {false, dragFrame{number: 8, size: size}, Dropped},
		"released by the loss of focus":      {true, dragFrame{number: 8, size: size}, Cancelled},
		"unfocused before it is released":    {true, dragFrame{number: 8, size: size, held: true}, Cancelled},
		"Esc, the right button or a dialog":  {true, dragFrame{number: 8, size: size, focused: true, held: true, refused: true}, Cancelled},
		"resized":                            {true, dragFrame{number: 8, size: image.Pt(1920, 1080), focused: true, held: true}, Cancelled},
		"let go while its panel was hidden":  {true, dragFrame{number: 9, size: size, focused: true}, Cancelled},
		"held anew since its panel was shut": {true, dragFrame{number: 90, size: size, focused: true, held: true}, Cancelled},
	} {
		d := Drag{active: true, last: dragFrame{number: 7, size: size, focused: c.focused}}
		if got := d.follow(c.next); got != c.want || d.active != (c.want == Dragging) {
			t.Errorf("%s: got phase %d, want %d; it goes on: %v", name, got, c.want, d.active)
		}
	}
}
