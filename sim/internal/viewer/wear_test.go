package viewer_test

import (
	"slices"
	"testing"

	"hearthgrid/ecs"
	"hearthgrid/sim"
	"hearthgrid/sim/internal/viewer"
	"hearthgrid/sim/protocol"
)

func wornTiles(s *protocol.Snapshot) (worn []protocol.Tile) {
	for chunk := range s.Blocks {
		wear := &s.Blocks[chunk].Wear
		for t := range s.Terrain.Chunk(chunk).Intersect(wear.Area).Tiles() {
			if wear.At(t) > protocol.Ungraded {
				worn = append(worn, t)
			}
		}
	}
	return worn
}

func TestFeetWearPathsThatGrowOverAgain(t *testing.T) {
	w := morning(t, 300)
	all := protocol.View{Area: w.Terrain.Bounds(), Wide: w.Terrain.Bounds()}
	watch := func(days protocol.Tick) []protocol.Tile {
		const ticksASnapshot = 120
		for range days * protocol.TicksPerDay / ticksASnapshot {
			w.Tick += ticksASnapshot
			w.viewer.Advance(0, &all)
		}
		return wornTiles(w.look(all))
	}
	if worn := wornTiles(w.look(all)); len(worn) > 0 {
		t.Errorf("on the first morning, %d tiles are worn", len(worn))
	}
	worn := watch(2) // The game stands still, so everyone is seen on the same stretch each time.
	if len(worn) == 0 || slices.ContainsFunc(worn, func(at protocol.Tile) bool { return w.Terrain.At(at) != protocol.Grass }) {
		t.Fatalf("the worn tiles are %v, want some, and only grass", worn)
	}
	for _, position := range ecs.Query(w.Positions) {
		position.Stride = 0
	}
	if left := watch(1); len(left) == 0 {
		t.Error("the paths were gone in a day")
	}
	if left := watch(11); len(left) > 0 {
		t.Errorf("twelve days after the last step, %d tiles are worn", len(left))
	}
}

func TestAFirstLookGuessesThePathsAndChangesNothing(t *testing.T) {
	var games [2]*sim.Game
	for i := range games {
		game, err := sim.New(sim.Setup{Seed: 1, People: 40})
		if err != nil {
			t.Fatal(err)
		}
		for range protocol.TicksPerDay {
			game.Step()
		}
		games[i] = game
	}
	all := protocol.Square(protocol.Tile{}, 4096)
	if len(wornTiles(games[0].Snapshots()(protocol.View{Area: all, Wide: all}))) == 0 {
		t.Error("no paths show at dawn on the second day")
	}
	for range 600 {
		games[0].Step()
		games[1].Step()
	}
	if games[0].Hash() != games[1].Hash() {
		t.Error("the game that was looked at has gone another way")
	}
}

// BenchmarkWear compares a viewer's passes with and without a view that shows paths, at the first
// snapshot and at ten times real time.
func BenchmarkWear(b *testing.B) {
	w := morning(b, 100_000)
	w.Tick += protocol.TicksPerDay
	for _, view := range []namedView{{"without", protocol.View{Wide: w.around(16)}}, {"with", protocol.View{Area: w.around(16), Wide: w.around(16)}}} {
		b.Run("first/"+view.name, func(b *testing.B) {
			for b.Loop() {
				viewer.New(w.World, w.town).Advance(0, &view.View)
			}
		})
		b.Run("steady/"+view.name, func(b *testing.B) {
			w.viewer.Advance(0, &view.View)
			for b.Loop() {
				w.Tick += 10
				w.viewer.Advance(0, &view.View)
			}
		})
	}
}
