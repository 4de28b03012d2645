package sprites

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/assets"
	"hearthgrid/render/internal/climate"
	"hearthgrid/sim/protocol"
)

func lotAt(x, y int32, level protocol.Level) protocol.Outline {
	return protocol.Outline{
		Area: protocol.Square(protocol.Tile{X: x, Y: y}, 3), State: protocol.Developed, Level: level, Powered: true, Wealth: protocol.MiddlingArea,
	}
}

func TestEveryLevelHasSeveralDesignsAndNeighboursDiffer(t *testing.T) {
	l := New(builtIn(t))
	for name, zone := range map[string]protocol.Zone{"residential": protocol.Residential, "commercial": protocol.Commercial, "industrial": protocol.Industrial} {
		kind, lower := &protocol.Kind{Name: name, Shape: protocol.ShapeSolid, Zone: zone}, 0
		for level := range protocol.LevelLimit {
			seen, heights := map[*ebiten.Image]bool{}, 0
			for at := range protocol.Square(protocol.Tile{}, 12).Tiles() {
				lot, next := lotAt(3*at.X, 3*at.Y, level+1), lotAt(3*at.X+3, 3*at.Y, level+1)
				body := l.Look(kind, &lot, Body)
				if body == l.Look(kind, &next, Body) || l.Look(kind, &lot, Lights).Bounds().Size() != body.Bounds().Size() {
					t.Fatalf("%s at level %d and %v is like its neighbour, or its lights do not fit", name, level+1, at)
				}
				seen[body], heights = true, heights+Pixels(lot.Area).Max.Y-l.Top(body, lot.Area)
			}
			if len(seen) < 3 || heights <= lower && zone != protocol.Industrial {
				t.Errorf("%s at level %d has %d designs, whose heights add up to %d after %d", name, level+1, len(seen), heights, lower)
			}
			lower = heights
		}
	}
}

func TestWealthAndEachTroubleChangeALot(t *testing.T) {
	l, kind := New(builtIn(t)), &protocol.Kind{Name: "residential", Shape: protocol.ShapeSolid, Zone: protocol.Residential}
	for level := range protocol.LevelLimit {
		seen := map[string]string{}
		for name, change := range map[string]func(*protocol.Outline){
			"plain":     func(*protocol.Outline) {},
			"poor":      func(b *protocol.Outline) { b.Wealth = protocol.PoorArea },
			"rich":      func(b *protocol.Outline) { b.Wealth = protocol.RichArea },
			"unpowered": func(b *protocol.Outline) { b.Powered = false },
			"unheated":  func(b *protocol.Outline) { b.Reason = protocol.NoHeating },
			"declining": func(b *protocol.Outline) { b.Declining = true },
			"abandoned": func(b *protocol.Outline) { b.State = protocol.Abandoned },
		} {
			lot := lotAt(9, 9, level+1)
			change(&lot)
			pixels := string(l.Miniature(l.Outside(kind, &lot, climate.Look{}), TileSize).Pix)
			if seen[pixels] != "" {
				t.Errorf("at level %d, %s looks like %s", level+1, name, seen[pixels])
			}
			seen[pixels] = name
		}
	}
}

func TestAFrameStandsByItsPivotOrItsBottomCentre(t *testing.T) {
	frame := image.Rect(0, 0, 20, 70)
	sheet := assets.Sheet{Image: image.NewRGBA(frame), Frames: []image.Rectangle{frame}, Footprint: 48}
	moved := sheet
	moved.Pivot = image.Pt(-2, -3)
	kinds := []protocol.Kind{{Name: "plain", Shape: protocol.ShapeSolid, Size: 3}, {Name: "moved", Shape: protocol.ShapeSolid, Size: 3}}
	sheets, _ := Complete(map[string]assets.Sheet{"plain": sheet, "moved": moved}, &protocol.Catalog{Kinds: kinds})
	l := New(sheets)
	for name, want := range map[string]image.Point{"plain": {30, -6}, "moved": {32, -3}} {
		if got := l.Placed(l.Treated(l.Icon(name), climate.Scorched), protocol.Square(protocol.Tile{X: 1, Y: 1}, 3)); got != frame.Add(want) {
			t.Errorf("%s covers %v, want %v", name, got, frame.Add(want))
		}
	}
	if got := l.Portrait(&kinds[0], protocol.South).Bounds().Size(); got != image.Pt(48, 48) {
		t.Errorf("its portrait is %v", got)
	}
}
