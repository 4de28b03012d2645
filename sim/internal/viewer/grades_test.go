package viewer_test

import (
	"slices"
	"testing"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func cellAt[T any](r *protocol.Raster[T], t protocol.Tile) T {
	return r.Cells[(t.Y/r.Side-r.Area.Min.Y)*(r.Area.Max.X-r.Area.Min.X)+t.X/r.Side-r.Area.Min.X]
}

// settle looks until the viewer has nothing to add.
func (w *watched) settle(t *testing.T, view protocol.View) *protocol.Snapshot {
	t.Helper()
	for range 200 {
		if s := w.look(view); w.viewer.Settled() {
			return s
		}
	}
	t.Fatal("the viewer never settles")
	return nil
}

func TestOneDesperatePersonShowsAtEveryZoomUnderTheirOwnNeedUntilItIsMet(t *testing.T) {
	w := morning(t, 3000)
	var last world.Person
	for p, needs := range ecs.Query(w.Needs) {
		*needs, last = world.Needs{Since: [...]protocol.Tick{w.Tick, w.Tick, w.Tick, w.Tick}}, p
	}
	at, needs := w.Positions.Get(last).Tile, w.Needs.Get(last)
	near := protocol.Square(at, 1).Grow(20)
	for _, view := range []protocol.View{{Area: near, Wide: near}, {Wide: near.Grow(3000), Crowd: protocol.Walkers}} {
		for _, c := range []struct {
			overlay protocol.Overlay
			thirst  protocol.Permille
			want    protocol.Grade
		}{
			{protocol.ThirstOverlay, 1000, protocol.Severe}, {protocol.ThirstOverlay, 700, protocol.Marked}, {protocol.ThirstOverlay, 100, protocol.Slight},
			{protocol.NeedsOverlay, 1000, protocol.Severe}, {protocol.HungerOverlay, 1000, protocol.Slight},
		} {
			w.Tick += 10
			w.SetLevel(needs, protocol.Thirst, c.thirst)
			view.Overlay = c.overlay
			grades := &w.settle(t, view).Grades
			if got := cellAt(grades, at); got != c.want || slices.Max(grades.Cells) != c.want {
				t.Errorf("%+v in cells of %d: their grade is %d, and the worst %d", c, grades.Side, got, slices.Max(grades.Cells))
			}
		}
	}
}

func TestTrafficTellsABusyWayFromAQuietOneAndFades(t *testing.T) {
	w := morning(t, 3000)
	busy, quiet := protocol.Tile{X: 10, Y: 10}, protocol.Tile{X: 10, Y: 20}
	send := func(from ...protocol.Tile) {
		for p, position := range ecs.Query(w.Positions) {
			if position.Stride = 0; len(from) > 0 {
				position.Tile, position.Stride, from = from[0], 9, from[1:]
				w.Routes.Get(p).Path = nav.NewPath([]nav.Direction{0, 0})
			}
		}
	}
	area := protocol.Square(protocol.Tile{}, 40)
	view, south := protocol.View{Wide: area, Overlay: protocol.TrafficOverlay}, protocol.Tile{Y: 2}
	grades := func() [3]protocol.Grade {
		r := &w.settle(t, view).Grades
		return [...]protocol.Grade{cellAt(r, busy.Add(south)), cellAt(r, quiet.Add(south)), cellAt(r, busy.Add(south).Add(south))}
	}
	send(append(slices.Repeat([]protocol.Tile{busy}, 40), quiet)...)
	same(t, "the busy way, the quiet one and beyond", grades(), [...]protocol.Grade{protocol.Severe, protocol.Slight, protocol.Ungraded})

	send(slices.Repeat([]protocol.Tile{quiet}, 40)...)
	w.Tick += 2 * protocol.TicksPerDay
	same(t, "two days after the crowd has moved", grades(), [...]protocol.Grade{protocol.Marked, protocol.Severe, protocol.Ungraded})
}

func TestRastersStayBoundedHoweverWideTheView(t *testing.T) {
	w := morning(t, 3000)
	for reach, want := range map[int32]int32{30: 1, 300: 2, 600: 4, 1 << 20: protocol.ChunkSize} {
		area := protocol.Square(w.Terrain.Bounds().Centre(), 1).Grow(reach)
		same(t, "the side of a cell", w.look(protocol.View{Wide: area, Overlay: protocol.TrafficOverlay}).Grades.Side, want)
	}
	same(t, "cells with no overlay", len(w.look(protocol.View{Wide: w.Terrain.Bounds()}).Grades.Cells), 0)
}
