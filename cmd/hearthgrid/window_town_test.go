package main

import (
	"image"
	"os"
	"path/filepath"
	"testing"
)

// nearlyAHamlet is a camp that is promoted for its first log.
const nearlyAHamlet = `
ruleset = "full"
seed = 7
size = 64
rank = "camp"

[[rules.rank]]
name = "hamlet"
people = 4
achieve = { made = { wood = 1 } }

[[command]]
tick = 0
do = "auto_place"
kind = "woodcutter"
`

// Places in a window of 1280×720 with ranks.
var (
	townTab      = image.Rect(268, 94, 326, 116)
	renameButton = image.Rect(952, 163, 1012, 185)
	cardEdge     = image.Rect(370, 300, 372, 420)
)

func TestWindowRenamesTheTownAndStopsForItsPromotion(t *testing.T) {
	scenario := filepath.Join(t.TempDir(), "camp.toml")
	if err := os.WriteFile(scenario, []byte(nearlyAHamlet), 0o600); err != nil {
		t.Fatal(err)
	}
	d := newDisplay(t)
	d.open("play", scenario)
	d.key("space")
	d.key("t")
	d.await("the town's sheet opens", func() bool { return d.share(townTab, gold) > 0.05 })
	d.clickAt(middle(renameButton))
	d.await("a name is asked for", func() bool { return d.share(renameButton, gold) > 0.05 })
	// As commands, these keys would close the sheet and set the game going.
	d.do("type", "--delay", "60", "t 3%s")
	d.key("Return")
	d.await("the title has the name", func() bool { return d.xdotool("search", "--name", "^t 3%s - Hearthgrid$").Run() == nil })
	if d.share(townTab, gold) == 0 {
		t.Error("typing closed the sheet")
	}

	d.key("4")
	d.await("the promotion has its card", func() bool { return d.share(cardEdge, gold) == 1 })
	d.await("the game waits behind it", func() bool {
		before := d.quickSave().Tick
		return d.quickSave().Tick == before
	})
	d.key("Escape")
	d.await("play goes on", func() bool { return d.share(cardEdge, gold) < 0.5 && d.share(pauseButton, gold) == 0 })
}

func TestWindowStaysPausedWhenSpaceClosesAPromotion(t *testing.T) {
	scenario := filepath.Join(t.TempDir(), "camp.toml")
	if err := os.WriteFile(scenario, []byte(nearlyAHamlet), 0o600); err != nil {
		t.Fatal(err)
	}
	d := newDisplay(t)
	d.open("play", scenario)
	d.key("4")
	d.await("the promotion has its card", func() bool { return d.share(cardEdge, gold) == 1 })
	d.await("Space closes it", func() bool {
		d.key("space")
		d.quickSave() // Frames have passed once that is written.
		return d.share(cardEdge, gold) < 0.5
	})
	if before := d.quickSave().Tick; d.quickSave().Tick != before {
		t.Error("the game runs on")
	}
}
