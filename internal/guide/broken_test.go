package guide_test

import (
	"slices"
	"strings"
	"testing"

	"hearthgrid/internal/guide"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

const (
	day  = protocol.TicksPerDay
	hour = day / 24
)

// eachRuleset plays a story in a generated town under both.
func eachRuleset(t *testing.T, story func(t *testing.T, n *novice)) {
	t.Parallel()
	for _, ruleset := range [...]string{"classic", "full"} {
		t.Run(ruleset, func(t *testing.T) {
			t.Parallel()
			story(t, newNovice(t, sim.Setup{Seed: 1, People: 400, Ruleset: ruleset, NoHazards: true}))
		})
	}
}

func (n *novice) advice() guide.Advice { return n.adviser.Advise(n.now(), n.catalog) }

// toEach gives an order at so many percent of the buildings of some kinds.
func (n *novice) toEach(verb protocol.Verb, percent int, kinds ...string) {
	n.t.Helper()
	all := slices.DeleteFunc(n.FullReport().Buildings, func(b sim.BuildingReport) bool { return !slices.Contains(kinds, b.Kind) })
	for _, b := range all[:len(all)*percent/100] {
		n.send(protocol.Command{Do: verb, At: protocol.Tile{X: b.X, Y: b.Y}})
	}
}

func alarmsIn(advice guide.Advice) (texts []string) {
	for _, alert := range advice.Alerts {
		if !alert.Minor {
			texts = append(texts, alert.Kind.Text())
		}
	}
	return texts
}

// This takes in a winter and the day after it, when the last day's trend is still winter's.
func TestAHealthyTownIsGivenNoCauseForAlarm(t *testing.T) {
	t.Parallel()
	for ruleset, setup := range map[string]sim.Setup{"classic": {}, "full": {Season: "autumn"}} {
		setup.Seed, setup.People, setup.Ruleset, setup.NoHazards = 1, 400, ruleset, true
		n, minor, until := newNovice(t, setup), 0, 4*day
		if setup.Season != "" {
			until = 7*day + day/2
		}
		for ; n.Tick() < until; n.pass(hour) {
			advice := n.advice()
			if len(alarmsIn(advice)) > 0 || advice.Goal.Urgent || advice.Larder != (guide.Larder{}) || advice.Winter.Food.Verdict == protocol.Short {
				t.Fatalf("under %s, at tick %d: the alarms are %q, the larder %+v, and the goal %+v", ruleset, n.Tick(), alarmsIn(advice), advice.Larder, advice.Goal)
			}
			minor += len(advice.Alerts)
		}
		if minor == 0 {
			t.Errorf("under %s there was never a minor alert to tell apart", ruleset)
		}
	}
}

func TestAFallingStockOfFoodComesBeforeGrowthUntilItRises(t *testing.T) {
	eachRuleset(t, func(t *testing.T, n *novice) {
		n.pass(day)
		n.toEach(protocol.Bulldoze, 80, "farmland")
		for n.advice().Larder.Concern == guide.Calm && n.Tick() < 2*day {
			n.pass(hour / 2)
		}
		if days := n.now().Stats.DaysOfFood; days < 2.5 {
			t.Errorf("there is no warning until %.1f days are left", days)
		}
		for range 48 {
			advice := n.advice()
			if advice.Larder.Concern == guide.Calm || !advice.Larder.Falling || advice.Goal.Order != "farmland" {
				t.Fatalf("at tick %d the larder is %+v, and the goal %+v", n.Tick(), advice.Larder, advice.Goal)
			}
			n.pass(hour / 2)
		}
		for n.advice().Larder.Falling && n.Tick() < 8*day {
			n.follow(n.goal())
		}
		if stats := n.now().Stats; n.advice().Larder.Falling || stats.Gone[protocol.Starved] > 0 {
			t.Errorf("after following the guide, the trend is %d and %d have starved", stats.FoodTrend, stats.Gone[protocol.Starved])
		}
	})
}

func TestABrokenTownIsToldWhatIsBroken(t *testing.T) {
	plants := []string{"power_plant", "power_station"}
	for name, c := range map[string]struct {
		harm   func(n *novice)
		orders []string // any of which will do
		words  string
	}{
		"no plant":          {func(n *novice) { n.toEach(protocol.Bulldoze, 100, plants...) }, plants, "The power has failed. Nothing makes power"},
		"the plants paused": {func(n *novice) { n.toEach(protocol.SetActive, 100, plants...) }, []string{""}, "is paused"},
		"no stores": {
			func(n *novice) { n.toEach(protocol.Bulldoze, 100, "storage", "granary", "warehouse") }, []string{"granary"}, "too little room for food",
		},
		"half the homes": {func(n *novice) { n.toEach(protocol.Bulldoze, 50, "residential") }, []string{"district"}, "People have no home"},
		"no roads": {func(n *novice) {
			terrain := n.now().Terrain
			for _, at := range slices.DeleteFunc(slices.Collect(terrain.Bounds().Tiles()), func(at protocol.Tile) bool { return !terrain.At(at).IsRoad() }) {
				n.send(protocol.Command{Do: protocol.Bulldoze, At: at})
			}
		}, []string{""}, "has no road near enough, and gives no power"},
	} {
		t.Run(name, func(t *testing.T) {
			eachRuleset(t, func(t *testing.T, n *novice) {
				n.pass(hour)
				c.harm(n)
				n.pass(hour)
				advice := n.advice()
				if goal := advice.Goal; !slices.Contains(c.orders, goal.Order) || !strings.Contains(goal.Title+". "+goal.Hint, c.words) || len(alarmsIn(advice)) == 0 {
					t.Errorf("the goal is %+v, and the alarms %q", goal, alarmsIn(advice))
				}
			})
		})
	}
}

func TestATownThatBurnsFuelAndGetsNoneIsToldSo(t *testing.T) {
	t.Parallel()
	n := newNovice(t, sim.Setup{Seed: 1, People: 400, Ruleset: "full"})
	n.pass(hour)
	n.toEach(protocol.Bulldoze, 100, "woodcutter", "mine")
	expect(t, n.goal(), "woodcutter", "Nothing brings in fuel")
}

func TestWithoutItsPlantsATownStillKnowsWhatPowerItNeeds(t *testing.T) {
	eachRuleset(t, func(t *testing.T, n *novice) {
		n.pass(hour)
		before := n.now().Stats
		n.toEach(protocol.Bulldoze, 100, "power_plant", "power_station")
		after, winter := n.now().Stats, n.advice().Winter
		if after.PowerNeeded != before.PowerNeeded || after.PowerNeeded < before.Power.Wanted/2 || before.Unserved > 0 || after.Unserved < 50 {
			t.Errorf("it needs %d and has %d lots unserved, after %d and %d", after.PowerNeeded, after.Unserved, before.PowerNeeded, before.Unserved)
		}
		if after.Calendar.HasSeasons() && winter.Power.Verdict != protocol.Short {
			t.Errorf("the winter card says %+v", winter.Power)
		}
	})
}

func TestBedsAreShortOnlyIfSomebodyHasNone(t *testing.T) {
	t.Parallel()
	n := newNovice(t, sim.Setup{Seed: 1, People: 400})
	n.pass(day / 2)
	stats := n.now().Stats
	if stats.Children == 0 || stats.Homeless > 0 || stats.FreeBeds >= stats.Children {
		t.Fatalf("%d beds are free, with %d children and %d homeless", stats.FreeBeds, stats.Children, stats.Homeless)
	}
	expect(t, n.goal(), "district", "Everyone has a bed, but newcomers need more: in a lot, children take beds too")
	n.toEach(protocol.Bulldoze, 4, "residential")
	expect(t, n.goal(), "district", "Beds are short by")
}

func TestManyUnhappyPeopleComeBeforeAContractOrGrowth(t *testing.T) {
	tell(t, map[string]story{"wares are missed": {func(w *town) {
		w.misses("Wares", 90)
		w.hasBeds(1000)
		w.Stats.Happiness.Unhappy, w.Stats.Demand = 300, protocol.Demand{protocol.Residential: 500, protocol.Commercial: 300}
		w.warn(protocol.AlertUnhappy)
	}, "commercial", "People are about to leave"}})
}

func TestAMarketTownIsToldOfTheWarehouseThatItHasUnlocked(t *testing.T) {
	tell(t, map[string]story{"it has none": {func(w *town) { w.grownTo("market_town", 200); w.lacks("warehouse") }, "warehouse", "Order a warehouse"}})
}

func TestASiteThatWaitsForWhatOnlyLotsMakeAsksForOne(t *testing.T) {
	tell(t, map[string]story{"wares": {func(w *town) { w.good("wares").Owed = 50; w.lacks("industrial") }, "industrial", "Building waits for wares"}})
}

func TestFullStoresOfWoodAreNoAlarmOnceTheForecastShowsThatItLasts(t *testing.T) {
	t.Parallel()
	n := newNovice(t, sim.Setup{Seed: 1, Size: 64, Ruleset: "full", Season: "autumn"})
	s := n.Snapshots()(protocol.View{})
	fuel := &s.Stats.Outlook.Fuel
	fuel.Verdict, fuel.Needed = protocol.Short, 2*fuel.Room
	s.Alerts = []protocol.Alert{{Kind: protocol.AlertStorageFull, Count: 2}}
	s.Alerts[0].ByGood[fuel.Good] = 2
	alarmed := func() bool {
		return slices.Contains(alarmsIn(new(guide.Adviser).Advise(s, n.catalog)), protocol.AlertStorageFull.Text())
	}
	if !alarmed() {
		t.Error("with no forecast and too little room, there is no alarm")
	}
	for tick := protocol.Tick(0); tick <= 12*day; tick += day {
		s.Forecast.Without.Points = append(s.Forecast.Without.Points, protocol.FuturePoint{Tick: tick, People: 4, Food: 99, Fuel: 99})
	}
	s.Forecast.Without.Reached, s.Forecast.Without.Horizon = 12*day, 12*day
	if alarmed() {
		t.Error("the alarm stands though the fuel lasts")
	}
}
