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
	return r.At(protocol.Tile{X: t.X / r.Side, Y: t.Y / r.Side})
}

// settle takes snapshots until the viewer has finished its passes.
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
		*needs, last = world.Needs{}, p
		for n := range protocol.NeedCount {
			w.SetLevel(p, n, 0)
		}
	}
	at := protocol.Tile{X: 5, Y: 5}
	*w.Positions.Get(last) = world.Position{Tile: at} // far from anyone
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
			w.SetLevel(last, protocol.Thirst, c.thirst)
			view.Overlay = c.overlay
			grades := &w.settle(t, view).Grades
			if got := cellAt(grades, at); got != c.want || slices.Max(grades.Cells) != c.want {
				t.Errorf("%+v in cells of %d: their grade is %d, and the worst %d", c, grades.Side, got, slices.Max(grades.Cells))
			}
		}
	}
}

func TestACrowdIsMarkedOnceAThirdIsInNeedButAnyoneDesperateShows(t *testing.T) {
	w := morning(t, 300)
	view := protocol.View{Wide: w.Terrain.Bounds().Grow(3000), Crowd: protocol.Walkers, Overlay: protocol.HungerOverlay}
	people := int32(w.Needs.Len())
	for _, c := range []struct {
		some   int32
		hunger protocol.Permille
		want   protocol.Grade
	}{{people / 4, 700, protocol.Slight}, {people / 2, 700, protocol.Marked}, {1, 1000, protocol.Severe}} {
		w.Tick += 10
		i := int32(0)
		for p, needs := range ecs.Query(w.Needs) {
			*w.Positions.Get(p), needs.Unmet = world.Position{Tile: protocol.Tile{X: i % 32, Y: i / 32}}, 0
			w.SetLevel(p, protocol.Hunger, 0)
			if i < c.some {
				w.SetLevel(p, protocol.Hunger, c.hunger)
			}
			i++
		}
		if got := cellAt(&w.settle(t, view).Grades, protocol.Tile{}); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestTrafficTellsABusyWayFromAQuietOneAndFades(t *testing.T) {
	w := morning(t, 3000)
	busy, quiet := protocol.Tile{X: 10, Y: 10}, protocol.Tile{X: 10, Y: 20}
	send := func(from ...protocol.Tile) {
		for p, position := range ecs.Query(w.Positions) {
			position.Stride = 0
			if len(from) > 0 {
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
