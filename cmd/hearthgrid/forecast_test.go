package main

import (
	"encoding/json"
	"strings"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func TestForecastEndsWhereARunDoesAndComparesOrders(t *testing.T) {
	t.Parallel()
	const fishery = `{"do": "auto_place", "kind": "fishery"}`
	var got forecasts
	text := succeed(t, "forecast", "first_winter", "--ticks", "43200", "--order", fishery, "--order", fishery, "--json")
	if err := json.Unmarshal(text, &got); err != nil {
		t.Fatal(err)
	}
	if run := reportOf(t, "run", "first_winter", "--ticks", "43200"); got.Without.Report.Hash != run.Hash {
		t.Errorf("the forecast has the hash %s, and the run %s", got.Without.Report.Hash, run.Hash)
	}
	starving := got.Without.TurningPoints[1]
	if starving.Kind != "people_die" || starving.Of != "starved" || starving.Count != 12 || starving.Day != 5 || starving.X == nil {
		t.Errorf("the second turning point is %+v", starving)
	}
	if got.With.Report.Commands != 2 || got.With.Report.People.Alive == 0 || !strings.HasPrefix(got.Differences[0], "With these orders the colony lives on; without them") {
		t.Errorf("with the orders %d live, and the differences are %q", got.With.Report.People.Alive, got.Differences)
	}
	if alone := string(succeed(t, "forecast", "camp", "--ticks", "10", "--json")); strings.Contains(alone, `"with"`) || !strings.Contains(alone, `"turning_points": []`) {
		t.Errorf("with no orders it prints %s", alone)
	}
	if year := string(succeed(t, "forecast", "first_winter", "--order", fishery)); !strings.Contains(year, "Firewood runs out") || strings.Contains(year, "firewood lasts") {
		t.Errorf("a colony that is lost before the winter is said to be spared its cold:\n%s", year)
	}
	says(t, "Food runs out on day 4.", "forecast", "first_winter", "--ticks", "28800")
}

func TestForecastTellsABriefGapFromALastingLackInJSON(t *testing.T) {
	t.Parallel()
	foreseen := &sim.Future{Game: must(sim.New(sim.Setup{Seed: 1})), TurningPoints: []protocol.TurningPoint{
		{Kind: protocol.FuelRunsOut, Brief: true, Text: "Firewood is short for an hour"}, {Kind: protocol.FuelRunsOut, Text: "Firewood runs out"},
	}}
	got := string(must(json.Marshal(forecastCommand{}.describe(foreseen).TurningPoints)))
	if !strings.Contains(got, `"brief":true,"text":"Firewood is short`) || strings.Count(got, "brief") != 1 {
		t.Errorf("only the gap should be brief: %s", got)
	}
}

func TestForecastNamesEachMistake(t *testing.T) {
	t.Parallel()
	for want, order := range map[string]string{
		"--order 1: the JSON is cut short":   `{"do": `,
		`--order 1: unknown kind "granery"`:  `{"do": "auto_place", "kind": "granery"}`,
		"order 1, bulldoze, is refused: 999": `{"do": "bulldoze", "x": 999, "y": 0}`,
	} {
		fail(t, want, "forecast", "camp", "--ticks", "10", "--order", order)
	}
	fail(t, "--ticks is -1", "forecast", "camp", "--ticks", "-1")
}
