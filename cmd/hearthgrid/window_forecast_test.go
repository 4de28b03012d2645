package main

import (
	"image"
	"testing"
)

// Places of the forecast in a window of 1280×720.
var (
	futureTrack = image.Pt(900, 712)
	whatIfEdge  = image.Rect(6, 500, 7, 540)
)

func violet(r, g, b int) bool { return r == 0xcf && g == 0xa6 && b == 0xff }

func TestWindowShowsTheFutureAndWhatAnOrderWouldChangeAndChangesNothing(t *testing.T) {
	d := newDisplay(t)
	d.open("play", "--seed", "7", "--size", "64")
	d.await("the plot is seen to be meadow", func() bool { return d.share(plot, grassy) > 0.8 })
	d.key("space")
	d.await("the game pauses", func() bool { return d.share(pauseButton, gold) > 0 })
	before := d.quickSave()

	d.await("the future shows", func() bool {
		d.clickAt(futureTrack) // It does nothing until there is a forecast.
		return d.share(pastBorder, violet) == 1
	})
	d.key("Escape")
	d.await("it is the present", func() bool { return d.share(pastBorder, violet) == 0 })
	d.clickAt(middle(homeButton))
	d.move(middle(plot))
	d.await("the what-if shows", func() bool { return d.share(whatIfEdge, violet) == 1 })
	if after := d.quickSave(); after.Hash != before.Hash || after.Commands != 0 {
		t.Errorf("the game went from tick %d to %d, with %d commands", before.Tick, after.Tick, after.Commands)
	}
}
