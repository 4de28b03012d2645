package rules_test

import (
	"bytes"
	"strings"
	"testing"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
)

func parse(t *testing.T, text string) *rules.Rules {
	t.Helper()
	r, err := rules.Parse("r.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestRulesChangeOnlyWhatTheyName(t *testing.T) {
	r := parse(t, "[People]\nCarry = 2\n[[building]]\nname = 'storage'\ncost = { stone = 3 }")
	storage := r.Kinds[0]
	if r.People.Carry != 2 || r.People.Step != rules.Builtin().People.Step || len(r.Kinds) != len(rules.Builtin().Kinds) {
		t.Errorf("people are %+v, with %d kinds", r.People, len(r.Kinds))
	}
	if storage.Name != "storage" || storage.Size != 6 || storage.Cost != (protocol.Amounts{2: 3}) {
		t.Errorf("the storage is %+v", storage)
	}
}

func TestSpelledOutRulesReadBackTheSame(t *testing.T) {
	r := parse(t, `
[[good]]
name = "fish"
feeds = 400
[[building]]
name = "home"
cost = {}
[[building]]
name = "pond"
title = "Pond"
category = "Colony"
shape = "field"
size = 2
labour = 1
jobs = 1
batch = 9
holds = 1
makes = { fish = 1 }`)
	again := parse(t, string(r.Text()))
	if !bytes.Equal(again.Text(), r.Text()) || again.Kinds[0].Cost != (protocol.Amounts{}) || again.Kinds[1].Feeding != rules.MakesFood {
		t.Errorf("read back as:\n%s", again.Text())
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"[people]\nstep = 0":                                    "r.toml:2: people.step is 0; it must be from 1 to 100",
		"[needs.hunger]\nspam = 1":                              `r.toml:2: unknown key "spam"; did you mean "span"?`,
		"[life]\nadult = 99":                                    "r.toml:1: ages must rise",
		"[[good]]\nname = 'Fish Pie'":                           "r.toml:2: the name",
		"[[good]]\nname = 'wood'\n[[good]]\nname = 'wood'":      `r.toml:4: "wood" is defined twice`,
		"[[building]]\nname = 'home'\ncost = { wod = 1 }":       `r.toml:3: building "home": unknown good "wod"; did you mean "wood"?`,
		"[[building]]\nname = 'farm'\nmakes = {}":               "makes at least one good",
		"[[building]]\nname = 'mill'\nholds = 1":                "holds less than one batch",
		"[[building]]\nname = 'quarry'\ngathers = 'wall'":       `unknown ground "wall"`,
		"[[building]]\nname = 'home'\nsize = 2":                 "a room needs a size of 3",
		"[[building]]\nname = 'wall'\nshape = 'blob'":           `unknown shape "blob"`,
		"[[building]]\nname = 'quarry'\nreach = 0":              "needs a reach",
		"[[building]]\nname = 'well'\ncart_load = 9":            "a depot needs jobs and a reach",
		"[[building]]\nname = 'quarry'\ncart_load = 9":          "a depot has no recipe",
		"[[building]]\nname = 'storage'\nleast = { wod = 1 }":   `unknown good "wod"`,
		"[[building]]\nname = 'well'\nstores = true\nholds = 1": "a storage has to be a room",
	} {
		if _, err := rules.Parse("r.toml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}
