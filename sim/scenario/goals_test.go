package scenario_test

import (
	"strings"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
)

const ambitious = `ruleset = "full"
size = 64
title = "High hopes"
description = """
Grow.
Soon.
"""
won = "Well done."
lost = "Too slow."
rank = "Village"
money = 500
opens_at = 90

[[goal]]
people = 200
happiness = 600
by_day = 1

[[goal]]
good = "wood"
amount = 70
made = 80
on_day = 3

[[goal]]
kind = "well"
standing = 2
rank = "town"
most_lost = 0
`

func TestAScenarioSetsItsRankAndMoneyAndIsLostWithAGoalMissed(t *testing.T) {
	var opensAt protocol.Tick
	game, err := scenario.Parse("s.toml", []byte(ambitious), scenario.Options{Opening: func(at protocol.Tick) { opensAt = at }})
	if err != nil {
		t.Fatal(err)
	}
	if r := game.Report(); r.Rank != "village" || r.Money != 500 || r.Goal != "open" || r.Tick != 0 || opensAt != 90 {
		t.Errorf("it starts at tick %d as a %s with %d coins, is %s, and opens at %d", r.Tick, r.Rank, r.Money, r.Goal, opensAt)
	}
	for range protocol.TicksPerDay + 300 {
		game.Step()
	}
	if goal := game.Report().Goal; goal != "lost" {
		t.Errorf("on day 2 it is %s", goal)
	}
}

func TestEachFigureOfAGoalAsksForWhatItsKeySays(t *testing.T) {
	text := ambitious + "[[goal]]\nmoney = 900\nexports = 40\nwinters = 2\ntall_lots = 5\n"
	game, err := scenario.Parse("s.toml", []byte(strings.ReplaceAll(text, "\n", "\r\n")), scenario.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := game.Catalog().Story, (protocol.Story{Title: "High hopes", Description: "Grow.\nSoon.", Won: "Well done.", Lost: "Too slow."}); got != want {
		t.Errorf("the story is %q", got)
	}
	runner := sim.Start(game, sim.Options{Speed: protocol.Paused})
	defer runner.Close()
	targets := runner.Snapshot().Stats.Goals.Targets
	for i, want := range []struct {
		measure protocol.Measure
		need    int64
		ending  string
	}{
		{protocol.MeasurePeople, 200, "by day 1"}, {protocol.MeasureHappiness, 600, "by day 1"},
		{protocol.MeasureStock, 70, "on day 3"}, {protocol.MeasureMade, 80, "on day 3"},
		{protocol.MeasureRank, 4, ""}, {protocol.MeasureBuildings, 2, ""}, {protocol.MeasureLosses, 0, ""},
		{protocol.MeasureMoney, 900, ""}, {protocol.MeasureExports, 40, ""}, {protocol.MeasureWinters, 2, ""}, {protocol.MeasureTallLots, 5, ""},
	} {
		if got := targets[i]; got.Measure != want.measure || got.Need != want.need || !strings.HasSuffix(got.Text, want.ending) {
			t.Errorf("goal %d is %+v, want %+v", i, got, want)
		}
	}
}

func TestAMistakeInAGoalOrTheOpeningIsNamedWithItsLine(t *testing.T) {
	for _, c := range []struct{ right, wrong, want string }{
		{`"High hopes"`, `"High\nhopes"`, `s.toml:3: the title: a name is one line`},
		{`Grow.`, `\u001b[2J`, `s.toml:5: a description or an ending has a control character`},
		{`Well done.`, strings.Repeat("é", 4001), `s.toml:8: a description or an ending has 4001 characters`},
		{`Too slow.`, `\u0000`, `s.toml:9: a description or an ending has a control character`},
		{`"Village"`, `"vilage"`, `s.toml:10: unknown rank "vilage"; did you mean "village"?`},
		{`money = 500`, `money = -1`, `s.toml:11: money is -1`},
		{`"full"`, `"classic"`, `s.toml:11: these rules have no money`},
		{`opens_at = 90`, `opens_at = -1`, `s.toml:12: opens_at is -1`},
		{`opens_at = 90`, `opens_at = 720001`, `s.toml:12: opens_at is 720001; it must be from 0 to 720000`},
		{"people = 200\nhappiness = 600", ``, `s.toml:14: the goal asks for nothing`},
		{`people = 200`, `people = -2`, `s.toml:15: its figure, -2, is out of range`},
		{`happiness = 600`, `happiness = 1001`, `s.toml:16: its figure, 1001, is out of range`},
		{`by_day = 1`, `by_day = 0`, `s.toml:17: by_day is 0`},
		{`by_day = 1`, "by_day = 1\non_day = 2", `s.toml:18: give either by_day or on_day`},
		{`"wood"`, `"wod"`, `s.toml:20: unknown good "wod"; did you mean "wood"?`},
		{`good = "wood"`, ``, `s.toml:19: good is missing`},
		{"amount = 70\nmade = 80", ``, `s.toml:19: amount is missing`},
		{`"well"`, `"wel"`, `s.toml:26: unknown kind "wel"`},
		{`standing = 2`, ``, `s.toml:25: standing is missing`},
		{`"town"`, `"burgh"`, `s.toml:28: unknown rank "burgh"`},
		{`most_lost = 0`, "most_lost = 0" + strings.Repeat("\n[[goal]]\nwinters = 1", 6), `s.toml:41: there are more than the limit of 12 goals`},
	} {
		_, err := scenario.Parse("s.toml", []byte(strings.Replace(ambitious, c.right, c.wrong, 1)), scenario.Options{})
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}
