package rules

import (
	"errors"
	"fmt"

	"hearthgrid/sim/protocol"
)

// Money is the treasury. With a Wage of zero there is none.
type Money struct {
	// A day's pay for anyone with a job, of which tax is a share. With 0 there is no money.
	Wage protocol.Money `toml:"wage" range:"0,10000"`
	// The coins at the start.
	Start protocol.Money `toml:"start" range:"0,1000000000"`
	// The coins added to that for each person of a town that is already there.
	PerPerson protocol.Money `toml:"per_person" range:"0,10000"`
	// The tax, until the player sets another.
	TaxPercent int32 `toml:"tax_percent" range:"0,100"`
	// The time in which people come to remember most of a higher tax.
	Resents protocol.Tick `toml:"resents" range:"0,1000000"`
	// The time over which that memory fades. With 0 they feel only the present rate.
	Forgives protocol.Tick `toml:"forgives" range:"0,1000000"`
	// Closed buildings open again, the last first, once the treasury holds all upkeep for so long.
	Reserve protocol.Tick `toml:"reserve" range:"0,1000000"`
	// The buildings that close in turn while the upkeep cannot be paid. Nothing else ever closes.
	ClosingNames []string `toml:"closing_order" names:"building"`

	ClosingOrder []protocol.KindID `toml:"-"`
}

// InUse reports whether the game has money.
func (m *Money) InUse() bool { return m.Wage > 0 }

// Trade is caravans and their prices. With an Interval of zero there are none.
type Trade struct {
	// The time from one caravan leaving the map until the next sets out for the same post. With 0 there is no trade.
	Interval protocol.Tick `toml:"interval" range:"0,1000000"`
	// How long a caravan stays at the post.
	Stay protocol.Tick `toml:"stay" range:"0,7200"`
	// The share of a good's price that the town pays.
	BuyPercent int32 `toml:"buy_percent" range:"0,1000"`
	// The share of a good's price that the town gets.
	SellPercent int32 `toml:"sell_percent" range:"0,1000"`
	// Both are so much more in the season that a good is `dear_in`, and less half a year later.
	SeasonPercent int32 `toml:"season_percent" range:"0,90"`
	// Selling so many coins' worth of a good halves what it fetches. Buying as much doubles its cost and ends the
	// sale.
	Depth protocol.Money `toml:"depth" range:"0,1000000"`
	// What that depth grows by for each thousand people.
	DepthPerThousand protocol.Money `toml:"depth_per_thousand" range:"0,1000000"`
	// The time in which prices go most of the way back.
	Recovers protocol.Tick `toml:"recovers" range:"0,1000000"`
	// What a caravan may offer for goods that are to be ready later.
	Contract Contract `toml:"contract,inline"`
}

// Contract is the terms on which a caravan orders goods ahead.
type Contract struct {
	// The chance that a caravan offers one.
	ChancePercent int32 `toml:"chance_percent" range:"0,100"`
	// The share of the goods' price that it pays.
	PaysPercent int32 `toml:"pays_percent" range:"0,1000"`
	// It asks for no more than so much for each person, and a load besides. With 0 it asks for any amount.
	PerPerson protocol.Amount `toml:"per_person" range:"0,1000"`
	// The share of its reward that it costs to accept one and then miss or drop it.
	ForfeitPercent int32 `toml:"forfeit_percent" range:"0,100"`
	// The time in which the goods have to be ready.
	Within protocol.Tick `toml:"within" range:"0,1000000"`
}

// HasTrade reports whether caravans come.
func (r *Rules) HasTrade() bool { return r.Trade.Interval > 0 && r.Money.InUse() }

// IsTraded reports whether caravans deal in a good.
func (r *Rules) IsTraded(g protocol.GoodID) bool { return r.HasTrade() && r.Goods[g].Price > 0 }

func (r *Rules) resolveMoney(a *checker) {
	for _, name := range r.Money.ClosingNames {
		kind, err := r.KindNamed(name)
		if err == nil && r.Kinds[kind].Jobs == 0 {
			err = fmt.Errorf("a %s has no staff, so it cannot close", r.Kinds[kind].Noun())
		}
		a.report("money.closing_order", err)
		r.Money.ClosingOrder = append(r.Money.ClosingOrder, kind)
	}
	for i := range r.Goods {
		if good := &r.Goods[i]; good.DearInName != "" {
			var err error
			good.DearIn, err = r.SeasonNamed(good.DearInName)
			a.report(fmt.Sprintf("good.%d.dear_in", i), err)
		}
	}
	if r.Trade.Interval > 0 {
		a.report("trade", r.Trade.checkPrices())
	}
}

// checkPrices makes sure that nothing can be sold for more than it could ever be bought for.
func (t *Trade) checkPrices() error {
	cheapest := t.BuyPercent * (100 - t.SeasonPercent)
	switch {
	case t.Depth == 0 || cheapest == 0:
		return errors.New("trade needs a depth and a buy_percent")
	case t.SellPercent*(100+t.SeasonPercent) > cheapest, t.Contract.PaysPercent*100 > cheapest:
		return fmt.Errorf("goods bought in their cheap season at %d%% of their price could be sold for more; raise buy_percent", cheapest/100)
	default:
		return nil
	}
}
