package sim_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func standingOrder(good string, buyBelow, sellAbove protocol.Amount) protocol.Command {
	return protocol.Command{Do: protocol.SetTrade, Good: good, BuyBelow: buyBelow, SellAbove: sellAbove}
}

func TestADaysTaxAndUpkeepAreAsTheBudgetSays(t *testing.T) {
	t.Parallel()
	s := highStreet().lot("residential", 4, 3).with("school", 12, 8).with("park", 16, 8).holding(1000).begin(t)
	s.order(setTax(35))
	s.run(20 * second)
	budget, before := s.stats().Budget, s.look().Money
	equal(t, "tax on five wages of 20", budget.Daily[protocol.Taxes], 35)
	equal(t, "upkeep", budget.Daily[protocol.Upkeep], -135)
	s.run(day)
	equal(t, "a day's change", s.look().Money-before, budget.Balance())
	s.refuse(setTax(101), "from 0 to 100")
	hamlet(nil).begin(t).refuse(setTax(5), "no money")
}

func TestAnEmptyTreasuryClosesServicesInOrderAndCanBeRecoveredFrom(t *testing.T) {
	t.Parallel()
	s := highStreet().lot("residential", 4, 3).lot("residential", 7, 3).with("school", 12, 8).with("park", 16, 8).with("fire_station", 20, 8).
		with("farmland", 4, 14).with("farmland", 10, 14).with("granary", 17, 14).holding(30).begin(t)
	s.order(setTax(20))
	s.run(second)
	equal(t, "the warning", s.alert(protocol.AlertMoneyLow).Count, 1)
	s.until("the school closes", day, s.says(12, 8, "unfunded"))
	equal(t, "the park, which goes first", s.at(16, 8).Status, "unfunded")
	equal(t, "the fire station, which goes last", s.at(20, 8).Status, "ok")
	s.run(2 * second)
	equal(t, "the school's staff", s.at(12, 8).Workers, 0)
	equal(t, "the alert", s.alert(protocol.AlertUnfunded).Count, 2)

	s.order(setTax(100))
	s.until("the park opens again", 2*day, s.says(16, 8, "ok"))
	equal(t, "the school", s.at(12, 8).Status, "ok")
}

// market is four settlers with a trading post, which pay no tax and no upkeep.
func market(stock goods) *stage {
	return meadow(30, 20).in("summer").needingOnly().ranked("village").with("storage", 1, 1, stock).with("home", 8, 1).with("home", 13, 1).
		with("trading_post", 9, 8).modded("money.tax_percent = 0\ntrade = { stay = 900, contract = { chance_percent = 0 } }\nbuilding = [{ name = 'trading_post', upkeep = 0 }]")
}

func (s *story) dealing(good string) protocol.Dealing {
	g, _ := s.World().Rules.GoodNamed(good)
	return s.stats().ByGood[g].Dealing
}

func TestACaravanWalksInDealsByTheStandingOrdersAndLeaves(t *testing.T) {
	t.Parallel()
	s := market(goods{"planks": 50}).holding(100).begin(t)
	s.order(standingOrder("planks", 0, 20))
	s.order(standingOrder("tools", 10, protocol.NeverSell))
	usual, tools := s.dealing("planks"), s.dealing("tools")
	equal(t, "planks fetch 70% of 110", usual.Selling, 77)
	equal(t, "tools cost 140% of 350", tools.Buying, 490)

	var seen []protocol.Point
	everywhere := protocol.View{Area: protocol.Square(xy(0, 0), 30)}
	s.watch(day/4, func() {
		for _, caravan := range s.Snapshot(everywhere).Caravans {
			seen = append(seen, caravan.Position)
		}
	})
	equal(t, "the caravan came from the nearest edge", seen[0].Y > 18*protocol.PointsPerTile, true)
	for i := 1; i < len(seen); i++ {
		between(t, "its stride across", seen[i].X-seen[i-1].X, -protocol.PointsPerTile, protocol.PointsPerTile)
		between(t, "its stride down", seen[i].Y-seen[i-1].Y, -protocol.PointsPerTile, protocol.PointsPerTile)
	}
	equal(t, "caravans left on the map", len(s.Snapshot(everywhere).Caravans), 0)

	report := s.look()
	equal(t, "planks kept", report.Goods["planks"].Total, 20)
	equal(t, "planks sold, as consumed", [2]int64{report.Goods["planks"].Sold, report.Goods["planks"].Consumed}, [2]int64{30, 30})
	equal(t, "tools bought, as produced", [2]int64{report.Goods["tools"].Bought, report.Goods["tools"].Produced}, [2]int64{10, 10})
	between(t, "what the planks fetched", report.Budget.Exports, 20, 22)
	between(t, "what the tools cost", report.Budget.Imports, 50, 54)
	equal(t, "the tools are in the storage", s.at(1, 1).Stock["tools"], 10)
	equal(t, "planks fetch less now", s.dealing("planks").Selling < usual.Selling, true)
	equal(t, "and cost the same", s.dealing("planks").Buying, usual.Buying)
	equal(t, "tools cost more now", s.dealing("tools").Buying > tools.Buying, true)

	s.refuse(standingOrder("wood", 30, 10), "sell at a loss")
	s.refuse(standingOrder("wood", -2, 10), "buy_below is -2")
}

func TestPricesFollowTheSeason(t *testing.T) {
	for season, want := range map[string]protocol.Price{"spring": 70, "summer": 60, "autumn": 70, "winter": 81} {
		equal(t, "food in "+season, market(nil).in(season).begin(t).dealing("food").Buying, want)
	}
}

func TestAPostThatNoWayLeadsToSaysSo(t *testing.T) {
	s := market(nil).paint(protocol.Water, xy(0, 0), xy(29, 0)).paint(protocol.Water, xy(0, 19), xy(29, 19)).
		paint(protocol.Water, xy(0, 0), xy(0, 19)).paint(protocol.Water, xy(29, 0), xy(29, 19)).begin(t)
	s.until("it says so", 11*second, s.says(9, 8, "no_way_in"))
}

func TestAContractPaysOnlyIfItIsAcceptedAndMetInTime(t *testing.T) {
	t.Parallel()
	offered := func(stone protocol.Amount) (*story, protocol.Contract) {
		s := market(goods{"stone": stone}).paint(protocol.Rock, xy(20, 12), xy(20, 12)).with("quarry", 16, 11).holding(100).
			modded("trade = { interval = 300, depth = 80, contract = { chance_percent = 100, per_person = 0, within = 4500 } }").begin(t)
		s.refuse(protocol.Command{Do: protocol.AcceptContract}, "no contract")
		s.until("an offer", day/2, s.told("offers a contract"))
		return s, s.stats().Trade.Contract
	}
	s, contract := offered(59)
	s.order(target("stone", 200))
	s.order(protocol.Command{Do: protocol.AcceptContract})
	s.until("it is fulfilled", 4500, s.told("is fulfilled"))
	equal(t, "the reward", s.look().Money, 100+contract.Reward)
	equal(t, "stone handed over", s.look().Goods["stone"].Sold, int64(contract.Amount))

	s, _ = offered(59)
	s.run(4500)
	equal(t, "money without accepting", s.look().Money, 100)

	s, contract = offered(0)
	s.order(protocol.Command{Do: protocol.AcceptContract})
	s.until("it runs out", 4800, s.told("run out unfulfilled"))
	equal(t, "money after missing it", s.look().Money, 100-contract.Reward*30/100)

	s, contract = offered(59)
	s.order(protocol.Command{Do: protocol.AcceptContract})
	s.until("stone is gathered", day/4, func() bool { return s.at(9, 8).Stock["stone"] > 0 })
	s.order(protocol.Command{Do: protocol.DropContract})
	equal(t, "money after giving it up", s.look().Money, 100-contract.Forfeit)
	s.until("the stone is taken back", day/4, func() bool { return s.at(9, 8).Stock["stone"] == 0 })
}

func TestNoBuyingAndSellingMakesMoneyFromNothing(t *testing.T) {
	t.Parallel()
	// The year passes in a few visits, so goods are bought in every season and sold in every other.
	s := market(nil).holding(100_000).modded("year.season = 300\ntrade = { interval = 1, stay = 150, recovers = 300 }\npeople = { step = 1, carry = 100 }").begin(t)
	random := rand.New(rand.NewPCG(1, 2))
	wait := func(so func() bool) {
		for range random.IntN(900) {
			s.Step()
		}
		for end := s.Tick() + day; !so(); s.Step() {
			if s.Tick() > end {
				t.Fatal("no caravan has dealt for a day")
			}
		}
	}
	for range 100 {
		good, before := [...]string{"stone", "tools", "planks"}[random.IntN(3)], s.look().Money
		stock := func() int64 { return s.PartialReport("goods." + good + ".total").Goods[good].Total }
		s.order(standingOrder(good, protocol.Amount(1+random.IntN(40)), protocol.NeverSell))
		wait(func() bool { return s.Tick()%second == 0 && stock() > 0 })
		s.order(standingOrder(good, 0, 0))
		wait(func() bool { return s.Tick()%second == 0 && stock() == 0 })
		if after := s.look().Money; after >= before {
			t.Fatalf("buying %s and selling it again turned %d coins into %d", good, before, after)
		}
	}

	_, err := sim.New(market(nil).modded("trade.sell_percent = 110").Setup)
	contains(t, "rules that would allow it", fmt.Sprint(err), "could be sold for more")
}

func TestFoodThatIsBoughtCountsInTheOutlookWhileThereIsMoneyForIt(t *testing.T) {
	for money, want := range map[protocol.Money]protocol.Verdict{1000: protocol.OnCourse, 0: protocol.Short} {
		s := market(goods{"food": 10}).in("winter").needingOnly("hunger").holding(money).begin(t)
		s.order(standingOrder("food", 20, protocol.NeverSell))
		s.run(second)
		equal(t, "the verdict", s.stats().Outlook.Food.Verdict, want)
		equal(t, "whether nothing is said to grow food", s.alert(protocol.AlertNoFarm).Count > 0, want == protocol.Short)
	}
}
