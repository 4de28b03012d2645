package main

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"hearthgrid/sim"
)

// Places in a window of 1280×720 on a new camp.
var (
	homeButton     = image.Rect(125, 646, 209, 716)
	pauseButton    = image.Rect(1046, 6, 1088, 28)
	continueButton = image.Pt(640, 425)
	plot           = image.Rect(752, 440, 880, 568) // open meadow south of the eastern home
)

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func (d *display) save(name string) string {
	return filepath.Join(d.folder, "hearthgrid", "saves", name)
}

func (d *display) quickSave() report {
	d.t.Helper()
	path := d.save("quick.hgsave")
	d.check(os.RemoveAll(path))
	d.key("F5")
	d.await("F5 saves", func() bool { _, err := os.Stat(path); return err == nil })
	return reportOf(d.t, "inspect", path)
}

func TestWindowOrdersAHomeSeesItFinishedAndCarriesOnLater(t *testing.T) {
	d := newDisplay(t)
	d.open("play", "--seed", "7", "--size", "64")
	d.await("the plot is seen to be meadow", func() bool { return d.share(plot, grassy) > 0.8 })
	d.key("space")
	d.await("the game pauses", func() bool { return d.share(pauseButton, gold) > 0 })

	d.move(middle(homeButton))
	d.click()
	d.await("the button lights", func() bool { return d.share(homeButton, gold) > 0.02 })
	d.move(middle(plot))
	d.await("the ghost shows", func() bool { return d.share(plot, grassy) < 0.5 })
	d.click()
	d.await("the order is given", func() bool { return d.quickSave().Sites == 1 })
	d.key("Escape")
	d.await("the tool is put away", func() bool { return d.share(homeButton, gold) == 0 })
	d.move(image.Pt(1000, 100))
	ordered := d.quickSave()
	if ordered.Sites != 1 || len(ordered.Rejected) > 0 || d.share(plot, roofRed) > 0.1 {
		t.Fatalf("after ordering while paused, want one site and no roof; got %+v", ordered)
	}

	d.key("3")
	d.await("the roof is on", func() bool { return d.share(plot, roofRed) > 0.3 })
	d.key("F9")
	d.await("F9 brings back the bare site", func() bool { return d.share(plot, roofRed) < 0.1 && d.share(pauseButton, gold) > 0 })
	if loaded := d.quickSave(); loaded.Hash != ordered.Hash {
		t.Fatalf("F9 gave tick %d, not the saved %d", loaded.Tick, ordered.Tick)
	}

	d.key("3")
	d.await("the home is finished", func() bool { return d.quickSave().Sites == 0 })
	d.check(d.game.Process.Signal(os.Interrupt))
	d.check(d.game.Wait())
	left := reportOf(t, "inspect", d.save("colony-7-1.hgsave"))
	isHome := func(b sim.BuildingReport) bool {
		return b.Kind == "home" && b.X == 36 && b.Y == 34 && b.State == "built"
	}
	if !slices.ContainsFunc(left.Buildings, isHome) || left.People.Alive != 6 {
		t.Fatalf("on quitting, want a home at 36,34 and six people; got %+v", left)
	}

	d.open()
	d.move(continueButton)
	d.click()
	d.await("Continue opens the colony", func() bool { return d.share(pauseButton, gold) > 0 })
	if resumed := d.quickSave(); resumed.Hash != left.Hash {
		t.Errorf("Continue gave tick %d, not %d", resumed.Tick, left.Tick)
	}
}
