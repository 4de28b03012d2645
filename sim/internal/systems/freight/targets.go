package freight

import (
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/systems/trade"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Targets sets the stock targets that follow the town's size. Once a depot stands they also cover the
// least of every store, as work would otherwise stop before any store had a surplus to cart. For the
// same reason they leave something to sell.
func Targets(w *world.World) {
	for g := range w.Rules.GoodCount() {
		good := &w.Rules.Goods[g]
		if !good.TargetFollows() || w.Policy.Chosen[g] {
			continue
		}
		target := int64(good.Target) + int64(good.TargetPerThousand)*int64(w.Identities.Len())/1000
		if w.Offering(world.Depot).Len() > 0 {
			for store := range w.Offering(world.Meeting).Around(spatial.Query{}) {
				target += int64(w.LimitOf(store, g).Least)
			}
		}
		target = max(target, trade.StockToSell(w, g))
		w.Policy.Targets[g] = protocol.Amount(min(target, largestTarget))
	}
}

// largestTarget is the largest that the rules allow.
const largestTarget = 1_000_000_000
