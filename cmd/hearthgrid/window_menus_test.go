package main

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hearthgrid/saves"
)

// More places in a window of 1280×720, for a player with no saves.
var (
	newColonyButton = image.Pt(240, 382)
	settingsButton  = image.Pt(240, 486)
	dialogHeading   = image.Rect(560, 80, 720, 270) // wherever it is
	smallButton     = image.Rect(508, 422, 566, 444)
	harshButton     = image.Rect(692, 466, 780, 488)
	noHazardsButton = image.Rect(692, 554, 872, 576)
	previewMap      = image.Rect(512, 134, 768, 390)
	quietButton     = image.Rect(508, 292, 566, 314)
	controlsButton  = image.Pt(756, 494)
	pauseKeyButton  = image.Rect(532, 468, 628, 487)
	wallButton      = image.Rect(727, 616, 811, 686)
)

func TestWindowMenuFoundsAColonyAsChosenInWhichADragIsUndone(t *testing.T) {
	d := newDisplay(t)
	d.open()
	behind := image.Rect(500, 100, 1200, 600)
	d.await("a town shows behind the menu", func() bool { return d.share(behind, roofed) > 0.01 })
	before := d.share(behind, roofed)
	d.await("it moves", func() bool { return d.share(behind, roofed) != before })

	d.clickAt(newColonyButton)
	d.await("a map is previewed", func() bool { return d.share(previewMap, grassy) > 0.3 && d.share(previewMap, watery) > 0 })
	d.do("type", "--delay", "150", "7")
	for _, button := range []image.Rectangle{smallButton, harshButton, noHazardsButton} {
		d.clickAt(middle(button))
		d.await("the choice lights", func() bool { return d.share(button, gold) > 0.02 })
	}
	d.key("Return")
	d.await("the camp shows", func() bool { return d.share(homeButton, roofed) > 0.02 && d.share(plot, grassy) > 0.8 })

	d.key("space")
	d.key("shift+8")
	d.await("the hotkey takes up walls", func() bool { return d.share(wallButton, gold) > 0.02 })
	d.drag(plot.Min.Add(image.Pt(16, 16)), plot.Min.Add(image.Pt(112, 16)))
	d.await("four pieces are ordered", func() bool { return d.quickSave().Sites == 4 })
	d.key("ctrl+z")
	d.await("they are taken back", func() bool { return d.quickSave().Sites == 0 })

	d.move(middle(plot))
	d.do("sleep", "0.3", "mousedown", "1", "sleep", "0.5")
	d.key("shift+8") // in the middle of a drag, which must not fire with the next tool
	d.await("walls are put away", func() bool { return d.share(wallButton, gold) == 0 })
	d.do("mouseup", "1")
	d.key("shift+1")
	d.await("homes are taken up", func() bool { return d.share(homeButton, gold) > 0.02 })
	if r := d.quickSave(); r.Sites > 0 {
		t.Errorf("an abandoned drag ordered %d sites", r.Sites)
	}

	record := must(saves.Read(d.save("quick.hgsave"))).Record
	if record.Ruleset != "full" {
		t.Errorf("a colony from the menu is under %q", record.Ruleset)
	}
	if hazards := record.State.Table("hazards"); hazards == nil || hazards.Column("off").Data[0] == 0 {
		t.Error("hazards are not turned off")
	}
	if record.Summary.Seed != 7 || record.State.Table("ground").Rows != 128*128 || !strings.Contains(string(record.Rules), "span = 5400") {
		t.Errorf("want seed 7, 128 tiles a side and harsh rules; got %d and %d tiles", record.Summary.Seed, record.State.Table("ground").Rows)
	}
}

func TestWindowKeepsItsSettingsAndItsKeys(t *testing.T) {
	d := newDisplay(t)
	kept := func(line string) func() bool {
		return func() bool {
			text, _ := os.ReadFile(filepath.Join(d.folder, "hearthgrid", "settings.toml")) // it may not be there yet
			return strings.Contains(string(text), line)
		}
	}
	d.open()
	d.await("the menu shows", func() bool { return d.share(titleHeading, gold) > 0.05 })
	d.clickAt(settingsButton)
	d.await("the settings show", func() bool { return d.share(titleHeading, gold) == 0 && d.share(dialogHeading, gold) > 0 })
	d.clickAt(middle(quietButton))
	d.await("the volume is kept", kept("volume = 0"))
	d.clickAt(controlsButton)
	d.await("the controls show", func() bool { return d.share(quietButton, gold) == 0 })
	d.clickAt(middle(pauseKeyButton))
	d.await("it waits for a key", func() bool { return d.share(pauseKeyButton, gold) > 0 })
	d.key("g")
	d.await("the key is kept", kept("pause = 'G'"))
	d.check(d.game.Process.Signal(os.Interrupt))
	d.check(d.game.Wait())

	d.open("play", "--seed", "7", "--size", "64")
	d.await("the camp shows", func() bool { return d.share(plot, grassy) > 0.8 })
	d.key("g")
	d.await("the new key pauses", func() bool { return d.share(pauseButton, gold) > 0.1 })
}
