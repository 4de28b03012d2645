// Package trade brings caravans to the trading posts, which deal by the player's standing orders at prices
// that move, and offer contracts. It does nothing under rules that have no trade. It imports world, climate and treasury.
package trade

import (
	"errors"
	"fmt"

	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// market is the standing orders, and what dealing has done to the prices.
type market struct {
	BuyBelow, SellAbove protocol.Amounts
	ForSale             world.GoodSet
	// Glut is how much the town has lately sold, and Scarcity how much it has bought. Selling lowers only what
	// it gets, and buying raises only what it pays, so no deal makes the opposite one any better.
	Glut, Scarcity protocol.Amounts
	Bought, Sold   world.Totals // in the whole game
	Contract       contract
}

var markets = world.DeclareRecord(world.Record[market]{
	Name: "market",
	Check: func(w *world.World, m *market) error {
		for g := range w.Rules.GoodCount() {
			if !world.Within(0, largestOrder, m.BuyBelow[g], m.SellAbove[g], m.Glut[g], m.Scarcity[g]) ||
				!world.Within(0, w.Ledger.Produced[g], m.Bought[g]) || !world.Within(0, w.Ledger.Consumed[g], m.Sold[g]) {
				return errors.New("the dealings in a good are out of range")
			}
		}
		return world.Unless(m.Contract.valid(w), "the contract is out of range")
	},
})

const largestOrder = 1_000_000_000

var errNoTrade = errors.New("these rules have no trade; try the ruleset full")

// SetOrder replaces the standing order for a good, or says why not.
func SetOrder(w *world.World, g protocol.GoodID, buyBelow, sellAbove protocol.Amount) error {
	switch {
	case !w.Rules.HasTrade():
		return errNoTrade
	case !w.Rules.IsTraded(g):
		return fmt.Errorf("caravans do not deal in %s", w.Rules.Goods[g].Noun())
	case !world.Within(0, largestOrder, buyBelow):
		return fmt.Errorf("buy_below is %d; it must be from 0, for never, to %d", buyBelow, largestOrder)
	case !world.Within(protocol.NeverSell, largestOrder, sellAbove):
		return fmt.Errorf("sell_above is %d; it must be from 0 to %d, or -1 for never", sellAbove, largestOrder)
	case sellAbove != protocol.NeverSell && buyBelow > sellAbove:
		return fmt.Errorf("buy_below, %d, is above sell_above, %d, so the town would sell at a loss what it had just bought", buyBelow, sellAbove)
	}
	m := markets.In(w)
	m.BuyBelow[g], m.SellAbove[g], m.ForSale[g] = buyBelow, max(sellAbove, 0), sellAbove != protocol.NeverSell
	return nil
}

// Dealing returns a good's standing order and prices.
func Dealing(w *world.World, g protocol.GoodID) protocol.Dealing {
	if !w.Rules.IsTraded(g) {
		return protocol.Dealing{}
	}
	m := markets.In(w)
	d := protocol.Dealing{BuyBelow: m.BuyBelow[g], SellAbove: protocol.NeverSell, Buying: buyingPrice(w, g), Selling: sellingPrice(w, g)}
	if m.ForSale[g] {
		d.SellAbove = m.SellAbove[g]
	}
	return d
}

// Dealt returns how much of a good the town has bought and sold in the whole game.
func Dealt(w *world.World, g protocol.GoodID) (bought, sold int64) {
	return markets.In(w).Bought[g], markets.In(w).Sold[g]
}

// depth returns how many units it takes to halve or double a price.
func depth(w *world.World, g protocol.GoodID) int64 {
	rule := &w.Rules.Trade
	coins := int64(rule.Depth) + int64(rule.DepthPerThousand)*int64(w.Identities.Len())/1000
	return max(coins*100/int64(w.Rules.Goods[g].Price), 1)
}

// seasonalPrice returns a percentage of a good's price in this season, in ten-thousandths of a Price.
func seasonalPrice(w *world.World, g protocol.GoodID, percent int32) int64 {
	good, season := &w.Rules.Goods[g], int32(100)
	switch now := climate.SeasonAt(w, w.Tick); {
	case now == nil || good.DearInName == "":
	case now.ID == good.DearIn:
		season += w.Rules.Trade.SeasonPercent
	case now.ID == w.Rules.Year.Opposite(good.DearIn):
		season -= w.Rules.Trade.SeasonPercent
	}
	return int64(good.Price) * int64(percent) * int64(season)
}

// sellingPrice is rounded down and buyingPrice up, so that rounding never favours the town.
func sellingPrice(w *world.World, g protocol.GoodID) protocol.Price {
	usual, deep := seasonalPrice(w, g, w.Rules.Trade.SellPercent)/10_000, depth(w, g)
	return protocol.Price(usual * deep / (deep + int64(markets.In(w).Glut[g])))
}

func buyingPrice(w *world.World, g protocol.GoodID) protocol.Price {
	usual, deep := (seasonalPrice(w, g, w.Rules.Trade.BuyPercent)+9_999)/10_000, depth(w, g)
	return protocol.Price(usual + usual*min(int64(markets.In(w).Scarcity[g]), deep)/deep)
}

// recoverPrices lets the prices move a step of the market back towards the usual.
func recoverPrices(w *world.World) {
	m, steps := markets.In(w), protocol.Amount(max(w.Rules.Trade.Recovers/marketStep, 1))
	roll := w.Roll(0, recovering)
	for g := range w.Rules.GoodCount() {
		for _, dealt := range [...]*protocol.Amount{&m.Glut[g], &m.Scarcity[g]} {
			*dealt -= (*dealt + protocol.Amount(roll.Below(int32(steps)))) / steps
		}
	}
}
