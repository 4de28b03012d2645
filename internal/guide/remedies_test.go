package guide_test

import (
	"strings"
	"testing"

	"hearthgrid/internal/guide"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// besideAGap is an autumn street whose lots need a second plant for their heating. That plant stands one tile from the road.
func besideAGap(t *testing.T) *novice {
	setup := sim.Setup{
		Seed: 1, Ruleset: "full", Season: "autumn", Rank: "market_town", NoHazards: true, NoNewcomers: true, OnlyNeeds: []string{"warmth"},
		Map:   &protocol.Terrain{Width: 48, Height: 20, Ground: make([]protocol.Ground, 48*20)},
		Rules: []byte("building = [{ name = 'power_plant', supplies = 100, jobs = 0, burns = 0, upkeep = 0 }]"),
		Buildings: []sim.Founding{
			{Kind: "power_plant", At: protocol.Tile{Y: 1}},
			{Kind: "power_plant", At: protocol.Tile{X: 30}},
			{Kind: "road", At: protocol.Tile{Y: 5}, To: &protocol.Tile{X: 47, Y: 5}},
			{Kind: "storage", At: protocol.Tile{X: 36, Y: 8}, Stock: map[string]protocol.Amount{"stone": 10, "wood": 100}},
		},
	}
	for i := range int32(8) {
		setup.Buildings = append(setup.Buildings, sim.Founding{Kind: "residential", At: protocol.Tile{X: 4 + 3*i, Y: 6}, Level: 1})
	}
	n := newNovice(t, setup)
	n.pass(hour)
	return n
}

func TestAPlantThatIsJoinedToNothingIsNoSupplyForTheWinter(t *testing.T) {
	t.Parallel()
	n := besideAGap(t)
	advice := n.advice()
	if power := advice.Winter.Power; power.Verdict != protocol.Short || power.Order != "" || !strings.Contains(power.Hint, "joined to nothing") {
		t.Errorf("the winter card says %+v", power)
	}
	expect(t, advice.Goal, "", "Join the power plant to the road")
	if at := advice.Goal.Spot.At; !advice.Goal.Located || !protocol.Square(protocol.Tile{X: 30}, 4).Contains(at) {
		t.Errorf("the guide points to %v", at)
	}
	s := n.now()
	s.Forecast.Without.TurningPoints = []protocol.TurningPoint{{Kind: protocol.PowerFails, Tick: 3 * day, Text: "The power fails"}}
	if goal := guide.Next(s, n.catalog); !strings.Contains(goal.Title, "Join") || strings.Contains(goal.Tip, goal.Hint) {
		t.Errorf("with a blackout foreseen, the goal is %+v", goal)
	}
	s.Forecast.Without.TurningPoints = nil
	n.send(protocol.Command{Do: protocol.Place, Kind: "road", At: protocol.Tile{X: 31, Y: 4}})
	if goal := n.goal(); strings.Contains(goal.Title, "Join") {
		t.Errorf("with the road ordered, the goal is %+v", goal)
	}
	n.pass(day / 2)
	if power := n.advice().Winter.Power; power.Verdict != protocol.Stocked {
		t.Errorf("with the road laid, the winter card says %+v", power)
	}
}

func TestTheGuideAsksForMoreWhileATroubleOutlastsWhatIsOrdered(t *testing.T) {
	cold, famine := protocol.FuelRunsOut, protocol.FoodRunsOut
	for name, c := range map[string]struct {
		trouble      protocol.TurningKind
		change       func(w *watched)
		order, words string
	}{
		"one woodcutter": {cold, func(w *watched) { w.kind("woodcutter").Coming = 1 }, "woodcutter", "not enough"},
		"a warehouse": {cold, func(w *watched) {
			w.kind("warehouse").Coming, w.Stats.Outlook.Fuel = 1, protocol.Provision{Good: wood, Stock: 90, Room: 100, Needed: 300}
		}, "woodcutter", "not enough"},
		"one field":                       {famine, func(w *watched) { w.kind("farmland").Coming = 1 }, "farmland", "not enough"},
		"the forecast has yet to take it": {cold, func(w *watched) { w.kind("woodcutter").Coming = 1; w.order() }, "", "on its way"},
		"builders have their hands full":  {cold, func(w *watched) { w.kind("woodcutter").Coming = 9 }, "", "on its way"},
		"nobody is left to work in one": {cold, func(w *watched) {
			*w.kind("woodcutter") = protocol.KindCount{Standing: 37, Coming: 1}
		}, "", "on its way"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWatched(t, protocol.Summer)
			w.foresee(12, protocol.TurningPoint{Kind: c.trouble, Tick: 3 * day, Text: "It runs out"})
			for g := range w.catalog.Goods {
				w.Stats.ByGood[g].Stock = 100
			}
			c.change(w)
			expect(t, w.after(0).Goal, c.order, c.words)
		})
	}
}

func TestASaleIsStoppedBeforeAnotherWorkplaceIsAskedFor(t *testing.T) {
	selling := func(good string, above protocol.Amount, also func(w *town)) func(w *town) {
		return func(w *town) {
			w.Stats.Trade.Posts, w.good(good).Dealing.SellAbove = 1, above
			also(w)
		}
	}
	tell(t, map[string]story{
		"a site waits for it":     {selling("planks", 10, (*town).orderAStation), "Stop selling planks", "waits for planks"},
		"more is kept than owed":  {selling("planks", 100, (*town).orderAStation), "sawmill", "waits for planks"},
		"another good is on sale": {selling("stone", 10, (*town).orderAStation), "sawmill", "waits for planks"},
		"another lot would wait for it": {selling("planks", 23, func(w *town) {
			w.misses("Wares", 90)
			w.hasBeds(1000)
			w.Stats.Happiness.Unhappy, w.Stats.Demand[protocol.Industrial], w.good("planks").Owed = 300, protocol.Full, 88
			w.good("wares").Stock = 0
			w.warn(protocol.AlertUnhappy)
		}), "Stop selling planks", "People are about to leave"},
		"works lack it": {selling("stone", 10, func(w *town) {
			w.good("wares").Owed, w.Stats.Demand[protocol.Industrial] = 50, protocol.Full
			w.kind("industrial").Idle, w.kind("industrial").Why = 1, protocol.Status{Reason: protocol.NeedsInputs, Good: w.goodID("stone")}
		}), "Stop selling stone", "lacks stone"},
	})
}

func TestMorePeopleThanBedsIsExplained(t *testing.T) {
	tell(t, map[string]story{"children share": {func(w *town) {
		w.grownTo("village", 37)
		w.kind("residential").Standing, w.Stats.Beds, w.Stats.FreeBeds, w.Stats.Children = 0, 34, 0, 3
	}, "home", "children share their parents' beds"}})
}
