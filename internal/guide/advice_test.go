package guide_test

import (
	"slices"
	"strings"
	"testing"

	"hearthgrid/internal/guide"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func newGame(t *testing.T) *sim.Game {
	game, err := sim.New(sim.Setup{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func expect(t *testing.T, goal guide.Goal, order, words string) {
	t.Helper()
	if goal.Order != order || !strings.Contains(goal.Title+". "+goal.Hint, words) {
		t.Errorf("want the order %q and the words %q; got %+v", order, words, goal)
	}
}

// first returns where the first building of a kind stands.
func (n *novice) first(kind string) protocol.Tile {
	all := n.watch(protocol.View{Area: n.now().Terrain.Bounds()}).Buildings
	return all[slices.IndexFunc(all, func(b protocol.Building) bool { return n.catalog.Kinds[b.Kind].Name == kind })].Area.Min
}

func TestLosingTheOnlyFarmComesFirstUntilAnotherStands(t *testing.T) {
	c := newNovice(t, sim.Setup{Seed: 1})
	c.send(protocol.Command{Do: protocol.Bulldoze, At: c.first("farm")})
	expect(t, c.goal(), "farm", "Nothing grows food")
	if alerts := c.now().Alerts; !c.goal().Urgent || len(alerts) != 1 || alerts[0].Kind != protocol.AlertNoFarm {
		t.Errorf("warned of %+v", alerts)
	}
	c.send(protocol.Command{Do: protocol.AutoPlace, Kind: "farm"})
	expect(t, c.goal(), "", "The farm is on its way")
	c.pass(protocol.TicksPerDay / 4)
	expect(t, c.goal(), "woodcutter", "Order a woodcutter")
}

func TestAFarmThatThePlayerStoppedIsToBeStartedAgain(t *testing.T) {
	c := newNovice(t, sim.Setup{Seed: 1})
	farm := c.first("farm")
	c.send(protocol.Command{Do: protocol.SetActive, At: farm})
	expect(t, c.goal(), "", "Nothing grows food. A farm is paused")
	c.pass(60)
	c.send(protocol.Command{Do: protocol.SetActive, At: farm, Active: true})
	expect(t, c.goal(), "woodcutter", "Order a woodcutter")
	c.send(protocol.Command{Do: protocol.SetStockTarget, Good: "food"})
	c.pass(60)
	expect(t, c.goal(), "", "stock target")
}

func TestSitesSayWhatTheyAreOwedAndAlertsWhatIsLacking(t *testing.T) {
	c := newNovice(t, sim.Setup{Seed: 1})
	c.send(protocol.Command{Do: protocol.AutoPlace, Kind: "tavern"})
	c.pass(60)
	s := c.now()
	if s.Stats.ByGood[planks].Owed != 12 || len(s.Alerts) != 1 || s.Alerts[0].ByGood != (protocol.Amounts{planks: 1}) {
		t.Errorf("planks are %+v, with the alerts %+v", s.Stats.ByGood[planks], s.Alerts)
	}
}

func TestThoseWhoLeaveSayWhy(t *testing.T) {
	c := newNovice(t, sim.Setup{Seed: 1})
	c.send(protocol.Command{Do: protocol.Bulldoze, At: c.first("home")})
	c.pass(2 * protocol.TicksPerDay)
	news := c.now().Notices.Since(0, nil)
	if !slices.ContainsFunc(news, func(n protocol.Notice) bool { return strings.HasSuffix(n.Text, " is leaving: has no bed") }) {
		t.Errorf("the news is %+v", news)
	}
}

// The built-in goods.
const (
	food protocol.GoodID = iota
	wood
	_
	planks
)

// town is a drawn snapshot of one that has taken every step, and is well fed.
type town struct {
	protocol.Snapshot
	catalog *protocol.Catalog
}

func newTown(catalog *protocol.Catalog) *town {
	w := &town{catalog: catalog}
	w.Stats = protocol.Stats{People: 70, Beds: 66, DaysOfFood: 3, Food: 400, FoodCapacity: 20_000}
	for k := range catalog.Kinds {
		w.Stats.Kinds[k].Standing = 1
	}
	if len(catalog.Ranks) > 0 {
		w.atRank("market_town")
		w.setDiet(30)
		w.kind("well").Standing, w.Stats.Employed, w.Stats.Happiness.Mean = 2, 60, 750
		w.Stats.Budget = protocol.Budget{InUse: true, Money: 1000, TaxPercent: 10, Daily: [protocol.LineCount]protocol.Money{protocol.Taxes: 200, protocol.Upkeep: -50}}
	}
	for _, name := range []string{"home", "farm", "storage", "farmland"} {
		w.kind(name).Standing = 3
	}
	for g := range catalog.Goods {
		w.Stats.ByGood[g] = protocol.GoodStats{Stock: 8, Target: protocol.NoTarget, Dealing: protocol.Dealing{SellAbove: protocol.NeverSell, Selling: catalog.Goods[g].Price}}
	}
	return w
}

func (w *town) kind(name string) *protocol.KindCount {
	return &w.Stats.Kinds[slices.IndexFunc(w.catalog.Kinds, func(k protocol.Kind) bool { return k.Name == name })]
}

// atRank gives a town a rank, if the game has any.
func (w *town) atRank(name string) {
	w.Stats.Standing.Rank = protocol.Rank(max(slices.IndexFunc(w.catalog.Ranks, func(r protocol.RankInfo) bool { return r.Name == name }), 0))
}

func (w *town) warn(kind protocol.AlertKind) {
	w.Alerts = append(w.Alerts, protocol.Alert{Kind: kind, Count: 1})
}

func (w *town) overload() {
	w.Stats.Power = protocol.PowerBalance{Capacity: 100, Wanted: 160}
	w.warn(protocol.AlertNoPower)
}

func (w *town) orderAStation() {
	w.overload()
	*w.kind("power_station") = protocol.KindCount{Coming: 1}
	w.Stats.ByGood[planks].Owed = 60
}

func TestAdviceInATown(t *testing.T) {
	catalog := newGame(t).Catalog()
	for name, c := range map[string]struct {
		change       func(w *town)
		order, words string
	}{
		"thirst comes before power": {func(w *town) { w.overload(); w.warn(protocol.AlertParched) }, "well", "going thirsty"},
		"a city without fields":     {func(w *town) { w.Stats.People = 5000; w.warn(protocol.AlertNoFarm) }, "farm", "Nothing grows food"},
		"food dwindles before any alert": {func(w *town) {
			w.kind("farmland").Standing, w.Stats.DaysOfFood, w.Stats.ByGood[food].Trend = 1, 1.6, -20
		}, "farmland", "Food is short"},
		"a famine does not wait for planks": {func(w *town) {
			w.kind("farmland").Standing, w.Stats.ByGood[planks].Stock = 1, 0
			w.warn(protocol.AlertFoodShort)
		}, "farm", "Food is short"},
		"an overload":            {(*town).overload, "power_plant", "More power"},
		"a station lacks planks": {(*town).orderAStation, "sawmill", "The power station waits for planks. Order another sawmill"},
		"the sawmill is ordered": {func(w *town) { w.orderAStation(); w.kind("sawmill").Coming = 1 }, "", "The new sawmill is on its way"},
		"the sawmill lacks wood": {func(w *town) {
			w.orderAStation()
			w.kind("sawmill").Idle, w.kind("sawmill").Why = 1, protocol.Status{Reason: protocol.NeedsInputs, Good: wood}
		}, "woodcutter", "A sawmill lacks wood"},
		"lots are cut off":  {func(w *town) { w.warn(protocol.AlertNoPower) }, "", "Join them"},
		"roads are ordered": {func(w *town) { w.warn(protocol.AlertNoPower); w.kind("road").Coming = 9 }, "", "The road is on its way"},
		"the last road is out of reach": {func(w *town) {
			w.kind("road").Coming = 1
			w.warn(protocol.AlertNoPower)
			w.warn(protocol.AlertUnreachable)
		}, "", "Join them"},
		"lots lack demand": {func(w *town) { w.kind("residential").Coming = 2 }, "", "Empty lots wait for demand, which rises"},
		"the last lot is walled in": {func(w *town) {
			w.kind("residential").Coming, w.Stats.Demand[protocol.Residential] = 1, protocol.Full
			w.warn(protocol.AlertUnreachable)
		}, "district", "newcomers need more"},
		"every lot is full": {func(w *town) { w.Stats.Demand[protocol.Residential] = protocol.Full }, "district", "newcomers need more"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newTown(catalog)
			c.change(w)
			expect(t, guide.Next(&w.Snapshot, catalog), c.order, c.words)
		})
	}
}
