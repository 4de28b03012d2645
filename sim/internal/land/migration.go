package land

import (
	"slices"

	"hearthgrid/sim/internal/world"
)

// Migrate leaves no tile of a deposit with more taken from it than the new rules put there.
func Migrate(w *world.World, _ *world.Migration) {
	all := workings.In(w)
	for i := range *all {
		x := &(*all)[i]
		if deposit := w.Rules.Land.DepositOf(w.Terrain.At(x.At)); deposit != nil && deposit.Regrow > 0 {
			x.Taken = min(x.Taken, deposit.Batches)
		} else if deposit != nil { // It is cleared as its last batch is taken, so it has to have one.
			x.Taken = min(x.Taken, deposit.Batches-1)
		}
	}
	*all = slices.DeleteFunc(*all, func(x working) bool { return x.Taken <= 0 })
}
