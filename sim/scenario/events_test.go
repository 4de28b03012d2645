package scenario_test

import (
	"slices"
	"strings"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/scenario"
)

const illFated = `ruleset = "full"
season = "Winter"
hazards = false
size = 64

[[event]]
tick = 60
kind = "sickness"
x = 30
y = 31

[[event]]
kind = "Cold_Snap"
`

func TestAScenarioSetsItsSeasonAndForcesItsEventsThoughHazardsAreOff(t *testing.T) {
	game, err := scenario.Parse("s.toml", []byte(illFated), scenario.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for range 90 {
		game.Step()
	}
	want := []sim.EventReport{{Kind: "cold_snap"}, {Tick: 60, Kind: "sickness", X: 30, Y: 31, Struck: 1}}
	if r := game.Report(); r.Calendar != (sim.CalendarReport{Year: 1, Season: "winter"}) || !slices.Equal(r.Events, want) {
		t.Errorf("it is %+v, with the events %+v", r.Calendar, r.Events)
	}
}

func TestAMistakeInASeasonOrAnEventIsNamedWithItsLine(t *testing.T) {
	for _, c := range []struct{ right, wrong, want string }{
		{`"Winter"`, `"wintr"`, `s.toml:2: unknown season "wintr"; did you mean "winter"?`},
		{`"full"`, `"classic"`, `s.toml:2: these rules have no seasons`},
		{"\"full\"\nseason = \"Winter\"", "\"classic\"\n", `s.toml:8: these rules have no sickness; ruleset = "full" has`},
		{`"sickness"`, `"sicknes"`, `s.toml:8: unknown kind "sicknes"; did you mean "sickness"?`},
		{`kind = "sickness"`, ``, `s.toml:6: kind is missing`},
		{`x = 30`, ``, `s.toml:6: x is missing`},
		{`x = 30`, `x = 64`, `s.toml:6: 64,31 is off the map`},
		{`tick = 60`, `tick = -1`, `s.toml:6: tick is -1`},
		{`"sickness"`, `"drought"`, `s.toml:6: a drought covers the whole map, so it takes no x or y`},
		{`[[event]]`, strings.Repeat("[[event]]\nkind = 'drought'\n", 10_000) + "[[event]]", `s.toml:20006: there are more than the limit of 10000 events`},
	} {
		_, err := scenario.Parse("s.toml", []byte(strings.Replace(illFated, c.right, c.wrong, 1)), scenario.Options{})
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}
