package rules

import (
	"errors"
	"fmt"

	"hearthgrid/sim/protocol"
)

// Money is the treasury. With a Wage of zero there is none.
type Money struct {
	Wage         protocol.Money `toml:"wage" range:"0,10000"`
	Start        protocol.Money `toml:"start" range:"0,1000000000"`
	PerPerson    protocol.Money `toml:"per_person" range:"0,10000"`
	TaxPercent   int32          `toml:"tax_percent" range:"0,100"`
	Resents      protocol.Tick  `toml:"resents" range:"0,1000000"`
	Forgives     protocol.Tick  `toml:"forgives" range:"0,1000000"`
	Reserve      protocol.Tick  `toml:"reserve" range:"0,1000000"`
	ClosingNames []string       `toml:"closing_order" names:"building"`

	ClosingOrder []protocol.KindID `toml:"-"`
}

// InUse reports whether the game has money.
func (m *Money) InUse() bool { return m.Wage > 0 }

// Trade is caravans and their prices. With an Interval of zero there are none.
type Trade struct {
	Interval         protocol.Tick  `toml:"interval" range:"0,1000000"`
	Stay             protocol.Tick  `toml:"stay" range:"0,7200"`
	BuyPercent       int32          `toml:"buy_percent" range:"0,1000"`
	SellPercent      int32          `toml:"sell_percent" range:"0,1000"`
	SeasonPercent    int32          `toml:"season_percent" range:"0,90"`
	Depth            protocol.Money `toml:"depth" range:"0,1000000"`
	DepthPerThousand protocol.Money `toml:"depth_per_thousand" range:"0,1000000"`
	Recovers         protocol.Tick  `toml:"recovers" range:"0,1000000"`
	Contract         struct {
		ChancePercent  int32           `toml:"chance_percent" range:"0,100"`
		PaysPercent    int32           `toml:"pays_percent" range:"0,1000"`
		PerPerson      protocol.Amount `toml:"per_person" range:"0,1000"`
		ForfeitPercent int32           `toml:"forfeit_percent" range:"0,100"`
		Within         protocol.Tick   `toml:"within" range:"0,1000000"`
	} `toml:"contract,inline"`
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
