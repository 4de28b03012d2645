package main

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"
)

const (
	beer         = "testdata/mods/beer"
	otherBrewery = "testdata/mods/other-brewery"
)

// succeedNoting returns what a command prints, and checks that it has just these notes on standard error.
func succeedNoting(t *testing.T, notes []string, args ...string) []byte {
	t.Helper()
	var noted bytes.Buffer
	cmd := program(args...)
	cmd.Stderr = &noted
	out, err := cmd.Output()
	if err != nil || strings.Count(noted.String(), "\n") != len(notes) {
		t.Fatalf("%v: %v, and noted:\n%s", args, err, &noted)
	}
	hasAll(t, noted.String(), notes...)
	return out
}

func hasAll(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("there is no %q in:\n%s", want, text)
		}
	}
}

func TestTwoBreweriesClashAndNobodyWantsTheBeer(t *testing.T) {
	const clash = `beer and other-brewery both define the building "brewery"`
	hasAll(t, string(succeed(t, "mod", "check", otherBrewery, "--mod", beer)), "note: "+clash, `nobody would ever use the good "beer"`)
	succeedNoting(t, []string{clash}, "run", "--size", "64", "--ticks", "1", "--mod", beer, "--mod", otherBrewery)
}

func TestModCheckTriesScenariosAndBlueprints(t *testing.T) {
	modCheckFinds(t, writeMod(t, map[string]string{
		"scenarios/good.toml": "size = 64\nmods = ['..']", "scenarios/bad.toml": "size = 64\n[[goal]]\ngood = 'honey'\namount = 3",
		"blueprints/bad.txt": "blueprint: Bees\nsize: 4x4\napiary 0,0", "blueprints/later.txt": "blueprint: Carts\nsize: 4x4\ndepot 0,0",
	}), `bad.toml:3: unknown good "honey"`, "good.toml: it has no title", "bad.txt: line 3: ", "later.txt: it can be used under full", "findings 2")
}

func TestMigrateCarriesAColonyOnInANewFileOrSaysWhyNot(t *testing.T) {
	folder := t.TempDir()
	save, out := filepath.Join(folder, "bees.hgsave"), filepath.Join(folder, "out.hgsave")
	succeed(t, "run", beekeeping, "--mod", apiary, "--ticks", "3000", "--save", save)
	original := read(t, save)
	says(t, `"Apiary 1.0.0"`, "inspect", save)

	fail(t, "in a new file", "migrate", save, save, "--ruleset", "full")
	fail(t, `the apiary at 9,7: the new rules have no such building. It was played with "Apiary 1.0.0"`, "migrate", save, out, "--mod", beer)
	says(t, "Removed the apiary at 9,7", "migrate", save, out, "--mod", beer, "--force")
	says(t, `It goes on under full, with "beer", "Apiary 1.0.0".`, "migrate", save, out, "--ruleset", "full", "--mod", beer, "--mod", apiary)

	before := reportOf(t, "inspect", out)
	after := parseReport(t, succeedNoting(t, []string{`missing: "beer", "Apiary 1.0.0"`}, "run", out, "--ticks", "3000", "--check", "--json", "--save", out))
	if after.Ruleset != "full" || after.People.Alive != 2 || after.Goods["honey"].Produced <= before.Goods["honey"].Produced {
		t.Errorf("it went from %+v to %+v", before, after)
	}
	says(t, "ticks 0 to 3000 were played under other rules", "verify", out)
	if !bytes.Equal(read(t, save), original) {
		t.Error("the original has changed")
	}
}
