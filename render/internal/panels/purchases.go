package panels

import (
	"slices"
	"strings"

	"hearthgrid/sim/protocol"
)

// nextPurchase says roughly what the standing orders would buy from the next caravan, or "" if nothing.
// It gives a range because the price rises with each unit. That ends at double, so the mean is at most half as much again.
func nextPurchase(s *protocol.Snapshot, catalog *protocol.Catalog) string {
	post := slices.IndexFunc(catalog.Kinds, func(kind protocol.Kind) bool { return kind.Trades })
	var goods []string
	var hundredths protocol.Money
	for g, good := range catalog.Goods {
		stats := &s.Stats.ByGood[g]
		wanted := stats.Dealing.BuyBelow - stats.Stock
		if post >= 0 {
			wanted = min(wanted, catalog.Kinds[post].Holds)
		}
		if wanted > 0 {
			goods = append(goods, amountOf(wanted, good.Noun()))
			hundredths += protocol.Money(wanted) * protocol.Money(stats.Dealing.Buying)
		}
	}
	if len(goods) == 0 {
		return ""
	}
	least := (hundredths + 99) / 100
	words := "The next visit would cost about " + number(least) + " to " + coins(least+(least+1)/2) + ", for " + strings.Join(goods, ", ") + "."
	if least > s.Stats.Budget.Money {
		words += " The treasury cannot pay for all of it."
	}
	return words
}
