package economy

import (
	"slices"

	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/placement"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Regrowth turns stumps back into trees. If a tree would be in the way, it grows on a random tile
// nearby instead. The radius widens the longer it waits, so no tree is lost for good.
func (e *Systems) Regrowth() {
	w := e.w
	w.Stumps = slices.DeleteFunc(w.Stumps, func(stump world.Stump) bool {
		overdue := w.Tick - stump.Felled - e.r.Work.Regrow
		if overdue < 0 {
			return false
		}
		roll := w.Roll(uint64(stump.At.Y)<<32|uint64(stump.At.X), dice.Seeding)
		radius := int32(min(1+overdue/(10*protocol.TicksPerSecond), world.LargestSide))
		return sprout(w, stump.At) || sprout(w, roll.Near(stump.At, radius))
	})
}

// sprout grows a tree on a tile if that harms nothing, and reports whether it did.
func sprout(w *world.World, t protocol.Tile) bool {
	allowed := placement.AllowsTree(w, t)
	if allowed {
		w.GrowTree(t)
	}
	return allowed
}
