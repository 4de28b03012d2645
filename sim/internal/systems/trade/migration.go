package trade

import (
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
)

// Migrate drops the standing orders and the contract for goods that caravans no longer deal in, at no forfeit.
func Migrate(w *world.World, m *world.Migration) {
	now := markets.In(w)
	for g := range w.Rules.GoodCount() {
		if !w.Rules.IsTraded(g) {
			now.BuyBelow[g], now.SellAbove[g], now.ForSale[g], now.Glut[g], now.Scarcity[g] = 0, 0, false, 0, 0
		}
	}
	if !rules.Keeps(m.Goods, markets.In(m.Was).Contract.Good) || !w.Rules.IsTraded(now.Contract.Good) {
		now.Contract = contract{}
	}
	if !w.Rules.HasTrade() {
		*caravans.In(w) = nil
	}
}
