package guide_test

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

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

// camp is a real game, whose runner stays paused.
type camp struct{ novice }

func inACamp(t *testing.T, story func(t *testing.T, c camp)) {
	synctest.Test(t, func(t *testing.T) {
		c := camp{novice{sim.Start(newGame(t), sim.Options{})}}
		defer c.Close()
		story(t, c)
	})
}

func (c camp) now() *protocol.Snapshot {
	c.look(protocol.Command{Do: protocol.Undo})
	return c.look(protocol.Command{})
}

func (c camp) goal() guide.Goal { return guide.Next(c.now(), c.Catalog()) }

func (c camp) pass(ticks protocol.Tick) {
	for range ticks {
		c.Step()
	}
}

func (c camp) first(kind string) protocol.Tile {
	view := protocol.View{Area: c.now().Terrain.Bounds()}
	c.Watch(view)
	for c.Snapshot().View != view {
		time.Sleep(time.Millisecond)
	}
	all := c.Snapshot().Buildings
	return all[slices.IndexFunc(all, func(b protocol.Building) bool { return c.Catalog().Kinds[b.Kind].Name == kind })].Area.Min
}

func TestLosingTheOnlyFarmComesFirstUntilAnotherStands(t *testing.T) {
	inACamp(t, func(t *testing.T, c camp) {
		c.Send(protocol.Command{Do: protocol.Bulldoze, At: c.first("farm")})
		expect(t, c.goal(), "farm", "Nothing grows food")
		if alerts := c.now().Alerts; !c.goal().Urgent || len(alerts) != 1 || alerts[0].Kind != protocol.AlertNoFarm {
			t.Errorf("warned of %+v", alerts)
		}
		c.Send(protocol.Command{Do: protocol.AutoPlace, Kind: "farm"})
		expect(t, c.goal(), "", "The farm is on its way")
		c.pass(protocol.TicksPerDay / 4)
		expect(t, c.goal(), "woodcutter", "Order a woodcutter")
	})
}

func TestAFarmThatThePlayerStoppedIsToBeStartedAgain(t *testing.T) {
	inACamp(t, func(t *testing.T, c camp) {
		farm := c.first("farm")
		c.Send(protocol.Command{Do: protocol.SetActive, At: farm})
		expect(t, c.goal(), "", "Nothing grows food. A farm is paused")
		c.pass(60)
		c.Send(protocol.Command{Do: protocol.SetActive, At: farm, Active: true})
		expect(t, c.goal(), "woodcutter", "Order a woodcutter")
		c.Send(protocol.Command{Do: protocol.SetStockTarget, Good: "food"})
		c.pass(60)
		expect(t, c.goal(), "", "stock target")
	})
}

func TestSitesSayWhatTheyAreOwedAndAlertsWhatIsLacking(t *testing.T) {
	inACamp(t, func(t *testing.T, c camp) {
		c.Send(protocol.Command{Do: protocol.AutoPlace, Kind: "tavern"})
		c.pass(60)
		s := c.now()
		if s.Stats.ByGood[planks].Owed != 12 || len(s.Alerts) != 1 || s.Alerts[0].ByGood != (protocol.Amounts{planks: 1}) {
			t.Errorf("planks are %+v, with the alerts %+v", s.Stats.ByGood[planks], s.Alerts)
		}
	})
}

func TestThoseWhoLeaveSayWhy(t *testing.T) {
	inACamp(t, func(t *testing.T, c camp) {
		c.Send(protocol.Command{Do: protocol.Bulldoze, At: c.first("home")})
		c.pass(2 * protocol.TicksPerDay)
		news := c.now().Notices.Since(0, nil)
		if !slices.ContainsFunc(news, func(n protocol.Notice) bool { return strings.HasSuffix(n.Text, " is leaving: has no bed") }) {
			t.Errorf("the news is %+v", news)
		}
	})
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
	for _, name := range []string{"home", "farm", "storage", "farmland"} {
		w.kind(name).Standing = 3
	}
	for g := range catalog.Goods {
		w.Stats.ByGood[g] = protocol.GoodStats{Stock: 8, Target: protocol.NoTarget}
	}
	return w
}

func (w *town) kind(name string) *protocol.KindCount {
	return &w.Stats.Kinds[slices.IndexFunc(w.catalog.Kinds, func(k protocol.Kind) bool { return k.Name == name })]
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
		}, "district", "Beds are short"},
		"every lot is full": {func(w *town) { w.Stats.Demand[protocol.Residential] = protocol.Full }, "district", "Beds are short"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newTown(catalog)
			c.change(w)
			expect(t, guide.Next(&w.Snapshot, catalog), c.order, c.words)
		})
	}
}
