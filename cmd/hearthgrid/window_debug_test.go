package main

import (
	"image"
	"testing"
)

func TestWindowStepsOneTickFromTheDebugPanels(t *testing.T) {
	stepButton, timeTab := image.Pt(100, 78), image.Rect(14, 94, 66, 116) // over the goods, which must not take the click
	d := newDisplay(t)
	d.open("play", "--seed", "7", "--size", "64")
	d.await("the plot is seen to be meadow", func() bool { return d.share(plot, grassy) > 0.8 })
	d.key("F4")
	d.await("the game pauses", func() bool { return d.share(pauseButton, gold) > 0 })
	before := d.quickSave().Tick

	d.key("F3")
	d.await("the panels open", func() bool { return d.share(timeTab, gold) > 0.05 })
	d.clickAt(stepButton)
	d.await("one tick is run", func() bool { return d.quickSave().Tick == before+1 })
}
