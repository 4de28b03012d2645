package main

import (
	"image"
	"os"
	"path/filepath"
	"testing"
)

// Places in a window of 1280×720 on a new camp.
var (
	easternHome   = image.Pt(816, 310)
	keepInLibrary = image.Rect(745, 562, 865, 580)
	blueprintName = image.Rect(448, 328, 832, 354)
	firstInList   = image.Rect(270, 162, 400, 182)
	stampButton   = image.Pt(566, 502)
	besideThePlot = image.Pt(128, 0) // the width of a home
)

func inked(r, g, b int) bool { return r == 0xf6 && g == 0xea && b == 0xd0 }

func TestWindowCopiesAHomeOnAServerAndStampsItInAnotherGame(t *testing.T) {
	d, s := newDisplay(t), startServer(t, "--seed", "7", "--size", "64", "--paused")
	d.open("play", "--connect", s.url)
	d.await("the paused camp shows", func() bool { return d.share(plot, grassy) > 0.8 && d.share(pauseButton, gold) > 0 })
	d.key("c")
	d.clickAt(easternHome)
	d.await("the copy is in hand", func() bool { return d.share(keepInLibrary, inked) > 0.02 })
	d.drag(middle(plot).Sub(besideThePlot), middle(plot))
	d.await("the server has two homes from one order", func() bool { r := s.report(); return r.Sites == 2 && r.Commands == 1 })
	d.key("ctrl+z")
	d.await("one undo takes both back", func() bool { return s.report().Sites == 0 })

	d.clickAt(middle(keepInLibrary))
	d.await("it asks for a name", func() bool { return d.share(blueprintName, gold) > 0.02 })
	d.key("Return")
	file := filepath.Join(d.folder, "hearthgrid", "blueprints", "blueprint-my-layout.txt")
	d.await("it is kept", func() bool { return exists(file) })
	d.check(d.game.Process.Signal(os.Interrupt))
	d.check(d.game.Wait())

	d.open("play", "--seed", "7", "--size", "64")
	d.await("the camp shows", func() bool { return d.share(plot, grassy) > 0.8 && d.share(pauseButton, gold) == 0 })
	d.key("space")
	d.key("b")
	d.await("the library lists it", func() bool { return d.share(firstInList, gold) > 0.02 })
	d.clickAt(stampButton)
	d.await("the library closes", func() bool { return d.share(firstInList, gold) == 0 })
	d.clickAt(middle(plot))
	d.await("the home is ordered", func() bool { return d.quickSave().Sites == 1 })

	d.key("b")
	d.await("the library opens again", func() bool { return d.share(firstInList, gold) > 0.02 })
	d.key("Return")
	d.await("Enter stamps as the button does", func() bool { return d.share(firstInList, gold) == 0 })
}
