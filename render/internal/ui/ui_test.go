package ui

import (
	"image"
	"testing"
)

func TestTheScaleIsAsWantedWhereverTheInterfaceHasRoom(t *testing.T) {
	for _, c := range []struct {
		width, height        int
		wanted, system, want float64
	}{
		{1024, 600, 0, 1, 1}, {1024, 600, 2, 1, 1}, {1280, 720, 1.5, 1, 1.25}, {1920, 1080, 0, 1, 1.5}, {1920, 1080, 2, 1, 2}, {1920, 1080, 1, 2, 1},
		{2048, 1200, 0, 2, 2}, {3840, 2160, 0, 1, 3}, {3840, 2160, 1.5, 2, 1.5}, {3840, 600, 3, 1, 1},
	} {
		if got := ScaleFor(image.Pt(c.width, c.height), c.wanted, c.system); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestWhatIsHitIsWhatIsDrawnThereAtAnyScale(t *testing.T) {
	for _, scale := range []float64{1, 1.25, 1.5, 1.75, 2, 3} {
		c := Context{Scale: scale}
		for x := range 4000 {
			if at := c.FromScreen(image.Pt(x, 0)); c.toScreen(at).X > x || c.toScreen(at.Add(image.Pt(1, 0))).X <= x {
				t.Fatalf("at scale %v, pixel %d hits %d, which is drawn at %d", scale, x, at.X, c.toScreen(at).X)
			}
		}
	}
}

func TestAClickGoesToTheTopmostPanelAndNoFurther(t *testing.T) {
	c, button := New(nil), Box(10, 10, 40, 20)
	frame := func(covered bool) (under, over, onMap bool) {
		c.BeginWith(image.Pt(20, 20), true)
		onMap = !c.Covered()
		c.Panel(Box(0, 0, 100, 100))
		under = c.Button(button, Line{}, false)
		if covered {
			column := c.Column(image.Pt(5, 5), 100)
			column.Row(40)
			over = c.Clicked(button)
			column.End()
		}
		c.Tip(Line{Text: "A tooltip covers nothing."})
		c.End()
		return under, over, onMap
	}
	for _, covered := range []bool{false, true, false} {
		frame(covered) // in which the player sees it
		if under, over, onMap := frame(covered); under == covered || over != covered || onMap {
			t.Errorf("covered %v: the lower got %v, the upper %v and the map %v", covered, under, over, onMap)
		}
	}
}

func TestAClickBetweenTwoButtonsDoesNotReachTheMap(t *testing.T) {
	c := New(nil)
	c.BeginWith(image.Pt(51, 20), true)
	if c.Button(Box(10, 10, 40, 20), Line{}, false) || c.Button(Box(53, 10, 40, 20), Line{}, false) || !c.Covered() {
		t.Error("it hit a button, or fell through")
	}
}

func TestARightToLeftNameIsTurnedRoundAndNothingElseIs(t *testing.T) {
	for typed, want := range map[string]string{"Ærø 東京": "Ærø 東京", "To אבג now": "To גבא now"} {
		if got := inVisualOrder(typed); got != want {
			t.Errorf("%q is drawn as %q", typed, got)
		}
	}
}

func TestATipAboutTheMapKeepsOffAPanel(t *testing.T) {
	c, panel := Context{Size: Smallest, Scale: 1}, Box(500, 0, 240, 400)
	c.BeginWith(image.Pt(470, 200), false)
	c.Panel(panel)
	c.Tip(Line{Text: "Industrial, level 2"})
	c.End()
	for text, area := range c.Texts() {
		if area.Overlaps(panel) {
			t.Errorf("%q is at %v", text, area)
		}
	}
}
