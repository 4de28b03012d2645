package mayor

import (
	"fmt"

	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

func init() {
	register(concern{name: "trade", urgency: supporting, weigh: weighTrade})
	register(concern{name: "contracts", urgency: improving, weigh: weighContracts})
}

// deal is how the mayor trades in a good.
type deal struct {
	good string
	// atFirst is the stock to keep back while the next rank waits for exports, or NeverSell.
	atFirst protocol.Amount
	// Afterwards it sells what it has beyond so much for each hundred people, or buys up to so much. Zero is never.
	sellPer100, buyPer100 protocol.Amount
}

var deals = []deal{
	{good: "tools", atFirst: 4, sellPer100: 5},
	{good: "planks", atFirst: 16, buyPer100: 20},
	{good: "stone", atFirst: 20, buyPer100: 20},
	{good: "coal", atFirst: protocol.NeverSell, buyPer100: 5},
	{good: "wares", atFirst: protocol.NeverSell, sellPer100: 60},
}

const (
	// importsFrom is the population whose tax can pay for imports.
	importsFrom = 250
	// mostImported is the highest stock that it buys up to. One post brings too little to matter to a town that needs more.
	mostImported = 1500
)

// weighTrade opens a trading post, and keeps its standing orders in step with the town.
func weighTrade(t *town) planning.Plan {
	if t.Unlocked("trading_post") == nil || t.free() {
		return planning.Plan{}
	}
	if t.Ordered("trading_post") == 0 {
		return t.Build("trading_post", t.Central()).Because("Caravans pay for what the town can spare.")
	}
	for _, d := range deals {
		g, exists := t.Good(d.good)
		if !exists || t.Catalog.Goods[g].Price == 0 {
			continue
		}
		now := t.ByGood[g].Dealing
		if order, why := t.standingOrder(d, &t.ByGood[g]); order.BuyBelow != now.BuyBelow || order.SellAbove != now.SellAbove {
			return planning.Plan{What: describeDeal(order, t.GoodNoun(d.good)), Why: why, At: t.tradingPost(), Orders: []protocol.Command{order}}
		}
	}
	return planning.Plan{}
}

// standingOrder returns what the order for a good should be. When the town outgrows an amount, the new one is
// twice what it needs, so that it lasts until the town has doubled.
func (t *town) standingOrder(d deal, good *protocol.GoodStats) (order protocol.Command, why string) {
	order = protocol.Command{Do: protocol.SetTrade, Good: d.good, SellAbove: protocol.NeverSell}
	if aim, asked := t.aim(protocol.MeasureExports); asked && !aim.Met {
		order.SellAbove = d.atFirst
		return order, fmt.Sprintf("The next rank asks for this: %s.", aim.Text)
	}
	following := func(now, per100 protocol.Amount) protocol.Amount {
		if needed := per100 * protocol.Amount(t.People) / 100; now < needed {
			return 2 * needed
		}
		return now
	}
	switch {
	case d.sellPer100 > 0 && (good.Stock > 0 || good.Dealing.SellAbove != protocol.NeverSell):
		order.SellAbove = following(good.Dealing.SellAbove, d.sellPer100)
	case d.buyPer100 > 0 && t.People >= importsFrom:
		order.BuyBelow = min(following(good.Dealing.BuyBelow, d.buyPer100), mostImported)
	}
	return order, fmt.Sprintf("That suits a town of %d people.", t.People)
}

func describeDeal(order protocol.Command, good string) string {
	switch {
	case order.SellAbove != protocol.NeverSell:
		return fmt.Sprintf("Sell %s above %d", good, order.SellAbove)
	case order.BuyBelow > 0:
		return fmt.Sprintf("Buy %s below %d", good, order.BuyBelow)
	default:
		return "Stop trading in " + good
	}
}

func (t *town) tradingPost() protocol.Tile {
	return planning.Bounds(t.Placed("trading_post")[:1]).Centre()
}

// weighContracts accepts one for goods that the town can spare, if the reward is worth the trouble.
func weighContracts(t *town) planning.Plan {
	c := t.Trade.Contract
	if c.Amount == 0 || c.Accepted || t.Ordered("trading_post") == 0 {
		return planning.Plan{}
	}
	good := &t.ByGood[c.Good]
	const leastShareOfTax = 4
	if good.Stock-good.Owed < 2*c.Amount || c.Reward*leastShareOfTax < t.Budget.Daily[protocol.Taxes] || t.Calendar.Season >= protocol.Autumn && good.Target == protocol.NoTarget {
		return planning.Plan{}
	}
	return planning.Plan{What: "Contract", At: t.tradingPost(), Orders: []protocol.Command{{Do: protocol.AcceptContract}}}.
		Because("It pays %d coins for %d %s, and there are %d in stock.", c.Reward, c.Amount, t.Catalog.Goods[c.Good].Noun(), good.Stock)
}
