package guide

import (
	"fmt"

	"hearthgrid/sim/protocol"
)

const (
	// leastKept is how much of a good the guide keeps back from sale, however low its target.
	leastKept = 20
	// enoughSales is how many goods are put on sale for the sake of exports. Each one's price falls as it is sold.
	enoughSales = 3
)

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
		kept := max(stats.Target/2, min(stats.Target, leastKept)/2)
		if worth := int64(stats.Stock-stats.Owed-kept) * int64(stats.Dealing.Selling); worth > most {
			most, best = worth, Goal{
				Hint:   fmt.Sprintf("You have %s to spare. Keep %d for your own use, and let caravans buy the rest.", good.Name, kept),
				Action: Action{fmt.Sprintf("Sell %s above %d", good.Name, kept), protocol.Command{Do: protocol.SetTrade, Good: good.Name, SellAbove: kept}},
				Sheet:  TradeSheet,
			}
		}
	}
	return best
}

// importAdvice has caravans bring a good's stock up to an amount. It has no hint if they cannot, or do so already.
func (c colony) importAdvice(g protocol.GoodID, amount protocol.Amount) Goal {
	good, dealing := &c.catalog.Goods[g], &c.Stats.ByGood[g].Dealing
	if c.Stats.Trade.Posts == 0 || good.Price == 0 || dealing.BuyBelow >= amount*3/4 || amount <= c.Stats.ByGood[g].Stock || c.Stats.Budget.Money <= 0 {
		return Goal{}
	}
	return Goal{
		Hint:   "Caravans can bring " + good.Name + ", for as long as the treasury can pay.",
		Action: Action{fmt.Sprintf("Buy %s up to %d", good.Name, amount), protocol.Command{Do: protocol.SetTrade, Good: good.Name, BuyBelow: amount, SellAbove: protocol.NeverSell}},
		Sheet:  TradeSheet,
	}
}

// contractAdvice accepts the contract on offer if the town can spare the goods. It has no hint otherwise.
func (c colony) contractAdvice() Goal {
	contract := &c.Stats.Trade.Contract
	if contract.Amount == 0 || contract.Accepted || !c.canDeliver(contract) {
		return Goal{}
	}
	return Goal{
		Title:  "A contract is on offer",
		Hint:   fmt.Sprintf("It pays %d coins for %d %s within %s, which is more than a sale would, and you can spare them.", contract.Reward, contract.Amount, c.catalog.Goods[contract.Good].Name, Span(contract.Deadline-c.Tick)),
		Action: Action{"Accept the contract", protocol.Command{Do: protocol.AcceptContract}},
		Sheet:  TradeSheet,
	}
}

func (c colony) canDeliver(contract *protocol.Contract) bool {
	stats := &c.Stats.ByGood[contract.Good]
	spare := stats.Stock - stats.Owed
	for _, p := range [...]*protocol.Provision{&c.Stats.Outlook.Food, &c.Stats.Outlook.Fuel} {
		if p.Good == contract.Good && p.Verdict != protocol.NotNeeded {
			return spare-p.Needed >= contract.Amount
		}
	}
	// Work that has stopped at its target starts again as the goods are taken.
	return contract.Deadline-c.Tick > protocol.TicksPerDay && (spare >= contract.Amount || stats.Target > 0 && spare >= stats.Target/2)
}
