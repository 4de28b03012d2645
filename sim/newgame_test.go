package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func TestThePreviewIsTheMapThatIsThenPlayed(t *testing.T) {
	for seed, size := range []int32{64, 200} {
		preview, err := sim.Preview(int64(seed), size)
		equal(t, "error", err, nil)
		w := (&stage{sim.Setup{Seed: int64(seed), Size: size}}).begin(t).World()
		for tile := range w.Terrain.Bounds().Tiles() {
			if w.Occupant(tile) == 0 && w.Terrain.At(tile) != preview.At(tile) {
				t.Fatalf("seed %d differs at %v", seed, tile)
			}
		}
		equal(t, "it has water", slices.Contains(preview.Ground, protocol.Water), true)
	}
}

func TestAGameWithTooManyCommandsToSaveIsRefusedAtTheStart(t *testing.T) {
	_, err := sim.New(sim.Setup{Size: 64, Commands: make([]protocol.TimedCommand, 4_000_001)})
	contains(t, "the error", fmt.Sprint(err), "the limit is 4000000")
}

func TestEachDifficultyIsHungrierThanTheLastAndYetItsCampLives(t *testing.T) {
	var meals []int64
	for _, name := range []string{"gentle", "Normal", "harsh"} {
		rules, err := sim.Difficulty(name)
		equal(t, "error", err, nil)
		s := (&stage{sim.Setup{Seed: 4, Size: 64, Rules: rules, NoNewcomers: true}}).begin(t)
		s.hurry(10 * day)
		equal(t, name+" alive", s.look().People.Alive, 4)
		meals = append(meals, s.look().People.Meals)
	}
	equal(t, "meals rise", meals[0] < meals[1] && meals[1] < meals[2], true)
	_, err := sim.Difficulty("hash")
	contains(t, "a slip", err.Error(), `did you mean "harsh"`)
}
