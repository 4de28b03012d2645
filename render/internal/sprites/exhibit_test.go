package sprites

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"hearthgrid/assets"
	"hearthgrid/sim/protocol"
)

func TestAnExhibitPlaysItsOwnAnimationsAndTheGames(t *testing.T) {
	all, sheets := builtIn(t), map[string]assets.Sheet{}
	for _, name := range []string{"bakery", "door", "well", "person_0", "water"} {
		sheets[name] = all[name]
	}
	water := sheets["water"]
	water.Source = "waves/sprites/water.ase"
	for i := range water.Frames {
		steps := []assets.Step{{Frame: water.Frames[3], Lasts: time.Second}, {Frame: water.Frames[0], Lasts: 2 * time.Second}}
		water.Animations = append(water.Animations, assets.Animation{Name: "waves", First: i, Last: i, Steps: steps})
	}
	sheets["water"] = water
	var l Library
	l.Replace(sheets)
	if names := l.Names(); !slices.Equal(names, []string{"water", "bakery", "door", "person_0", "well"}) {
		t.Errorf("the names are %q", names)
	}
	for name, want := range map[string]string{
		"water":    "1 from waves, 3s, which begins at x 48",
		"bakery":   "1 from work, 533ms, which begins at x 48",
		"door":     "1 from each frame in turn, 533ms, which begins at x 0",
		"person_0": "8 from walk_south, 333ms, which begins at x 16",
	} {
		e, _ := l.Exhibit(name, []protocol.Kind{{Name: "bakery", Shape: protocol.ShapeSolid}})
		first := e.Clips[0]
		got := fmt.Sprintf("%d from %s, %v, which begins at x %d", len(e.Clips), first.Name, first.Length().Round(time.Millisecond), first.PictureAt(0).Bounds().Min.X)
		if got != want {
			t.Errorf("%s has %s, want %s", name, got, want)
		}
	}
	if still, _ := l.Exhibit("well", nil); len(still.Clips) > 0 {
		t.Error("one frame has been made an animation")
	}
}
