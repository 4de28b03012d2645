package sim_test

import (
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// ordered counts the buildings and sites of a kind.
func (s *story) ordered(kind string) (n int) {
	for _, b := range s.look().Buildings {
		if b.Kind == kind {
			n++
		}
	}
	return n
}

// governed lets the mayor play for a time, in which none of its orders may be refused.
func (s *story) governed(span protocol.Tick) {
	s.t.Helper()
	s.SetMayor(true)
	for range span {
		s.Step()
	}
	equal(s.t, "orders refused", len(s.look().Rejected), 0)
}

func TestTheMayorRaisesTheTaxThatCannotPayTheUpkeep(t *testing.T) {
	t.Parallel()
	s := hamlet(goods{"food": 50, "wood": 50}).with("farm", 14, 1).with("fire_station", 20, 1).underFullRules().ranked("market_town").holding(10).begin(t)
	s.governed(day / 4)
	between(t, "tax", s.Snapshot(protocol.View{}).Stats.Budget.TaxPercent, 15, 25)
}

func TestTheMayorSellsWhatItCanSpareForTheNextRank(t *testing.T) {
	t.Parallel()
	s := hamlet(goods{"food": 90, "wood": 90, "stone": 90, "planks": 90, "tools": 60}).with("farm", 14, 1).with("trading_post", 20, 1).
		with("woodcutter", 30, 20).with("well", 12, 7).paint(protocol.Tree, xy(34, 18), xy(39, 27)).underFullRules().ranked("village").begin(t)
	s.governed(2 * day)
	equal(t, "the exports are earned", s.Snapshot(protocol.View{}).Stats.Standing.Next[1].Met, true)
}

func TestTheMayorOfAMetropolisBeginsTheMonumentAndSavesForIt(t *testing.T) {
	t.Parallel()
	s := hamlet(goods{"food": 90, "wood": 90, "stone": 90, "planks": 90}).with("farm", 14, 1).with("trading_post", 20, 1).
		with("woodcutter", 30, 20).with("well", 12, 7).paint(protocol.Tree, xy(34, 18), xy(39, 27)).underFullRules().ranked("metropolis").begin(t)
	s.governed(day / 2)
	equal(t, "monuments", s.ordered("monument"), 1)
	between(t, "tax", s.Snapshot(protocol.View{}).Stats.Budget.TaxPercent, 15, 25)
}

func TestTheMayorOfALargeTownOrdersAWholeQuarterAtOnce(t *testing.T) {
	t.Parallel()
	stage := playground(130, 80).needingOnly().with("storage", 1, 70)
	for y := int32(1); y < 60; y += 7 {
		stage.Buildings = append(stage.Buildings,
			sim.Founding{Kind: "road", At: xy(0, y-1), To: new(xy(25, y-1))},
			sim.Founding{Kind: "residential", At: xy(1, y), To: new(xy(24, y+2)), Level: 5})
	}
	s := stage.begin(t)
	s.SetMayor(true)
	for s.Tick() < day && s.ordered("brewery") == 0 {
		for range 10 * second {
			s.Step()
		}
	}
	for kind, least := range map[string]int{"brewery": 2, "farmland": 20, "industrial": 24, "commercial": 10, "depot": 1} {
		between(t, kind, s.ordered(kind), least, 100)
	}
	between(t, "orders", s.Commands(), 1, 60)
}
