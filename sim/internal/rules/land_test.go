package rules_test

import (
	"strings"
	"testing"

	"hearthgrid/sim/internal/rules"
)

func TestMistakesInTheLandAreNamed(t *testing.T) {
	full, err := rules.Ruleset("full")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"land.rivers.spacing = 10":                         "a spacing of 96 or more",
		"land.rivers.width = 0":                            "and a width",
		"land.soil.patch = 2":                              "8 tiles or more",
		"land.coal.radius = 0":                             "and a radius",
		"land.coal.batches = -1":                           "land.coal.batches is -1",
		"land.ruin.leaves = { stoen = 1 }":                 `did you mean "stone"?`,
		"land.fish.leaves = { stone = 1 }":                 "only coal and ruins",
		"building = [{ name = 'mine', gathers = 'cole' }]": `unknown ground "cole"`,
		"building = [{ name = 'well', soil = true }]":      "only a workplace",
		"building = [{ name = 'wall', width = 2 }]":        "has a width",
		"building = [{ name = 'bridge', road = 'home' }]":  "a road or an avenue",
	} {
		if _, err := full.With([]rules.Layer{{Name: "m.toml", Text: []byte(text)}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", text, err, want)
		}
	}
}
