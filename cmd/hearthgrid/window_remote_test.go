package main

import (
	"image"
	"slices"
	"strings"
	"syscall"
	"testing"

	"hearthgrid/sim"
)

func TestWindowBuildsOnAServerSaysWhatItCannotDoAndReconnects(t *testing.T) {
	d, s := newDisplay(t), startServer(t, "--seed", "7", "--size", "64", "--paused")
	d.open("play", "--connect", s.url)
	d.await("the paused camp shows", func() bool { return d.share(plot, grassy) > 0.8 && d.share(pauseButton, gold) > 0 })
	d.clickAt(middle(homeButton))
	d.await("the button lights", func() bool { return d.share(homeButton, gold) > 0.02 })
	d.move(middle(plot))
	d.await("the server's preview shows", func() bool { return d.share(cottageOn(plot), grassy) < 0.5 })
	d.click()
	d.await("the server has the order", func() bool { return s.report().Sites == 1 })
	d.key("Escape")
	d.move(image.Pt(1000, 100))

	s.ask("/v1/speed", `{"speed": 3}`, "")
	d.await("the roof is on", func() bool { return d.share(cottageOn(plot), roofed) > aRoof && d.share(pauseButton, gold) == 0 })
	d.key("space")
	d.await("the window pauses what someone else set going", func() bool { return d.share(pauseButton, gold) > 0 })
	d.key("F5")
	d.await("it says why it cannot save", func() bool { return d.share(image.Rect(430, 40, 850, 130), warning) > 0 })

	// A demolition that gets no answer must not go through on the next server.
	d.check(s.Process.Signal(syscall.SIGSTOP))
	d.key("x")
	d.drag(image.Pt(560, 280), image.Pt(620, 330))
	d.await("it notices the silence", func() bool { return d.share(pastBorder, warning) == 1 })
	d.check(s.Process.Signal(syscall.SIGCONT))
	d.await("it is back", func() bool { return d.share(pastBorder, warning) == 0 })
	d.do("sleep", "1")
	if !slices.ContainsFunc(s.report().Buildings, func(b sim.BuildingReport) bool { return b.Kind == "storage" }) {
		t.Error("the storage was demolished")
	}

	path, err := s.stop(syscall.SIGTERM)
	d.check(err)
	d.await("it says that it is cut off", func() bool { return d.share(pastBorder, warning) == 1 })
	s = startServer(t, path, "--paused", "--listen", strings.TrimPrefix(s.url, "http://"))
	s.ask("/v1/commands", `{"do": "bulldoze", "x": 36, "y": 34}`, "")
	d.await("it shows the game as it now is", func() bool { return d.share(pastBorder, warning) == 0 && d.share(cottageOn(plot), roofed) < 0.1 })

	d.check(d.game.Process.Signal(syscall.SIGTERM))
	if d.check(d.game.Wait()); exists(d.save("")) {
		t.Error("the window saved a game that was not its own")
	}
}
