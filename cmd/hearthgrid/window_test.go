package main

import (
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"hearthgrid/cmd/hearthgrid/internal/benchreport"
	"hearthgrid/sim"
)

// Places in a window of 1280×720 on a new camp.
var (
	homeButton     = image.Rect(125, 616, 209, 686)
	pauseButton    = image.Rect(946, 6, 988, 28)
	continueButton = image.Pt(240, 382)
	titleHeading   = image.Rect(130, 175, 370, 225)
	plot           = image.Rect(752, 440, 880, 568) // open meadow south of the eastern home
)

// aRoof is less of a cottage than is roofed once it is finished, and more than on its site (under 0.1).
const aRoof = 0.25

// cottageOn returns the middle of the footprint of a home, where its cottage stands in its garden.
func cottageOn(footprint image.Rectangle) image.Rectangle { return footprint.Inset(footprint.Dx() / 4) }

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// save returns the path of one of the player's saves. The name need not give the town.
func (d *display) save(name string) string {
	path := filepath.Join(d.folder, "hearthgrid", "saves", name)
	if named, _ := filepath.Glob(strings.Replace(path, ".hgsave", "@*.hgsave", 1)); len(named) > 0 {
		return named[0]
	}
	return path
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
	d.await("the ghost shows", func() bool { return d.share(cottageOn(plot), grassy) < 0.5 })
	d.click()
	d.await("the order is given", func() bool { return d.quickSave().Sites == 1 })
	d.key("Escape")
	d.await("the tool is put away", func() bool { return d.share(homeButton, gold) == 0 })
	d.move(image.Pt(1000, 100))
	ordered := d.quickSave()
	if ordered.Sites != 1 || len(ordered.Rejected) > 0 || d.share(cottageOn(plot), roofed) > 0.1 {
		t.Fatalf("after ordering while paused, want one site and no roof; got %+v", ordered)
	}

	d.key("3")
	d.await("the roof is on", func() bool { return d.share(cottageOn(plot), roofed) > aRoof })
	d.key("F9")
	d.await("F9 brings back the bare site", func() bool { return d.share(cottageOn(plot), roofed) < 0.1 && d.share(pauseButton, gold) > 0 })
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
	d.await("the menu shows", func() bool { return d.share(titleHeading, gold) > 0.05 })
	d.clickAt(continueButton)
	d.await("Continue opens the colony", func() bool { return d.share(pauseButton, gold) > 0.1 })
	if resumed := d.quickSave(); resumed.Hash != left.Hash {
		t.Errorf("Continue gave tick %d, not %d", resumed.Tick, left.Tick)
	}
}

func TestWindowZoomsOutToTheWholeMapAndPlacesABuildingFromThere(t *testing.T) {
	d := newDisplay(t)
	d.open("play", "--seed", "7", "--size", "2048")
	d.await("the camp shows", func() bool { return d.share(plot, grassy) > 0.3 })
	d.key("space")
	d.move(image.Pt(640, 360))
	// At a quarter of a pixel to a tile, the map is 512 pixels square.
	inside, round := image.Rect(384, 55, 896, 567), image.Rect(260, 40, 1020, 580)
	d.await("all of the map shows, with nothing round it", func() bool {
		d.do("click", "5")
		return d.share(inside, beyond) == 0 && d.share(round, beyond) > 0.3
	})
	if meadow, lakes := d.share(inside, grassy), d.share(inside, watery); meadow < 0.5 || lakes < 0.005 {
		t.Errorf("the map is %.3f meadow and %.3f water", meadow, lakes)
	}

	d.move(middle(homeButton))
	d.click()
	d.await("the button lights", func() bool { return d.share(homeButton, gold) > 0.02 })
	at := image.Pt(512, 300)
	d.await("an order is given a quarter of the way across", func() bool {
		at.Y += 5 // until there is room
		d.move(at)
		d.click()
		return slices.ContainsFunc(d.quickSave().Buildings, func(b sim.BuildingReport) bool { return b.X > 500 && b.X < 524 })
	})
}

func TestWindowTimesFramesAtEveryZoom(t *testing.T) {
	d := newDisplay(t)
	bench := program("bench", "frames", "camp", "--seconds", "0.01", "--json")
	bench.Env, bench.Stderr = append(bench.Env, d.env...), t.Output()
	out, err := bench.Output()
	d.check(err)
	var r benchreport.Frames
	d.check(json.Unmarshal(out, &r))
	var tiles []float64
	for _, zoom := range r.Zooms {
		tiles = append(tiles, zoom.PixelsPerTile)
		if zoom.Rate <= 0 || zoom.Ratio != zoom.Rate/zoom.EmptyRate || zoom.Ratio < r.Worst.Ratio {
			t.Errorf("%+v, with the worst %+v", zoom, r.Worst)
		}
	}
	if !slices.Equal(tiles, []float64{96, 64, 48, 32, 16, 8, 4, 2}) || !slices.Contains(r.Zooms, r.Worst) || r.Width != 1280 {
		t.Errorf("got %+v", r)
	}
}

func TestWithNoDisplayAMistakeComesFirstAndFramesCannotBeTimed(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux can be without a display")
	}
	fail(t, `unknown scenario "vilage"`, "play", "vilage")
	fail(t, "no display", "bench", "frames")
	fail(t, "--seconds is 0", "bench", "frames", "--seconds", "0")
	fail(t, "at most 3", "bench", "frames", "--night", "--seconds", "4")
}
