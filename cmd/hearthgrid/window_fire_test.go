package main

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"hearthgrid/sim"
)

// dryHamlet has no water, so nobody can save the home that catches fire.
const dryHamlet = `
ruleset = "full"
season = "summer"
hazards = false
newcomers = false
needs = []
map = """
....................
....................
....................
....................
....................
....................
....................
....................
"""
building = [
  { kind = "home", x = 1, y = 1 },
  { kind = "storage", x = 8, y = 1, stock = { wood = 40 } },
  { kind = "home", x = 16, y = 1 },
]
event = [{ tick = 30, kind = "fire", x = 2, y = 2 }]
[rules.hazards.fire]
grows = 200
ruins = 600
`

// Places in a window of 1280×720 on dryHamlet.
var (
	burningHome      = image.Rect(352, 215, 480, 343)
	toastList        = image.Rect(440, 40, 840, 130)
	rebuildAllButton = image.Pt(215, 285)
)

func alarming(r, g, b int) bool { return r == 0x8c && g == 0x22 && b == 0x1a }

func flaming(r, g, b int) bool { return r > 0xf0 && g > 0x90 && b < 0xc0 }

func charred(r, g, b int) bool { return max(r, g, b) < 0x70 }

func TestWindowShowsAFireAndRebuildsItsRuinWithOneClick(t *testing.T) {
	d := newDisplay(t)
	scenario := filepath.Join(d.folder, "hamlet.toml")
	d.check(os.WriteFile(scenario, []byte(dryHamlet), 0o600))
	homeIs := func(state string) bool {
		return slices.ContainsFunc(d.quickSave().Buildings, func(b sim.BuildingReport) bool { return b.X == 1 && b.State == state })
	}
	d.open("play", scenario)
	d.await("the alarm is raised", func() bool { return d.share(toastList, alarming) > 0.05 })
	d.await("flames show on a scorched roof", func() bool {
		return d.share(burningHome, flaming) > 0.05 && d.share(cottageOn(burningHome), charred) > 0.3
	})

	d.key("3")
	d.await("only ashes are left", func() bool { return d.share(burningHome, flaming) == 0 && d.share(burningHome, charred) > 0.7 })
	d.await("the alarm is over", func() bool { return d.share(toastList, alarming) == 0 })
	if !homeIs("ruined") {
		t.Fatal("the home is not a ruin")
	}

	d.clickAt(rebuildAllButton)
	d.await("the roof is back", func() bool { return d.share(cottageOn(burningHome), roofed) > aRoof })
	d.await("the home stands again", func() bool { return homeIs("built") })
	if r := d.quickSave(); r.Commands != 1 {
		t.Errorf("it took %d orders", r.Commands)
	}
}
