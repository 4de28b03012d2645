package main

import (
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"testing"
	"time"

	"hearthgrid/saves"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
)

// bareMap is a part of the window that no panel covers.
var bareMap = image.Rect(230, 130, 1020, 510)

// colourTolerance allows for the graphics card rounding a channel differently. A sprite that is
// missing or a pixel out of place is far beyond it.
const colourTolerance = 3

// villageAtDusk saves the village with its lamps on and a home half built, and returns the tile that
// the window opens on and the size of the map.
func villageAtDusk(t *testing.T, path string) (hub, size protocol.Tile) {
	game := must(scenario.Builtin("village", scenario.Options{}))
	look, nightfall := game.Snapshots(), protocol.TicksPerDay-game.Catalog().Night
	first := look(protocol.View{})
	hub, size = first.Stats.Hub, first.Terrain.Bounds().Max
	for game.Tick() < nightfall-600 {
		game.Step()
	}
	home := protocol.Tile{X: 36, Y: 15}
	if err := errors.Join(game.Apply(protocol.Command{Do: protocol.Bulldoze, At: home}), game.Apply(protocol.Command{Do: protocol.Place, Kind: "home", At: home})); err != nil {
		t.Fatal(err)
	}
	view := protocol.View{Area: protocol.Square(home, 1)}
	for game.Tick() < nightfall && look(view).Buildings[0].Progress < protocol.Full/4 {
		game.Step()
	}
	// The pause keeps the builders from finishing it before dusk.
	if err := game.Apply(protocol.Command{Do: protocol.SetActive, At: home}); err != nil {
		t.Fatal(err)
	}
	for game.Tick() < nightfall {
		game.Step()
	}
	if site := look(view).Buildings[0]; !site.Site || site.Progress < protocol.Full/4 {
		t.Fatalf("the home has to be half built, but site is %v and progress is %d", site.Site, site.Progress)
	}
	if err := saves.Write(path, game.Record()); err != nil {
		t.Fatal(err)
	}
	return hub, size
}

// differing counts the pixels of bareMap that are not as in a picture with its corner at a point.
func (d *display) differing(picture *image.RGBA, corner image.Point) int {
	// share visits the pixels row by row.
	visited, count := 0, 0
	d.share(bareMap, func(r, g, b int) bool {
		at := bareMap.Min.Add(image.Pt(visited%bareMap.Dx(), visited/bareMap.Dx())).Sub(corner)
		visited++
		want := picture.RGBAAt(at.X, at.Y)
		dr, dg, db := r-int(want.R), g-int(want.G), b-int(want.B)
		if max(dr, -dr, dg, -dg, db, -db) > colourTolerance {
			count++
		}
		return false
	})
	return count
}

func TestWindowAndPictureShowTheSame(t *testing.T) {
	d := newDisplay(t)
	save := filepath.Join(t.TempDir(), "dusk.hgsave")
	hub, size := villageAtDusk(t, save)
	// The window opens on the hub. Zoomed out, it has the map in the middle between its bars.
	const barsOffset = 49
	onHub, onMap := image.Pt(int(hub.X), int(hub.Y)).Mul(32).Add(image.Pt(16, 16)), image.Pt(int(size.X), int(size.Y)).Mul(8/2).Add(image.Pt(0, barsOffset))
	agree := func(scale int, overlay string, centre image.Point) {
		t.Helper()
		d.move(image.Pt(800, 2)) // On the map, the cursor would lift a roof or bring up a tip.
		reach := image.Pt(1280/2/scale+1, 720/2/scale+1)
		first := centre.Div(scale).Sub(reach)
		area := fmt.Sprintf("%d,%d,%d,%d", first.X, first.Y, 2*reach.X+1, 2*reach.Y+1)
		picture := pictureOf(t, save, "--area", area, "--scale", fmt.Sprint(scale), "--overlay", overlay)
		corner := middle(wholeWindow).Sub(centre).Add(first.Mul(scale))
		for end := time.Now().Add(patience); d.differing(picture, corner) > 0; time.Sleep(100 * time.Millisecond) {
			if time.Now().After(end) {
				t.Fatalf("at scale %d with the overlay %s, %d pixels differ", scale, overlay, d.differing(picture, corner))
			}
		}
	}
	d.open("play", save)
	agree(32, "none", onHub)
	d.move(middle(wholeWindow))
	d.do("sleep", "0.2", "click", "5", "sleep", "0.2", "click", "5", "sleep", "0.2")
	agree(8, "none", onMap)
	for range protocol.JobOverlay {
		d.key("o")
		d.do("sleep", "0.1")
	}
	agree(8, "jobs", onMap)
	d.move(middle(wholeWindow))
	d.do("sleep", "0.2", "click", "4", "sleep", "0.2")
	agree(16, "jobs", onMap.Mul(2))
}
