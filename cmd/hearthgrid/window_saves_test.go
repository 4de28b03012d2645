package main

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"testing"
)

// More places in a window of 1280×720.
var (
	pastBorder     = image.Rect(0, 400, 2, 500)
	takeOverButton = image.Pt(750, 668)
	savesButton    = image.Pt(538, 365) // in the pause menu
	pauseHeading   = image.Rect(590, 272, 690, 302)
	nameField      = image.Rect(330, 172, 700, 173) // its upper edge
	firstSave      = image.Rect(430, 200, 880, 268)
	openButton     = image.Pt(906, 221)
	deleteButton   = image.Pt(906, 247)
	keepButton     = image.Pt(550, 360) // under a question of one line
	confirmButton  = image.Pt(730, 360)
)

func exists(path string) bool { _, err := os.Stat(path); return err == nil }

func TestWindowRewindsTakesOverAndAutosaves(t *testing.T) {
	d := newDisplay(t)
	present := busyAt(t, 9000)
	d.open("play", present, "--autosave", "100ms")
	d.await("the game shows", func() bool { return d.share(pauseButton, gold) > 0 })

	d.drag(image.Pt(500, 708), image.Pt(300, 708))
	d.await("the past shows", func() bool { return d.share(pastBorder, pale) == 1 })
	d.await("the future is kept", func() bool {
		d.clickAt(takeOverButton) // which does nothing until the moment is reached
		return exists(d.save("future-11-1.hgsave"))
	})
	d.await("it is the present", func() bool { return d.share(pastBorder, pale) == 0 })

	says(t, "No differences", "diff", present, d.save("future-11-1.hgsave"))
	branch := d.quickSave()
	if branch.Tick < 4000 || branch.Tick > 8000 || branch.Hash != reportOf(t, "inspect", busyAt(t, int(branch.Tick))).Hash {
		t.Fatalf("took over at tick %d, with hash %s", branch.Tick, branch.Hash)
	}
	d.key("space")
	d.await("three autosaves are written", func() bool { return exists(d.save("autosave-11-3.hgsave")) })
	d.check(d.game.Process.Kill())
	_ = d.game.Wait()
	says(t, "Verified", "verify", d.save("autosave-11-3.hgsave"))
}

func TestWindowBrowserSavesByNameAsksFirstAndSurvivesADamagedFile(t *testing.T) {
	d := newDisplay(t)
	start := busyAt(t, 500)
	d.open("play", start, "--autosave", "0")
	d.await("the game shows", func() bool { return d.share(pauseButton, gold) > 0 })
	browsing := func() bool { return d.share(nameField, gold) == 1 }
	answer := func(button image.Point) {
		d.await("it asks", func() bool { return !browsing() })
		d.clickAt(button)
		d.await("it has its answer", browsing)
	}
	d.key("Escape")
	d.await("the menu shows", func() bool { return d.share(pauseHeading, gold) > 0 })
	d.clickAt(savesButton)
	d.await("the browser opens", browsing)
	d.do("type", "--delay", "150", "../CON")
	d.key("Return")
	named := d.save("%2E.%2FCON.hgsave")
	d.await("it is listed", func() bool { return d.share(firstSave, gold) > 0 })
	says(t, "No differences", "diff", start, named)

	spoilt := read(t, named)
	spoilt[len(spoilt)/2]++
	d.check(os.WriteFile(named, spoilt, 0o600))
	d.clickAt(openButton)
	d.await("it is marked as damaged", func() bool { return d.share(firstSave, warning) > 0 })

	d.key("Return")
	answer(keepButton)
	d.clickAt(deleteButton)
	answer(keepButton)
	if !bytes.Equal(read(t, named), spoilt) {
		t.Fatal("it was overwritten unasked")
	}
	d.key("Return")
	answer(confirmButton)
	d.await("the mark goes", func() bool { return d.share(firstSave, warning) == 0 })
	says(t, "No differences", "diff", start, named) // so the failed load left the game as it was

	d.clickAt(deleteButton)
	answer(confirmButton)
	d.await("it is deleted", func() bool { return len(must(os.ReadDir(filepath.Dir(named)))) == 0 })
}

func TestWindowAsksBeforeItQuickLoadsAnotherColony(t *testing.T) {
	heading, back, load := image.Rect(520, 298, 760, 332), image.Pt(535, 378), image.Pt(745, 378)
	d := newDisplay(t)
	d.check(os.MkdirAll(filepath.Dir(d.save("quick.hgsave")), 0o700))
	other := busyAt(t, 500)
	d.check(os.WriteFile(d.save("quick.hgsave"), read(t, other), 0o600))
	d.open("play", "--seed", "7", "--size", "64", "--autosave", "0")
	d.await("the game shows", func() bool { return d.share(plot, grassy) > 0.8 })
	ask := func() {
		d.key("F9")
		d.await("it asks", func() bool { return d.share(plot, grassy) < 0.8 && d.share(heading, gold) > 0.05 })
	}

	ask()
	d.clickAt(back)
	d.await("the same game goes on", func() bool { return d.share(plot, grassy) > 0.8 })
	if exists(d.save("colony-7-1.hgsave")) {
		t.Fatal("the colony was left")
	}
	ask()
	d.clickAt(load)
	d.await("the colony is kept, and the other shows", func() bool { return exists(d.save("colony-7-1.hgsave")) && d.share(pauseButton, gold) > 0 })
	if got, want := d.quickSave().Hash, reportOf(t, "inspect", other).Hash; got != want {
		t.Errorf("loaded %s, want %s", got, want)
	}
}
