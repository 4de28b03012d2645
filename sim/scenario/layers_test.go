package scenario_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/scenario"
)

const layered = `size = 64
ruleset = "full"
difficulty = "harsh"

[rules.people]
carry = 12

[[rules.good]]
name = "salt"

[[rules.building]]
name = "salt_pan"
title = "Salt pan"
category = "Crafts"
shape = "solid"
size = 2
labour = 30
jobs = 1
batch = 100
makes = { salt = 1 }
holds = 4

[[command]]
do = "auto_place"
kind = "salt_pan"
`

func started(t *testing.T, name, text string, options scenario.Options) (*sim.Game, *rules.Rules) {
	t.Helper()
	game, err := scenario.Parse(name, []byte(text), options)
	if err != nil {
		t.Fatal(err)
	}
	r, err := rules.Parse("its rules", game.Rules())
	if err != nil {
		t.Fatal(err)
	}
	return game, r
}

func TestAScenarioPlaysWithWhatItsOwnRulesAdd(t *testing.T) {
	game, r := started(t, "s.toml", layered, scenario.Options{})
	for range 3000 {
		game.Step()
	}
	if report := game.Report(); report.Ruleset != "full" || report.Goods["salt"].Produced == 0 || r.People.Carry != 12 || r.Work.Regrow != 28800 {
		t.Errorf("loads are %d and trees take %d in %+v", r.People.Carry, r.Work.Regrow, report)
	}
	game, r = started(t, "s.toml", layered, scenario.Options{Ruleset: "classic", Difficulty: "normal"})
	if game.Report().Ruleset != "classic" || r.Work.Regrow != rules.Builtin().Work.Regrow || r.People.Carry != 12 {
		t.Errorf("overridden, it is %s, loads are %d and trees take %d", game.Report().Ruleset, r.People.Carry, r.Work.Regrow)
	}
}

func TestRulesMayBeWrittenInAnyOfTOMLsWays(t *testing.T) {
	for _, text := range []string{"rules.people.carry = 12", "rules = { people = { carry = 12 } }", "[rules]\npeople.carry = 12", "[RULES.People]\nCarry = 12\n[RULES.work]\nregrow = 9"} {
		if _, r := started(t, "s.toml", "size = 64\n"+text, scenario.Options{}); r.People.Carry != 12 {
			t.Errorf("%q gave loads of %d", text, r.People.Carry)
		}
	}
}

func TestAScenariosModsLieBetweenItsDifficultyAndTheCallersAndItsRulesComeLast(t *testing.T) {
	folder := t.TempDir()
	if err := os.MkdirAll(filepath.Join(folder, "mods", "a"), 0o700); err != nil {
		t.Fatal(err)
	}
	options := scenario.Options{
		Mods: []sim.RuleFile{{Name: "given", Text: []byte("people = { step = 4, carry = 4 }")}},
		LoadMods: func(ruleset string, paths []string) ([]sim.RuleFile, error) {
			if want := filepath.Join(folder, "mods", "a"); ruleset != "full" || !slices.Equal(paths, []string{want, want}) {
				t.Errorf("asked for %q under %s", paths, ruleset)
			}
			return []sim.RuleFile{{Name: "listed", Text: []byte("people = { step = 3, carry = 3 }\nwork.regrow = 3")}}, nil
		},
	}
	_, r := started(t, filepath.Join(folder, "cases", "s.toml"), `mods = ["../mods/a", '..\mods\a']`+"\n"+layered, options)
	if r.Work.Regrow != 3 || r.People.Step != 4 || r.People.Carry != 12 {
		t.Errorf("trees take %d, and people are %+v", r.Work.Regrow, r.People)
	}
	const want = "s.toml:1: the scenario has mods, but scenario.Options has no LoadMods"
	if _, err := scenario.Parse("s.toml", []byte(`mods = ["."]`), scenario.Options{}); err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestAMistakeInTheLayersIsNamedWithTheScenariosLine(t *testing.T) {
	options := scenario.Options{Ruleset: "classic", Difficulty: "gentle", LoadMods: func(string, []string) ([]sim.RuleFile, error) { return nil, nil }}
	for _, c := range []struct{ right, wrong, want string }{
		{`"full"`, `"ful"`, `s.toml:2: unknown ruleset "ful"; did you mean "full"?`},
		{`"harsh"`, `"hard"`, `s.toml:3: unknown difficulty "hard"; did you mean "harsh"?`},
		{`size = 64`, "mods = ['.',\n'gone']", `s.toml:2: there is no mod at gone`},
		{`size = 64`, "mods = ['']", `s.toml:1: a mod's path is empty`},
		{`size = 64`, "mods = 'a'", `s.toml:1: mods must be a list`},
		{`[rules.people]`, `[Rules.people]`, `s.toml:5: rules is written both "Rules" and "rules"`},
		{`carry`, `cary`, `s.toml:6: unknown key "cary"; did you mean "carry"?`},
		{`= 12`, `= "12"`, `s.toml:6: rules.people.carry must be a whole number`},
		{`= 12`, `= 0`, `s.toml:6: people.carry is 0; it must be from 1 to 1000`},
		{`"salt"`, `"Salt"`, `s.toml:9: the name "Salt" must be`},
		{`size = 2`, `size = 99`, `s.toml:16: building "salt_pan": size is 99`},
		{`{ salt`, `{ slat`, `s.toml:20: building "salt_pan": unknown good "slat"`},
		{`holds = 4`, "holds = 4\ncost = { salt = 1 }", `s.toml:22: building "salt_pan": it costs salt, which nothing can supply`},
		{`kind = "salt_pan"`, `kind = "salt_pen"`, `s.toml:25: unknown kind "salt_pen"; did you mean "salt_pan"?`},
	} {
		_, err := scenario.Parse("s.toml", []byte(strings.Replace(layered, c.right, c.wrong, 1)), options)
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}
