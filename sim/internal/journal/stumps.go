package journal

import (
	"slices"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// stumpCounts sees to it that a tree comes back only in place of its stump, which would otherwise grow a second.
type stumpCounts struct {
	left map[protocol.Tile]int32 // nil until it is needed
	used map[protocol.Tile]int32
}

func (r *reversal) stumpsAt(t protocol.Tile) int32 {
	if r.stumps.left == nil {
		r.stumps = stumpCounts{map[protocol.Tile]int32{}, map[protocol.Tile]int32{}}
		for _, stump := range r.w.Stumps {
			if r.entry.Area.Contains(stump.At) {
				r.stumps.left[stump.At]++
			}
		}
	}
	return r.stumps.left[t]
}

func (r *reversal) useStump(t protocol.Tile) {
	r.stumps.left[t]--
	r.stumps.used[t]++
}

// dropUsedStumps takes them out of the world in one pass.
func (r *reversal) dropUsedStumps() {
	if len(r.stumps.used) == 0 {
		return
	}
	r.w.Stumps = slices.DeleteFunc(r.w.Stumps, func(stump world.Stump) bool {
		used := r.stumps.used[stump.At] > 0
		if used {
			r.stumps.used[stump.At]--
		}
		return used
	})
}
