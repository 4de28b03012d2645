package rules

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// UnusedGoods returns the names of the goods that nobody would ever eat, drink, use, build with, burn or sell.
func (r *Rules) UnusedGoods() (names []string) {
	for g := range r.GoodCount() {
		if !r.hasUseFor(g) {
			names = append(names, r.Goods[g].Name)
		}
	}
	return names
}

func (r *Rules) hasUseFor(g protocol.GoodID) bool {
	good := &r.Goods[g]
	for i := range r.Kinds {
		k := &r.Kinds[i]
		isMaterial := slices.ContainsFunc(k.Materials[:], func(needed protocol.Amounts) bool { return needed[g] > 0 })
		if !k.Hidden && (k.Takes[g] > 0 || k.Cost[g] > 0 || isMaterial || k.BurnsGood(g) || k.Sells(g)) {
			return true
		}
	}
	return good.Feeds > 0 || good.Quenches > 0 || g == r.Work.Tool || r.IsTraded(g) || good.Heat > 0 && r.Warmth != 0 ||
		slices.ContainsFunc(r.needs, func(n Need) bool { return n.MetBy == ByGood && n.Good == g })
}
