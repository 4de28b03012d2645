package main

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

func TestWindowPansByADragAndAtItsEdgeAndComesBackWhereItWas(t *testing.T) {
	d := newDisplay(t)
	d.configure("settings.toml", "forecast = false\nedge_scroll = true")
	d.open("play", "--seed", "7", "--size", "64")
	d.await("the camp shows", func() bool { return d.share(storageArea, roofed) > 0.05 })
	d.key("space")
	d.await("the game pauses", func() bool { return d.share(pauseButton, gold) > 0 })
	d.move(image.Pt(1000, 300))
	roofs := d.share(storageArea, roofed)
	storageMovedBy := func(x int) func() bool {
		return func() bool { return d.share(storageArea.Add(image.Pt(x, 0)), roofed) == roofs }
	}
	d.drag(image.Pt(1000, 300), image.Pt(900, 300))
	d.await("a drag moves the map", storageMovedBy(-100))

	d.key("shift+8")
	d.await("walls are in hand", func() bool { return d.share(wallButton, gold) > 0.02 })
	d.do("keydown", "alt")
	d.drag(image.Pt(900, 300), image.Pt(1000, 300))
	d.do("keyup", "alt")
	d.await("with Alt, a drag moves it back", storageMovedBy(0))
	if r := d.quickSave(); r.Commands > 0 {
		t.Errorf("the drag gave %d orders", r.Commands)
	}
	west := image.Rect(20, 420, 280, 560)
	d.await("the meadow goes on to the west", func() bool { return d.share(west, grassy) > 0.3 })
	d.move(image.Pt(0, 250))
	d.await("the map's edge comes into view", func() bool { return d.share(west, grassy) == 0 })

	type placement struct{ X, Y, Width, Height int }
	want, got := placement{200, 100, 1000, 600}, placement{}
	d.move(image.Pt(640, 300))
	d.do("search", "--onlyvisible", "--classname", "hearthgrid", "windowsize", "--sync", "1000", "600", "windowmove", "--sync", "200", "100", "sleep", "0.5")
	d.check(d.game.Process.Signal(os.Interrupt))
	d.check(d.game.Wait())
	d.check(toml.Unmarshal(read(t, filepath.Join(d.folder, "hearthgrid", "window.toml")), &got))
	if got != want {
		t.Fatalf("it remembers %+v, want %+v", got, want)
	}
	d.await("the window closes", func() bool { return d.share(wholeWindow, lit) < 0.01 }) // The cursor stays.
	d.launch()
	d.await("the next window is in the same place", func() bool {
		return d.share(image.Rect(200, 100, 1200, 700), lit) > 0.99 && d.share(wholeWindow, lit) < 0.66
	})
}
