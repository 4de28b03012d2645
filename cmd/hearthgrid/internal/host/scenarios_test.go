package host

import (
	"path/filepath"
	"slices"
	"testing"

	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/cmd/hearthgrid/internal/source"
	"hearthgrid/render"
	"hearthgrid/saves"
	"hearthgrid/sim/protocol"
)

func newPlayer(t *testing.T) Host {
	t.Helper()
	return Host{Store: savestore.In(saves.Folder(t.TempDir())), Wins: filepath.Join(t.TempDir(), "won")}
}

func started(t *testing.T, start render.Start) render.Session {
	t.Helper()
	session, err := start(func(protocol.Permille) {})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(session.Close)
	return session
}

func TestAScenarioOpensAtItsTickWithItsPastOnTheTimeline(t *testing.T) {
	h := newPlayer(t)
	for from, start := range map[string]render.Start{"the menu": h.StartScenario("great_fire"), "a command line": h.Starter(source.Source{File: "great_fire"}, 1, false)} {
		if s := started(t, start).Snapshot(); s.Tick != 3600 || s.Timeline.ReplayFrom != 0 || s.Timeline.End != 3600 || s.Pace.Speed != protocol.Paused {
			t.Errorf("from %s it opens at tick %d and speed %v, and can be replayed from %d", from, s.Tick, s.Pace.Speed, s.Timeline.ReplayFrom)
		}
	}
}

func TestAWinIsRememberedFromASaveButNotFromANamesake(t *testing.T) {
	h := newPlayer(t)
	if err := started(t, h.StartScenario("barren_valley")).Save(render.LatestSlot); err != nil {
		t.Fatal(err)
	}
	loaded := started(t, func(func(protocol.Permille)) (render.Session, error) { return h.Load(render.LatestSlot) })
	loaded.Snapshot()
	for _, won := range []*protocol.Catalog{loaded.Catalog(), {Story: protocol.Story{Title: "The plague"}, Seed: -1}} {
		if err := h.RememberWin(won); err != nil {
			t.Fatal(err)
		}
	}
	list, err := Host{Wins: h.Wins}.Scenarios()
	if err != nil || len(list) != 7 {
		t.Fatalf("there are %d scenarios: %v", len(list), err)
	}
	for _, s := range list {
		if s.Won != (s.ID == "barren_valley") || (len(s.Goals) == 0) != slices.Contains(places, s.ID) || s.Story.Title == "" || s.Won && !slices.Contains(s.Goals, "Have 150 coins on day 13") {
			t.Errorf("%s is won: %t, with the goals %q", s.ID, s.Won, s.Goals)
		}
	}
}
