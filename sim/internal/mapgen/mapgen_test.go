package mapgen

import (
	"slices"
	"strings"
	"testing"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func generate(t *testing.T, seed int64, size int32) *world.World {
	t.Helper()
	w, err := Generate(rules.Builtin(), world.Settings{Seed: seed, Width: size, Height: size})
	if err != nil {
		t.Fatalf("size %d: %v", size, err)
	}
	return w
}

// This checks with the grid's regions, because they share no code with the generator's flood fill.
func TestEveryMapHasAllGroundsAndEveryRoomCanBeReached(t *testing.T) {
	for size, seeds := range map[int32]int64{64: 600, 65: 50, 97: 50, 256: 30, 4096: 1} {
		for seed := range seeds {
			w := generate(t, seed-seeds/2, size)
			camp := w.Grid.Region(w.Terrain.Bounds().Centre())
			var counts [protocol.Rock + 1]int32
			for at := range w.Terrain.Bounds().Tiles() {
				ground := w.Terrain.At(at)
				if w.Occupant(at) == 0 {
					counts[ground]++
				}
				if (ground == protocol.Floor || ground == protocol.Door) && w.Grid.Region(at) != camp {
					t.Fatalf("seed %d, size %d: the floor at %v cannot be reached", w.Settings.Seed, size, at)
				}
			}
			if slices.Contains(counts[:], 0) || w.Grid.Size(camp) < counts[protocol.Grass]/2 {
				t.Errorf("seed %d, size %d: tiles by ground %v, and %d in reach", w.Settings.Seed, size, counts, w.Grid.Size(camp))
			}
		}
	}
}

func TestTheSeedDecidesTheMap(t *testing.T) {
	ground := func(seed int64) []protocol.Ground { return generate(t, seed, 64).Terrain.Ground }
	if a, again, b := ground(1), ground(1), ground(2); !slices.Equal(a, again) || slices.Equal(a, b) {
		t.Error("want the same map from the same seed, and another from another")
	}
}

func TestValidationFindsASealedRoomAndAMissingResource(t *testing.T) {
	l := &land{Terrain: protocol.Terrain{Width: 64, Height: 64, Ground: make([]protocol.Ground, 64*64)}, centre: protocol.Tile{X: 32, Y: 32}}
	if err := l.validate(nil); err == nil || !strings.Contains(err.Error(), "no water") {
		t.Errorf("a bare meadow gave %v", err)
	}
	room := protocol.Square(protocol.Tile{X: 3, Y: 3}, 2)
	for at := range spatial.Ring(room) {
		l.set(at, protocol.Wall)
	}
	if err := l.validate([]protocol.Rect{room}); err == nil || !strings.Contains(err.Error(), "the room at 3,3") {
		t.Errorf("a sealed room gave %v", err)
	}
}
