package panels

import (
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func TestTheBarAndTheNewsNameAModsSeasonAndHazard(t *testing.T) {
	mod := `season = [{ name = "long_rains", like = "summer", length = 14400 }]
hazard = [{ name = "locusts", cut_percent = 80, spell = { warning = 7200, lasts = 7200 } }]`
	game, err := sim.New(sim.Setup{
		Size: 64, Ruleset: "full", Season: "long_rains", Mods: []sim.RuleFile{{Name: "mod", Text: []byte(mod)}},
		Events: []protocol.Event{{Tick: day, Kind: protocol.HazardCount}},
	})
	if err != nil {
		t.Fatal(err)
	}
	for range 31 {
		game.Step()
	}
	s, catalog := game.Snapshots()(protocol.View{}), game.Catalog()
	for tick, want := range map[protocol.Tick]string{
		0: "Long rains 1, year 1", 2*day - 1: "Long rains 2, year 1", 2 * day: "Autumn 1, year 1", 13 * day: "Summer 3, year 2", 14 * day: "Long rains 1, year 2",
	} {
		if got := DayOf(tick, s, catalog); got != want {
			t.Errorf("tick %d is %q, want %q", tick, got, want)
		}
	}
	if labels := threatLabels(&s.Stats, catalog, s.Tick); len(labels) != 1 || labels[0].Title != "Locusts" || labels[0].Answer != "Fields yield less." {
		t.Errorf("the bar's hazards are %+v", labels)
	}
	warning := s.Notices.Since(0, nil)[0]
	if !supersedes(protocol.Notice{Text: "Locusts: over"}, warning) || supersedes(protocol.Notice{Text: "Hail: over"}, warning) {
		t.Errorf("%q is superseded by the wrong news", warning.Text)
	}
	if !supersedes(protocol.Notice{Text: "Long rains has come"}, protocol.Notice{Text: "Summer has come"}) {
		t.Error("the news of summer outlasts it")
	}
}
