package backdrop

import (
	"image"
	"testing"

	"hearthgrid/render/internal/climate"
	"hearthgrid/sim/protocol"
)

func TestAGradualChangeIsPaintedNowAndThenAndAnyOtherAtOnce(t *testing.T) {
	ring := NewRing(image.Pt(512, 512), 512, &protocol.Terrain{Width: 32, Height: 32})
	paintings := func(stampOf func(frame uint64) Stamp) (count int) {
		for frame := range uint64(3 * gradualFrames) {
			ring.BeginFrame(climate.Look{}, 16)
			if _, stale := ring.Claim(protocol.Tile{}, stampOf(frame)); stale {
				count++
			}
		}
		return count
	}
	if n := paintings(func(frame uint64) Stamp { return Stamp{Gradual: frame} }); n != 3 {
		t.Errorf("grass that wears in every frame was painted %d times, not 3", n)
	}
	if n := paintings(func(uint64) Stamp { return Stamp{} }); n != 1 {
		t.Errorf("grass that has stopped changing was painted %d times, not once", n)
	}
	if n := paintings(func(frame uint64) Stamp { return Stamp{Prompt: frame + 1} }); n != 3*gradualFrames {
		t.Errorf("a building that changes in every frame was painted only %d times", n)
	}
}
