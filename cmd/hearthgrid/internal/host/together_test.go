package host

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hearthgrid/render"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

const saltMod = `
[[good]]
name = "salt"
feeds = 100
[[building]]
name = "pan"
title = "Salt pan"
category = "Crafts"
shape = "solid"
size = 2
labour = 30
jobs = 1
batch = 30
makes = { salt = 1 }
holds = 4
`

const saltScenario = `
title = "Worth its salt"
needs = []
map = """
............
............
............
............
............
............
............
............
............
............
"""
[[building]]
kind = "home"
x = 1
y = 1
[[building]]
kind = "pan"
x = 8
y = 7
[[goal]]
good = "salt"
amount = 2
`

// playerWithSalt has a mod with a scenario and a blueprint, and a second that changes the first.
func playerWithSalt(t *testing.T) Host {
	t.Helper()
	h, folder := newPlayer(t), t.TempDir()
	for name, text := range map[string]string{
		"salt/rules.toml": saltMod, "salt/scenarios/worth.toml": saltScenario, "salt/scenarios/wrong.toml": "sede = 1",
		"salt/blueprints/pans.txt": "blueprint: Pans\nsize: 2x2\npan 0,0",
		"more/mod.toml":            "depends = ['salt']", "more/rules.toml": "[[building]]\nname = 'pan'\nholds = 9",
	} {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o700))
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	var err error
	h.Mods, err = OpenModList(ModListOptions{Given: []string{filepath.Join(folder, "more"), filepath.Join(folder, "salt")}, Ruleset: "classic"})
	must(t, err)
	t.Cleanup(func() { must(t, h.Mods.Close()) })
	return h
}

func TestAModsScenarioIsOfferedPlayedAndRememberedAsWon(t *testing.T) {
	h := playerWithSalt(t)
	news := h.Mods.News()
	if more := news.Mods[1]; !slices.Equal(more.Relations, []string{`more overrides salt in building "pan": holds`, "Needs salt"}) || len(news.Blueprints) != 1 {
		t.Errorf("the window is told %+v and %+v", news.Mods, news.Blueprints)
	}
	list := h.modScenarios()
	if len(list) != 2 || list[0].Mod != "salt" || list[0].Won || !slices.Equal(list[0].Goals, []string{"Have 2 salt in stock"}) || !strings.Contains(list[1].Problem.Error(), `"sede"`) {
		t.Fatalf("the menu has %+v", list)
	}
	session := started(t, h.StartScenario(list[0].ID)).(*localSession)
	var outcome string
	must(t, session.Do(func(g *sim.Game) {
		for range protocol.TicksPerDay / 4 {
			g.Step()
		}
		outcome = g.Report().Goal
	}))
	must(t, h.RememberWin(session.Catalog()))
	if outcome != "won" || !h.modScenarios()[0].Won {
		t.Errorf("it is %s, and the menu has %+v", outcome, h.modScenarios()[0])
	}
}

func TestTheBrowserNamesMissingModsAndGivesASaveNewRules(t *testing.T) {
	with := playerWithSalt(t)
	must(t, started(t, with.StartScenario(with.modScenarios()[0].ID)).SaveAs("salty"))
	without := Host{Store: with.Store}
	file := without.Saves()[0]
	if file.MissingMods != `"salt", "more"` || with.Saves()[0].MissingMods != "" {
		t.Errorf("it is listed as %+v", file)
	}
	opened := started(t, func(func(protocol.Permille)) (render.Session, error) { return without.Open(file.ID) }).(*localSession)
	var notes []string
	must(t, opened.Do(func(g *sim.Game) { notes = without.Mods.notesOn(g.Mods()) }))
	if len(notes) != 1 || !strings.Contains(notes[0], `missing: "salt", "more"`) {
		t.Errorf("opening it says %q", notes)
	}
	original, err := os.ReadFile(file.ID)
	must(t, err)

	full := render.NewRules{Ruleset: "full", WithMods: true}
	changes, removes, err := without.PreviewMigration(file.ID, full)
	if _, refusal := without.Migrate(file.ID, full, false); err != nil || !removes || !strings.Contains(strings.Join(changes, " "), "Removed the salt pan at 8,7") || refusal == nil {
		t.Errorf("without the mods: %q, %v and %v", changes, err, refusal)
	}
	started(t, func(func(protocol.Permille)) (render.Session, error) { return with.Migrate(file.ID, full, false) })
	now, err := os.ReadFile(file.ID)
	must(t, err)
	files := with.Saves()
	if len(files) != 2 || !slices.ContainsFunc(files, func(f render.SaveFile) bool { return f.Ruleset == "full" && f.Mods == file.Mods }) || !bytes.Equal(now, original) {
		t.Errorf("the saves are now %+v", files)
	}
}
