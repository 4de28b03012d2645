package main

import (
	"image"
	"slices"
	"testing"

	"hearthgrid/sim"
)

// Places in a window of 1280×720 on a new camp.
var (
	question    = image.Rect(450, 40, 600, 70)
	firstToast  = image.Rect(560, 44, 720, 62)
	storageArea = image.Rect(528, 184, 720, 376)
)

func TestWindowAsksUndoesAndRedoesOnAServerAndDropsNoBrokenDrag(t *testing.T) {
	d, s := newDisplay(t), startServer(t, "--seed", "7", "--size", "64", "--paused")
	expect := func(commands int, storage bool) func() bool {
		return func() bool {
			r := s.report()
			return r.Commands == commands && storage == slices.ContainsFunc(r.Buildings, func(b sim.BuildingReport) bool { return b.Kind == "storage" })
		}
	}
	asks := func() bool { return d.share(question, gold) > 0.03 }
	d.open("play", "--connect", s.url)
	d.await("the paused camp shows", func() bool { return d.share(plot, grassy) > 0.8 && d.share(pauseButton, gold) > 0 })

	d.move(middle(firstToast))
	d.click()
	d.await("the greeting is dismissed", func() bool { return d.share(firstToast, inked) == 0 })
	s.ask("/v1/commands", `{"do": "auto_place", "kind": "quarry"}`, "")
	d.await("a notice of the quarry shows, and stays under the cursor", func() bool { return d.share(firstToast, inked) > 0 })
	d.drag(middle(firstToast), middle(storageArea))

	d.key("shift+8")
	d.await("walls are in hand", func() bool { return d.share(wallButton, gold) > 0.02 })
	d.move(middle(plot))
	d.do("sleep", "0.3", "mousedown", "1", "sleep", "0.5", "search", "--maxdepth", "0", "--name", "", "windowfocus", "sleep", "0.5", "mouseup", "1")
	d.do("search", "--onlyvisible", "--name", "Hearthgrid", "windowfocus", "--sync")

	d.key("x")
	d.await("walls are put away", func() bool { return d.share(wallButton, gold) == 0 })
	d.clickAt(middle(storageArea))
	d.await("it asks about the only storage, which is still under the cursor", asks)
	if !expect(1, true)() {
		t.Fatalf("before any answer, the server has %+v", s.report())
	}
	d.key("Return")
	d.await("the storage is demolished", expect(2, false))
	d.move(middle(plot))
	d.await("the window has seen it", func() bool { return d.share(storageArea, roofed) < 0.05 })
	d.key("ctrl+z")
	d.await("the storage is back, and the quarry stays", func() bool { return expect(3, true)() && s.report().Sites == 1 })
	d.await("the window has seen that", func() bool { return d.share(storageArea, roofed) > 0.05 })
	d.key("ctrl+shift+z")
	d.await("it asks again", asks)
	d.key("Return")
	d.await("the demolition is redone", expect(4, false))
}
