package trade

import (
	"fmt"
	"strings"

	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/systems/treasury"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// marketStep is how often prices recover, and the posts are told what to gather.
const marketStep = protocol.TicksPerDay / 24

var recovering = dice.PurposeNamed("prices recover")

// surplus returns how much of a good the standing order and the contract leave to be sold.
func (m *market) surplus(g protocol.GoodID, stock protocol.Amount) protocol.Amount {
	if !m.ForSale[g] {
		return 0
	}
	return max(stock-m.SellAbove[g]-m.Contract.owed(g), 0)
}

// gatherExports shares what is to be sold among the posts.
func gatherExports(w *world.World) {
	m, posts := markets.In(w), protocol.Amount(w.Offering(world.Market).Len())
	exports := world.Exports{}
	if c := &m.Contract; c.Accepted {
		// A load more is gathered, in case some of it spoils.
		exports.Post, exports.Good, exports.Amount = c.Post, c.Good, c.Amount+w.Rules.People.Carry
	}
	if posts > 0 && m.ForSale != (world.GoodSet{}) {
		stock, _ := w.Stocktake()
		for g := range w.Rules.GoodCount() {
			exports.Each[g] = min((m.surplus(g, stock[g])+posts-1)/posts, world.LargestAmount)
		}
	}
	w.SetExports(&exports)
}

// StockToSell returns how much of a good has to be made for its standing order to have something to sell.
func StockToSell(w *world.World, g protocol.GoodID) int64 {
	if m := markets.In(w); m.ForSale[g] && w.Offering(world.Market).Len() > 0 {
		return int64(m.SellAbove[g] + w.Rules.People.Carry)
	}
	return 0
}

// deal has a caravan at a post buy the town's surplus, and sell it what it lacks. The
// town sells first, so that it can pay with the proceeds.
func deal(w *world.World, post world.Place) {
	m := markets.In(w)
	stock, _ := w.Stocktake()
	var sold, bought []string
	before := treasury.Money(w)
	for g := range w.Rules.GoodCount() {
		reserved := protocol.Amount(0)
		if m.Contract.Post == w.Centre(post) {
			reserved = m.Contract.owed(g)
		}
		if n := sell(w, post, g, min(m.surplus(g, stock[g]), w.Unclaimed(post, g)-reserved)); n > 0 {
			sold = append(sold, fmt.Sprint(n, " ", w.Rules.Goods[g].Noun()))
		}
	}
	earned := treasury.Money(w) - before
	for g := range w.Rules.GoodCount() {
		if n := buy(w, post, g, min(m.BuyBelow[g]-stock[g], w.Capacity(post, g)-w.Held(post, g)-w.Coming(post, g))); n > 0 {
			bought = append(bought, fmt.Sprint(n, " ", w.Rules.Goods[g].Noun()))
		}
	}

	var news []string
	if len(sold) > 0 {
		news = append(news, fmt.Sprintf("paid %d coins for %s", earned, strings.Join(sold, ", ")))
	}
	if len(bought) > 0 {
		news = append(news, fmt.Sprintf("brought %s for %d coins", strings.Join(bought, ", "), before+earned-treasury.Money(w)))
	}
	if len(news) > 0 {
		announce(w, "A caravan "+strings.Join(news, ", and "), spotOf(w, post), false)
	}
	offerContract(w, post)
	gatherExports(w)
}

func announce(w *world.World, text string, spot protocol.Spot, bad bool) {
	w.PostAbout(annals.Money, protocol.Notice{Tick: w.Tick, Text: text, Bad: bad, Located: true, Spot: spot})
}

func spotOf(w *world.World, post world.Place) protocol.Spot {
	return protocol.Spot{At: w.Centre(post), Building: w.Buildings.At(post).ID}
}

// sell sells up to so many units one by one, until the price has fallen to a third.
func sell(w *world.World, post world.Place, g protocol.GoodID, most protocol.Amount) (n protocol.Amount) {
	m, hundredths := markets.In(w), protocol.Money(0)
	for ; n < most && int64(m.Glut[g]) < 2*depth(w, g); n++ {
		hundredths += protocol.Money(sellingPrice(w, g))
		m.Glut[g]++
	}
	if n > 0 {
		handOver(w, post, g, n)
		treasury.Enter(w, protocol.Exports, hundredths/100)
	}
	return n
}

func handOver(w *world.World, post world.Place, g protocol.GoodID, n protocol.Amount) {
	w.ConsumeAs(post, annals.Sold, g, n)
	markets.In(w).Sold[g] += int64(n)
}

// buy buys up to so many units one by one, for as long as the treasury can pay and the price has not doubled.
func buy(w *world.World, post world.Place, g protocol.GoodID, most protocol.Amount) (n protocol.Amount) {
	m, hundredths := markets.In(w), protocol.Money(0)
	for ; n < most && int64(m.Scarcity[g]) < depth(w, g) && hundredths+protocol.Money(buyingPrice(w, g)) <= 100*treasury.Money(w); n++ {
		hundredths += protocol.Money(buyingPrice(w, g))
		m.Scarcity[g]++
	}
	if n > 0 {
		w.ProduceAt(post, annals.Bought, g, n)
		m.Bought[g] += int64(n)
		treasury.Enter(w, protocol.Imports, -(hundredths+99)/100)
	}
	return n
}
