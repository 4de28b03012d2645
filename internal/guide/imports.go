package guide

import (
	"fmt"

	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// importAdvice has caravans bring a good's stock up to an amount. It has no hint if they cannot, or do so already.
func (c colony) importAdvice(g protocol.GoodID, amount protocol.Amount) Goal {
	if c.Stats.Trade.Posts == 0 {
		return Goal{}
	}
	good, dealing := &c.catalog.Goods[g], &c.Stats.ByGood[g].Dealing
	if good.Price == 0 || dealing.BuyBelow >= amount*3/4 || c.Stats.Budget.Money <= 0 {
		return Goal{}
	}
	return Goal{
		Hint:   "Caravans can bring " + good.Noun() + ", for as long as the treasury can pay.",
		Action: Action{fmt.Sprintf("Buy %s up to %s", good.Noun(), words.Number(amount)), protocol.Command{Do: protocol.SetTrade, Good: good.Name, BuyBelow: amount, SellAbove: protocol.NeverSell}},
		Sheet:  TradeSheet,
	}
}

// winterImport has caravans make up what a winter takes, once there is little time left to do so more cheaply.
// It has no hint before then, if they cannot, or if they do so already.
func (c colony) winterImport(p protocol.Provision) Goal {
	if p.Verdict != protocol.Short || !c.inWinter() && c.Stats.Calendar.Until(protocol.Winter) > winterNotice/2 {
		return Goal{}
	}
	return c.importAdvice(p.Good, p.Needed-p.Stock+c.Stats.ByGood[p.Good].Stock)
}

// materialImport buys a material that building waits for, if the treasury has money lying idle. It has no hint otherwise.
func (c colony) materialImport(g protocol.GoodID) Goal {
	// leastWorth is the shortfall, in coins, that is worth a caravan's journey. Any is, while hearths take all that is cut.
	const leastWorth = 30
	stats := &c.Stats.ByGood[g]
	price := protocol.Money(max(stats.Dealing.Buying, 1))
	cost := protocol.Money(c.shortfall(g)) * price / 100
	if c.laidByToBurn(g) > 0 {
		cost = max(cost, 2*leastWorth)
	}
	if cost < leastWorth || c.spareMoney() < 2*cost || stats.Dealing.BuyBelow > 0 || c.isSaving() {
		return Goal{}
	}
	if stats.Dealing.SellAbove != protocol.NeverSell && c.aimsAt(protocol.MeasureExports) {
		return Goal{}
	}
	return c.importAdvice(g, stats.Stock+protocol.Amount(cost*100/price))
}

// foodImport has caravans keep three days of food in stock. It has no hint if they cannot, or do so already.
func (c colony) foodImport() Goal {
	const eatenInThreeDays = 6
	good, amount := c.Stats.Outlook.Food.Good, protocol.Amount(c.Stats.People*eatenInThreeDays)
	if c.Stats.Trade.Posts == 0 || amount <= c.Stats.ByGood[good].Stock {
		return Goal{}
	}
	return c.importAdvice(good, amount)
}

// livesByTrade reports whether caravans bring the town its food, and keep up with what it eats.
func (c colony) livesByTrade() bool {
	if c.Stats.Trade.Posts == 0 || c.Stats.DaysOfFood < 1 {
		return false
	}
	for g, good := range c.catalog.Goods {
		if good.Feeds > 0 && c.Stats.ByGood[g].Dealing.BuyBelow > 0 {
			return true
		}
	}
	return false
}

// stopBuyingAdvice ends the purchase of a good that the town makes itself, unless lives depend on it.
// It has no hint if there is none.
func (c colony) stopBuyingAdvice() Goal {
	outlook := &c.Stats.Outlook
	for g := range protocol.GoodID(len(c.catalog.Goods)) {
		maker, good := c.makerOf(g), &c.catalog.Goods[g]
		vital := c.winterIsNear() && (g == outlook.Food.Good || g == outlook.Fuel.Good) || c.hasAlert(protocol.AlertFoodShort) && g == outlook.Food.Good
		if maker == nil || vital || c.Stats.ByGood[g].Dealing.BuyBelow == 0 {
			continue
		}
		if count := c.count(maker.Name); count.Standing > count.Idle {
			return Goal{
				Hint:   "You make " + good.Noun() + " yourself, and need not buy it.",
				Action: Action{"Stop buying " + good.Noun(), protocol.Command{Do: protocol.SetTrade, Good: good.Name, SellAbove: protocol.NeverSell}},
				Sheet:  TradeSheet,
			}
		}
	}
	return Goal{}
}
