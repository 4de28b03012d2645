package scene

import (
	"image"
	"math"
	"slices"
	"testing"
	"time"

	"hearthgrid/sim/protocol"
)

const frameTime = time.Second / 60

func cameraOnLargeMap() Camera {
	c := NewCamera(protocol.Square(protocol.Tile{}, 4096), protocol.Tile{X: 2000, Y: 2000})
	c.Resize(image.Pt(1281, 720), 1)
	return c
}

func TestAGestureGlidesAboutTheCursorAndRestsAtASharpZoom(t *testing.T) {
	cursor := image.Pt(100, 650)
	for name, gesture := range map[string]struct {
		turns []float64 // one in each frame
		steps int
	}{
		"a notch in":            {[]float64{1}, 1},
		"three notches out":     {[]float64{-1, 0, -2}, -3},
		"there and back":        {[]float64{0.1, 0.2, -0.3}, 0},
		"the least touch":       {[]float64{-0.008}, -1},
		"a swipe":               {slices.Repeat([]float64{-0.1}, 21), -2},
		"a slightly longer one": {slices.Repeat([]float64{-0.1}, 24), -3},
		"past the nearest zoom": {[]float64{9, -1}, 2},
	} {
		c := cameraOnLargeMap()
		held := c.ToMap(cursor)
		for _, turn := range append(gesture.turns, make([]float64, 60)...) {
			if turn != 0 {
				c.Turn(turn, cursor)
			}
			before := c.tile()
			c.Glide(frameTime)
			if growth := c.tile() / before; growth > 1.7 || growth < 0.6 {
				t.Errorf("%s: one frame changes the size by %.2f", name, growth)
			}
			if moved := c.toScreen(held).Sub(cursor); math.Hypot(float64(moved.X), float64(moved.Y)) > 1.5 {
				t.Fatalf("%s: what was under the cursor has moved by %v", name, moved)
			}
		}
		if want := zooms[firstZoom+gesture.steps]; c.tile() != want || c.glide.active {
			t.Errorf("%s: it ends at %v pixels a tile, want %v", name, c.tile(), want)
		}
	}
}

func TestAGlideOutAsksAtOnceForAllThatItWillShow(t *testing.T) {
	c := cameraOnLargeMap()
	c.Turn(-1, image.Pt(640, 360))
	c.Glide(time.Millisecond)
	var view protocol.View
	c.FillView(&view, image.Point{})
	c.Glide(time.Second)
	if !c.coveredBy(&view) {
		t.Errorf("%v was asked for, and %v is shown", view.Wide, c.Visible())
	}
}

func TestAVisitEndsAGlide(t *testing.T) {
	c, visited := cameraOnLargeMap(), protocol.Tile{X: 50, Y: 60}
	c.Turn(-6, image.Point{})
	c.Glide(glideTime)
	c.Visit(visited)
	c.Glide(time.Second)
	if c.tile() != zooms[firstZoom] || c.centre.Tile() != visited {
		t.Errorf("it looks at %v with %v pixels a tile", c.centre, c.tile())
	}
}
