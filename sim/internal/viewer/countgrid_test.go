package viewer

import (
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/internal/seeded"
	"hearthgrid/sim/protocol"
)

func TestMain(m *testing.M) { seeded.Run(m) }

func TestACountGridKnowsTheSumOrThePeakOfEveryCell(t *testing.T) {
	terrain := &protocol.Terrain{Width: 70, Height: 40, Revisions: make([]uint32, 6)}
	tile := rapid.Custom(func(t *rapid.T) protocol.Tile {
		return protocol.Tile{X: rapid.Int32Range(0, 69).Draw(t, "x"), Y: rapid.Int32Range(0, 39).Draw(t, "y")}
	})
	rapid.Check(t, func(t *rapid.T) {
		sums, peaks := newCountGrid(terrain), newCountGrid(terrain)
		summed, peaked := map[protocol.Tile]uint32{}, map[protocol.Tile]uint32{}
		t.Repeat(map[string]func(*rapid.T){
			"add": func(t *rapid.T) {
				at := tile.Draw(t, "at")
				for range rapid.IntRange(1, 20).Draw(t, "times") {
					sums.addToSums(at)
					peaks.addToPeaks(at)
					summed[at]++
					peaked[at]++
				}
			},
			"clear the sums": func(*rapid.T) {
				sums.clear()
				clear(summed)
			},
			"halve the peaks": func(*rapid.T) {
				peaks.halve(1)
				for at := range peaked {
					peaked[at] /= 2
				}
			},
			"": func(t *rapid.T) {
				at, side := tile.Draw(t, "at"), int32(1)<<rapid.IntRange(0, 5).Draw(t, "level")
				var sum, peak uint32
				for other := range peaked {
					if other.X/side == at.X/side && other.Y/side == at.Y/side {
						sum, peak = sum+summed[other], max(peak, peaked[other])
					}
				}
				if sums.at(at, side) != sum || peaks.at(at, side) != peak {
					t.Fatalf("got %d and %d, want %d and %d", sums.at(at, side), peaks.at(at, side), sum, peak)
				}
			},
		})
	})
}
