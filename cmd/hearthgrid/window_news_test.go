package main

import (
	"image"
	"os"
	"path/filepath"
	"testing"
)

// Places in a window of 1280×720 with seasons.
var (
	newsButton   = image.Rect(972, 64, 1028, 86)
	newestShow   = image.Rect(968, 205, 998, 222)
	screenMiddle = image.Rect(610, 330, 670, 390)
)

// showRuinFromTheNews waits for dryHamlet's home to burn down, and finds it again in the log.
func (d *display) showRuinFromTheNews() {
	d.await("the alarm is raised", func() bool { return d.share(toastList, alarming) > 0.05 })
	d.key("3")
	d.await("the alarm is over", func() bool { return d.share(toastList, alarming) == 0 })
	d.key("space")
	// The camera moves only over a map that is larger than the window, so zoom in on the other end.
	d.move(image.Pt(900, 300))
	d.do("sleep", "0.2", "click", "--repeat", "3", "--delay", "200", "4", "sleep", "0.2")
	d.clickAt(middle(newsButton))
	d.await("the news is listed", func() bool { return d.share(newestShow, pale) > 0.01 })
	d.clickAt(middle(newestShow))
	d.await("the list gives way to the map", func() bool { return d.share(newsButton, gold) == 0 })
}

func TestWindowFindsAFireAgainInTheNews(t *testing.T) {
	scenario := filepath.Join(t.TempDir(), "hamlet.toml")
	if err := os.WriteFile(scenario, []byte(dryHamlet), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Run("in its own game", func(t *testing.T) {
		d := newDisplay(t)
		d.open("play", scenario)
		d.showRuinFromTheNews()
		d.await("the past is played", func() bool { return d.share(pastBorder, pale) > 0.9 })
	})
	t.Run("on a server", func(t *testing.T) {
		d, s := newDisplay(t), startServer(t, scenario, "--paused")
		d.open("play", "--connect", s.url)
		d.await("the paused hamlet shows", func() bool { return d.share(pauseButton, gold) > 0 })
		d.key("1")
		d.showRuinFromTheNews()
		d.await("the camera is on the ruin", func() bool { return d.share(screenMiddle, charred) > 0.7 })
	})
}
