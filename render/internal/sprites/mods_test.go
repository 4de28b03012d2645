package sprites

import (
	"image"
	"testing"
	"time"

	"hearthgrid/assets"
	"hearthgrid/sim/protocol"
)

func builtIn(t *testing.T) map[string]assets.Sheet {
	t.Helper()
	sheets, err := assets.Sprites()
	if err != nil {
		t.Fatal(err)
	}
	return sheets
}

func TestAModsWalkPlaysWithItsOwnFramesAndTimes(t *testing.T) {
	sheets := builtIn(t)
	person := sheets["person_0"]
	frames := person.Frames
	person.Animations = []assets.Animation{{First: walking, Last: walking + 1, Steps: []assets.Step{
		{Frame: frames[5], Lasts: 100 * time.Millisecond}, {Frame: frames[6], Lasts: 300 * time.Millisecond}, {Frame: frames[7], Lasts: 100 * time.Millisecond},
	}}}
	sheets["person_0"] = person
	var l Library
	l.Replace(sheets)
	shown := func(p protocol.Person, tick protocol.Tick) image.Rectangle {
		l.Animate(time.Duration(tick) * time.Second / 30)
		return l.Person(p.ID, protocol.Adult).Frame(Pose(&p, tick)).Bounds()
	}
	for tick, want := range map[protocol.Tick]int{0: 5, 2: 5, 3: 6, 11: 6, 12: 7, 15: 5} {
		if got := shown(protocol.Person{Walking: true}, tick); got != frames[want] {
			t.Errorf("at tick %d the frame is %v, want %v", tick, got, frames[want])
		}
	}
	twin := protocol.Person{ID: protocol.PersonID(len(l.people[protocol.Adult])), Walking: true}
	if shown(protocol.Person{}, 3) != frames[standing] || shown(twin, 0) != frames[6] {
		t.Error("standing has changed, or two of one look walk in step")
	}
}

func TestWhatASaveBringsGetsAPictureOfTheRightSize(t *testing.T) {
	given := builtIn(t)
	mill := protocol.Kind{Name: "mill", Shape: protocol.ShapeSolid, Size: 3}
	if _, changed := Complete(given, &protocol.Catalog{Goods: []protocol.Good{{Name: "wood"}}, Kinds: []protocol.Kind{mill}}); changed {
		t.Error("the built-in art was changed")
	}
	mill.Size = 5
	sheets, changed := Complete(given, &protocol.Catalog{Goods: []protocol.Good{{Name: "salt"}}, Kinds: []protocol.Kind{
		mill, {Name: "kiln", Shape: protocol.ShapeSolid, Size: 2}, {Name: "hall", Shape: protocol.ShapeRoom, Size: 6},
		{Name: "residential", Shape: protocol.ShapeSolid, Size: 4, Zone: protocol.Residential},
	}})
	for name, side := range map[string]int{"good_salt": 16, "carried_salt": 16, "mill": 80, "kiln": 32, "residential_3": 64, "hall": 64} {
		frame := sheets[name].Frames[0]
		if _, _, _, alpha := sheets[name].Image.At(side/2, side/2).RGBA(); frame.Dx() != side || alpha == 0 {
			t.Errorf("%s is %v, with an alpha of %d in its middle", name, frame, alpha)
		}
	}
	if !changed || given["kiln"].Image != nil || len(sheets["mill"].Frames) != len(given["mill"].Frames) {
		t.Error("the change was not reported, was made in place, or lost frames")
	}
}

func TestABuildingNamedLikeALookOrARoofKeepsToItself(t *testing.T) {
	given := builtIn(t)
	given["mill_2"], given["well_roof"] = placeholder(2*TileSize), placeholder(2*TileSize)
	catalog := &protocol.Catalog{Kinds: []protocol.Kind{
		{Name: "well", Shape: protocol.ShapeSolid, Size: 1}, {Name: "well_roof", Shape: protocol.ShapeSolid, Size: 2},
		{Name: "mill", Shape: protocol.ShapeSolid, Size: 3}, {Name: "mill_2", Shape: protocol.ShapeSolid, Size: 2},
	}}
	sheets, changed := Complete(given, catalog)
	var l Library
	l.Replace(sheets)
	if changed {
		t.Error("mill_2 was scaled as a look of the mill")
	}
	if l.Portrait(&catalog.Kinds[0], protocol.South) != l.Icon("well") {
		t.Error("the well has been given a roof")
	}
}
