package mapgen

import (
	"fmt"
	"hash/crc32"
	"testing"

	"hearthgrid/internal/ruleset"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// survey is what a map has, by the grid's regions, which share no code with the generator.
type survey struct {
	nearest          map[protocol.Cover]nav.Cost // from the camp, in a straight line
	atHand           map[protocol.Cover]bool     // Someone from the camp can stand beside it, within resourceRange.
	campLand, beyond int32                       // the tiles of the camp's region, and of the largest other
}

func surveyOf(w *world.World) survey {
	centre := w.Terrain.Bounds().Centre()
	camp := w.Grid.Region(centre)
	s := survey{nearest: map[protocol.Cover]nav.Cost{}, atHand: map[protocol.Cover]bool{}, campLand: w.Grid.Size(camp)}
	for at := range w.Terrain.Bounds().Tiles() {
		if region := w.Grid.Region(at); region != camp && region != nav.Nowhere {
			s.beyond = max(s.beyond, w.Grid.Size(region))
		}
		cover, distance := w.Terrain.CoverAt(at), nav.Distance(centre, at)
		if cover == protocol.Cover(protocol.Grass) {
			continue
		}
		if least, seen := s.nearest[cover]; !seen || distance < least {
			s.nearest[cover] = distance
		}
		if distance <= nav.Tiles(resourceRange) && spatial.Beside(at).Touches(w.Grid, camp) {
			s.atHand[cover] = true
		}
	}
	return s
}

func TestACampHasWhatItNeedsAtHandAndACityMustGoFurther(t *testing.T) {
	full, err := rules.Ruleset(ruleset.Full)
	if err != nil {
		t.Fatal(err)
	}
	for size, seeds := range map[int32]int64{64: 150, 97: 30, 128: 40, 256: 20, 512: 1} {
		for seed := range seeds {
			w, err := Generate(full, world.Settings{Seed: seed - seeds/2, Width: size, Height: size})
			if err != nil {
				t.Fatalf("size %d: %v", size, err)
			}
			s := surveyOf(w)
			require := func(ok bool, what string) {
				if !ok {
					t.Errorf("seed %d, size %d: want %s, in %+v", w.Settings.Seed, size, what, s)
				}
			}
			for _, cover := range []protocol.Cover{protocol.CoverFishingGround, protocol.Cover(protocol.Tree), protocol.Cover(protocol.Rock), protocol.Cover(protocol.Ruin)} {
				require(s.atHand[cover], fmt.Sprintf("%c at hand", protocol.CoverMarks()[cover]))
			}
			require(s.campLand >= size*size/5, "a fifth of the map in reach without a bridge")
			require(s.nearest[protocol.CoverRichSoil] > nav.Tiles(clearing), "rich soil, but outside the clearing")
			poor, hasPoor := s.nearest[protocol.CoverPoorSoil]
			require(poor > nav.Tiles(clearing) || !hasPoor && size < 128, "poor soil, but outside the clearing")
			require(s.nearest[protocol.Cover(protocol.Coal)] >= nav.Tiles(min(size/4, 56)), "coal, but far off")
			require(size < 128 || s.beyond >= size*size/100, "land across a river")
		}
	}
}

// The sums are those of the first release's maps.
func TestClassicMapsNeverChange(t *testing.T) {
	for seed, want := range map[int64]uint32{1: 0xbbf7147, 2: 0x2a20fa90, 3: 0x853aae23} {
		terrain, err := Wilderness(rules.Builtin(), seed, 128)
		if err != nil {
			t.Fatal(err)
		}
		ground := make([]byte, len(terrain.Ground))
		for i, g := range terrain.Ground {
			ground[i] = byte(g)
		}
		if got := crc32.ChecksumIEEE(ground); got != want || terrain.Fertility != nil {
			t.Errorf("seed %d has the sum %#x, want %#x, and %d tiles of fertility", seed, got, want, len(terrain.Fertility))
		}
	}
}
