package guide

import (
	"fmt"
	"math"

	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// enoughSales is how many goods are put on sale for the sake of exports. Each one's price falls as it is sold.
const enoughSales = 5

func (c colony) tradingPost() *protocol.Kind {
	return c.firstKind(func(k *protocol.Kind) bool { return k.Trades })
}

// standingOrders counts the goods that the town sells, and those that it buys.
func (c colony) standingOrders() (sales, purchases int) {
	for g, good := range c.catalog.Goods {
		dealing := &c.Stats.ByGood[g].Dealing
		if good.Price > 0 && dealing.SellAbove != protocol.NeverSell {
			sales++
		}
		if dealing.BuyBelow > 0 {
			purchases++
		}
	}
	return sales, purchases
}

// exportAdvice says how to earn money from the caravans.
func (c colony) exportAdvice() Goal {
	if post := c.tradingPost(); c.Stats.Trade.Posts == 0 && post != nil {
		return c.order(post.Name, "Caravans buy what you have to spare. Order "+c.oneMore(post.Name)+" for them, near a storage.")
	}
	sales, _ := c.standingOrders()
	if sale := c.saleAdvice(); sale.Hint != "" && sales < enoughSales {
		return sale
	}
	if sales == 0 {
		return wait("There is nothing to spare for the caravans yet. Stone, planks and tools sell well.").withSheet(TradeSheet)
	}
	return wait("Each caravan takes what is above your standing orders. A price falls as you sell, so sell several goods.").withSheet(TradeSheet)
}

// idlePostAdvice gives a trading post its first standing order. It has no hint if there is one.
func (c colony) idlePostAdvice() Goal {
	sales, purchases := c.standingOrders()
	sale := c.saleAdvice()
	if sales+purchases > 0 || sale.Hint == "" {
		return Goal{}
	}
	return sale.withPrefix("With no standing orders, caravans leave as they came.").titled("Sell something")
}

// saleAdvice offers the good whose surplus is worth most, of those not yet for sale. It has no hint if there is none.
// It leaves alone what has no stock target, and fuel, as those are what a winter takes.
func (c colony) saleAdvice() (best Goal) {
	var most int64
	for g, good := range c.catalog.Goods {
		stats := &c.Stats.ByGood[g]
		if c.Stats.Trade.Posts == 0 || good.Price == 0 || good.Heat > 0 || stats.Target == protocol.NoTarget || stats.Dealing.SellAbove != protocol.NeverSell || stats.Dealing.BuyBelow > 0 {
			continue
		}
		kept := stats.Target / 2
		if worth := int64(stats.Stock-stats.Owed-kept) * int64(stats.Dealing.Selling); worth > most {
			most, best = worth, Goal{
				Hint:   fmt.Sprintf("You have %s to spare. Keep %s for your own use, and let caravans buy the rest.", good.Noun(), words.Number(kept)),
				Action: sellAbove(good, kept),
				Sheet:  TradeSheet,
			}
		}
	}
	return best
}

func sellAbove(good protocol.Good, kept protocol.Amount) Action {
	return Action{fmt.Sprintf("Sell %s above %s", good.Noun(), words.Number(kept)), protocol.Command{Do: protocol.SetTrade, Good: good.Name, SellAbove: kept}}
}

// outgrownSaleAdvice keeps back more of a good that the town sells and is itself short of. It has no hint if there is none.
func (c colony) outgrownSaleAdvice() Goal {
	for g, good := range c.catalog.Goods {
		stats := &c.Stats.ByGood[g]
		kept := stats.Dealing.SellAbove
		if good.Price > 0 && kept != protocol.NeverSell && kept < stats.Target/4 && c.isScarce(protocol.GoodID(g)) && !c.aimsAt(protocol.MeasureExports) {
			return Goal{
				Title:  "Keep more " + good.Noun(),
				Hint:   fmt.Sprintf("Caravans take all your %s above %s, which is too little for a town of this size.", good.Noun(), words.Number(kept)),
				Action: sellAbove(good, stats.Target),
				Sheet:  TradeSheet,
			}
		}
	}
	return Goal{}
}

// stopSellingAdvice ends the sale of a good that the town waits for. It has no hint if the good is not sold, or if
// the standing order keeps back as much as is wanted.
func (c colony) stopSellingAdvice(g protocol.GoodID, wanted protocol.Amount) Goal {
	good, dealing := &c.catalog.Goods[g], &c.Stats.ByGood[g].Dealing
	if c.Stats.Trade.Posts == 0 || good.Price == 0 || dealing.SellAbove == protocol.NeverSell || dealing.SellAbove >= wanted {
		return Goal{}
	}
	return Goal{
		Hint:   fmt.Sprintf("Caravans take all your %s above %s. Stop selling, and keep it for your own use.", good.Noun(), words.Number(dealing.SellAbove)),
		Action: Action{"Stop selling " + good.Noun(), protocol.Command{Do: protocol.SetTrade, Good: good.Name, BuyBelow: dealing.BuyBelow, SellAbove: protocol.NeverSell}},
		Sheet:  TradeSheet,
	}
}

// soldInputAdvice ends the sale of a good for want of which a kind stands still. It has no hint if there is none, or if
// there is so much that saleAdvice would put it on sale again.
func (c colony) soldInputAdvice(kind string) Goal {
	why := c.count(kind).Why
	if stats := &c.Stats.ByGood[why.Good]; why.Reason == protocol.NeedsInputs && (stats.Target == protocol.NoTarget || stats.Stock <= stats.Owed+stats.Target/2) {
		if goal := c.stopSellingAdvice(why.Good, math.MaxInt32); goal.Hint != "" {
			return goal.withPrefix(words.Capitalised(words.WithArticle(c.workplaceNoun(kind))) + " lacks " + c.catalog.Goods[why.Good].Noun() + ".")
		}
	}
	return Goal{}
}

// soldMaterialAdvice ends the sale of any good that sites and growing lots wait for. It has no hint if there is none.
func (c colony) soldMaterialAdvice() Goal {
	for g := range protocol.GoodID(len(c.catalog.Goods)) {
		if goal := c.stopSellingAdvice(g, c.Stats.ByGood[g].Owed); goal.Hint != "" && c.shortfall(g) > 0 {
			return goal.withPrefix("Building waits for " + c.catalog.Goods[g].Noun() + ".")
		}
	}
	return Goal{}
}
