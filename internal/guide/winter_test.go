package guide_test

import (
	"strings"
	"testing"

	"hearthgrid/internal/guide"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// inSeason gives a town a date, and enough of everything for the winter.
func (w *town) inSeason(season protocol.Season) {
	enough := protocol.Provision{Stock: 500, Needed: 400, Room: 2000, Lasts: 4 * protocol.TicksPerDay, Verdict: protocol.Stocked}
	w.Stats.Calendar = protocol.Calendar{Year: 2, Season: season, Length: 3 * protocol.TicksPerDay}
	w.Stats.Outlook = protocol.Outlook{Food: enough, Fuel: enough}
	w.Stats.Outlook.Fuel.Good = wood
}

func TestAdviceOnWinterAndHazards(t *testing.T) {
	game, err := sim.New(sim.Setup{Seed: 1, Size: 64, Ruleset: "full"})
	if err != nil {
		t.Fatal(err)
	}
	shortOfFuel := func(w *town) { w.Stats.Outlook.Fuel.Verdict = protocol.Short }
	shortOfFood := func(w *town) { w.Stats.Outlook.Food.Verdict, w.kind("farmland").Standing = protocol.Short, 1 }
	noStation := func(w *town) {
		w.atRank("large_town")
		w.Stats.People, w.kind("power_station").Standing = 1000, 0
	}
	for name, c := range map[string]struct {
		season       protocol.Season
		change       func(w *town)
		order, words string
	}{
		"fuel can wait in spring":  {protocol.Spring, shortOfFuel, "", "Next: Town"},
		"fuel is short in autumn":  {protocol.Autumn, shortOfFuel, "woodcutter", "Order another woodcutter"},
		"nobody cuts wood":         {protocol.Autumn, func(w *town) { shortOfFuel(w); w.kind("woodcutter").Standing = 0 }, "woodcutter", "Order a woodcutter"},
		"a sawmill takes the wood": {protocol.Autumn, shortOfFuel, "woodcutter", "A sawmill uses up wood too"},
		"the trees run out": {protocol.Autumn, func(w *town) {
			w.Stats.Outlook.Fuel.Verdict, w.kind("woodcutter").Why.Reason = protocol.OnCourse, protocol.NoTrees
		}, "woodcutter", "run out of trees"},
		"they run out with the wood in": {protocol.Autumn, func(w *town) { w.kind("woodcutter").Why.Reason = protocol.NoTrees }, "", "Next: Town"},
		"food is short in autumn":       {protocol.Autumn, shortOfFood, "farmland", "Food for the winter"},
		"food is short in winter":       {protocol.Winter, shortOfFood, "fishery", "fish can be caught all year"},
		"fields are readied for spring": {protocol.Winter, func(w *town) {
			w.warn(protocol.AlertEmptyHome)
			w.Stats.Calendar.Into = 2 * protocol.TicksPerDay
		}, "farmland", "first day of spring"},
		"the fields yield too little": {protocol.Summer, func(w *town) {
			w.warn(protocol.AlertEmptyHome)
			w.Stats.Outlook.Food.Verdict = protocol.Short
		}, "farmland", "hardly grows"},
		"the stores are too small": {protocol.Autumn, func(w *town) { w.Stats.Outlook.Food.Room = 300 }, "storage", "too little room"},
		"a station in spring":      {protocol.Spring, noStation, "power_station", "Order a power station"},
		"no station before winter": {protocol.Autumn, noStation, "", "Next: City"},
		"a plant has gone out": {protocol.Winter, func(w *town) {
			w.warn(protocol.AlertFreezing)
			w.kind("power_plant").Why.Reason = protocol.NoFuel
		}, "woodcutter", "People are freezing. A power plant is out of fuel"},
		"a fire comes before its ruins": {protocol.Summer, func(w *town) { w.warn(protocol.AlertFire); w.warn(protocol.AlertRuins) }, "", "Fire!"},
		"the fire is out":               {protocol.Summer, func(w *town) { w.warn(protocol.AlertRuins) }, "", "Rebuild after the fire"},
		"the clinic is full":            {protocol.Summer, func(w *town) { w.atRank("large_town"); w.Stats.Sick = 41 }, "clinic", "Nurse the sick"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newTown(game.Catalog())
			w.inSeason(c.season)
			c.change(w)
			expect(t, guide.Next(&w.Snapshot, game.Catalog()), c.order, c.words)
		})
	}
}

func TestTipsOnFuelAndAfterAFire(t *testing.T) {
	game, err := sim.New(sim.Setup{Seed: 1, Size: 64, Ruleset: "full"})
	if err != nil {
		t.Fatal(err)
	}
	w := newTown(game.Catalog())
	w.inSeason(protocol.Autumn)
	expectTip := func(words string, want bool) {
		t.Helper()
		if tip := guide.Next(&w.Snapshot, w.catalog).Tip; strings.Contains(tip, words) != want {
			t.Errorf("the tip is %q; want %q in it: %v", tip, words, want)
		}
	}
	w.Notices.Add(protocol.Notice{Bad: true, Origin: protocol.Origin{Known: true}})
	expectTip("Order a fire station near what burnt", true)
	w.lacks("residential")
	expectTip("Order a well beside what burnt, or a fire station", true)
	w.Tick += protocol.TicksPerDay
	expectTip("well", false)

	w.Stats.Outlook.Food.Verdict, w.kind("farmland").Standing = protocol.Short, 1
	w.Stats.Outlook.Fuel.Verdict = protocol.Short
	expectTip("Fuel is short too", true)
	expectTip("sawmill", true)
	*w.kind("sawmill") = protocol.KindCount{Standing: 1, Idle: 1, Why: protocol.Status{Reason: protocol.SwitchedOff}}
	expectTip("sawmill", false)
}
