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

// export is a good that the mayor sells.
type export struct {
	good string
	// atFirst is the stock to keep back while the next rank waits for exports, or NeverSell.
	atFirst protocol.Amount
	// per100 is what to keep back afterwards for each hundred people, or zero if the town then needs all that it makes.
	per100 protocol.Amount
}

var exports = []export{
	{good: "tools", atFirst: 4, per100: 5},
	{good: "planks", atFirst: 16},
	{good: "stone", atFirst: 20},
	{good: "wares", atFirst: protocol.NeverSell, per100: 60},
}

// weighTrade opens a trading post, and keeps its standing orders in step with the town.
func weighTrade(t *town) planning.Plan {
	if t.Unlocked("trading_post") == nil || t.free() {
		return planning.Plan{}
	}
	if t.Ordered("trading_post") == 0 {
		return t.Build("trading_post", t.Central()).Because("Caravans pay for what the town can spare.")
	}
	for _, e := range exports {
		if p := t.sell(e); p.Acts() {
			return p
		}
	}
	return planning.Plan{}
}

// sell plans a new standing order for a good, if the present one keeps back the wrong amount.
func (t *town) sell(e export) planning.Plan {
	g, exists := t.Good(e.good)
	if !exists || t.Catalog.Goods[g].Price == 0 {
		return planning.Plan{}
	}
	dealing := t.ByGood[g].Dealing
	keep, why := dealing.SellAbove, fmt.Sprintf("The town needs the rest for its %d people.", t.People)
	switch aim, asked := t.aim(protocol.MeasureExports); {
	case asked && !aim.Met:
		keep, why = e.atFirst, fmt.Sprintf("The next rank asks for this: %s.", aim.Text)
	case e.per100 == 0:
		keep = protocol.NeverSell
	case keep < e.per100*protocol.Amount(t.People)/100 && t.ByGood[g].Stock > 0:
		keep = 2 * e.per100 * protocol.Amount(t.People) / 100 // This lasts until the town has doubled.
	}
	if keep == dealing.SellAbove {
		return planning.Plan{}
	}
	what := fmt.Sprintf("Sell %s above %d", e.good, keep)
	order := protocol.Command{Do: protocol.SetTrade, Good: e.good, BuyBelow: min(dealing.BuyBelow, keep), SellAbove: keep}
	if keep == protocol.NeverSell {
		what, order.BuyBelow = "Sell no more "+e.good, dealing.BuyBelow
	}
	return planning.Plan{What: what, Why: why, At: t.tradingPost(), Orders: []protocol.Command{order}}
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
		Because("It pays %d coins for %d %s, and there are %d in stock.", c.Reward, c.Amount, t.Catalog.Goods[c.Good].Name, good.Stock)
}
