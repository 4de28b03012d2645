package main

import (
	"os"
	"path/filepath"
	"testing"
)

// openPaused opens a save of the busy colony, which has the seed 11.
func (d *display) openPaused(save string) {
	d.open("play", save, "--autosave", "0")
	d.await("the game shows", func() bool { return d.share(pauseButton, gold) > 0 })
}

// playAWhile leaves the game paused again.
func (d *display) playAWhile() {
	d.key("space")
	d.await("the game runs", func() bool { return d.share(pauseButton, gold) == 0 })
	d.do("sleep", "0.3")
	d.key("space")
	d.await("the game pauses", func() bool { return d.share(pauseButton, gold) > 0 })
}

// quickSaveOnceLoaded leaves the quick save in place for a load that is under way, during which
// the window ignores F5.
func (d *display) quickSaveOnceLoaded() report {
	path := d.save("quick.hgsave")
	before := must(os.Stat(path)).ModTime()
	d.await("F5 saves", func() bool {
		d.key("F5")
		return must(os.Stat(path)).ModTime().After(before)
	})
	return reportOf(d.t, "inspect", path)
}

func TestWindowSavesWhenItsDisplayGoesAway(t *testing.T) {
	d := newDisplay(t)
	d.openPaused(busyAt(t, 500))
	d.playAWhile()
	played := d.quickSave()
	d.check(d.server.Process.Signal(os.Interrupt))
	if d.game.Wait() == nil {
		t.Error("the game ended as if nothing had gone wrong")
	}
	if saved := reportOf(t, "inspect", d.save("colony-11-1.hgsave")); saved.Hash != played.Hash {
		t.Errorf("saved tick %d, want %d", saved.Tick, played.Tick)
	}
}

func TestWindowKeepsLaterPlayOnGoingBackToAnEarlierSave(t *testing.T) {
	d := newDisplay(t)
	d.openPaused(busyAt(t, 500))
	earlier := d.quickSave()
	keptAs := func(name string) {
		t.Helper()
		d.await(name+" is written", func() bool { return exists(d.save(name)) })
		if future := reportOf(t, "inspect", d.save(name)); future.Tick <= earlier.Tick {
			t.Fatalf("%s is of tick %d, which is no later than the quick save", name, future.Tick)
		}
		if loaded := d.quickSaveOnceLoaded(); loaded.Hash != earlier.Hash {
			t.Fatalf("went back to tick %d, want %d", loaded.Tick, earlier.Tick)
		}
	}

	d.playAWhile()
	d.key("F9")
	keptAs("future-11-1.hgsave")

	d.playAWhile()
	d.key("Escape")
	d.await("the menu shows", func() bool { return d.share(pauseHeading, gold) > 0 })
	d.clickAt(savesButton)
	d.await("the saves are listed", func() bool { return d.share(nameField, gold) == 1 && d.share(firstSave, gold) > 0 })
	d.clickAt(openButton) // The quick save is the newest.
	keptAs("future-11-2.hgsave")

	// Nothing is given up if the quick save holds the present.
	d.playAWhile()
	d.quickSave()
	d.key("F9")
	d.quickSaveOnceLoaded()
	if files := must(filepath.Glob(d.save("*-11-*.hgsave"))); len(files) != 2 {
		t.Errorf("want only the two futures; got %v", files)
	}
}
