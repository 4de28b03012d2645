package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheRulesetIsChosenByFlagOrScenarioAndKeptInSaves(t *testing.T) {
	folder := writeMod(t, map[string]string{"full.toml": "size = 64\nruleset = 'full'"})
	scenario, save := filepath.Join(folder, "full.toml"), filepath.Join(folder, "a.hgsave")
	for _, c := range []struct {
		want string
		args []string
	}{
		{"classic", []string{"run", "--size", "64"}},
		{"classic", []string{"run", "village"}},
		{"classic", []string{"run", scenario, "--ruleset", "classic"}},
		{"classic", []string{"bench", "town", "--people", "10"}},
		{"full", []string{"run", "--size", "64", "--ruleset", "full"}},
		{"full", []string{"run", "village", "--ruleset", "FULL"}},
		{"full", []string{"run", scenario}},
		{"full", []string{"bench", "town", "--people", "10", "--ruleset", "full"}},
	} {
		succeed(t, append(c.args, "--ticks", "1", "--save", save)...)
		if got := reportOf(t, "run", save, "--ticks", "1").Ruleset; got != c.want {
			t.Errorf("%v is %s, want %s", c.args, got, c.want)
		}
	}
	succeed(t, "migrate", save, save)
	if text := succeed(t, "inspect", save); !regexp.MustCompile(`(?m)^ruleset +full$`).Match(text) {
		t.Errorf("the plain report is:\n%s", text)
	}
	says(t, "findings 0", "mod", "check", apiary, "--ruleset", "full")
	for _, flag := range []string{"--ruleset=full", "--difficulty=harsh"} {
		fail(t, "a save has its own rules", "run", save, "--ticks", "1", flag)
	}
	for _, start := range []string{"run --ticks 1", "run camp --ticks 1", "play", "serve --listen 127.0.0.1:0", "bench town --people 10", "mod check " + apiary} {
		fail(t, `hearthgrid: unknown ruleset "ful"; did you mean "full"?`, append(strings.Fields(start), "--ruleset", "ful")...)
	}
}

func TestADifficultyOverridesAScenarios(t *testing.T) {
	scenario := filepath.Join(writeMod(t, map[string]string{"s.toml": "size = 64\ndifficulty = 'harsh'"}), "s.toml")
	for want, flags := range map[int64][]string{30: nil, 100: {"--difficulty", "gentle"}} {
		if got := reportOf(t, append([]string{"run", scenario, "--ticks", "0"}, flags...)...).Goods["food"].Total; got != want {
			t.Errorf("with %v the camp has %d food, want %d", flags, got, want)
		}
	}
}

func TestAScenarioBringsItsModsAndAGivenModMayBuildOnThem(t *testing.T) {
	folder := writeMod(t, map[string]string{
		"cases/bees.toml":    "mods = ['../apiary']\n" + string(read(t, beekeeping)),
		"cases/broken.toml":  "mods = ['../broken']",
		"broken/rules.toml":  "[people]\nstep = 0",
		"sweeter/rules.toml": "[[building]]\nname = 'apiary'\nmakes = { honey = 5 }",
	})
	if err := os.CopyFS(filepath.Join(folder, "apiary"), os.DirFS(apiary)); err != nil {
		t.Fatal(err)
	}
	bees, sweeter := filepath.Join(folder, "cases", "bees.toml"), filepath.Join(folder, "sweeter")
	got, want := reportOf(t, "run", bees, "--mod", sweeter, "--ticks", "3000"), reportOf(t, "run", beekeeping, "--mod", apiary, "--mod", sweeter, "--ticks", "3000")
	if honey := got.Goods["honey"].Produced; got.Hash != want.Hash || honey == 0 || honey%5 != 0 {
		t.Errorf("it made %d honey and ends at %s, want %s", honey, got.Hash, want.Hash)
	}
	for _, start := range []string{"run --ticks 1", "play"} {
		fail(t, "rules.toml:2: people.step is 0", append(strings.Fields(start), filepath.Join(folder, "cases", "broken.toml"))...)
	}
}

func TestSavesFromBeforeRulesetsAreClassic(t *testing.T) {
	for _, version := range []int{1, 2} {
		if got := reportOf(t, "inspect", fixture(version, ".hgsave")).Ruleset; got != "classic" {
			t.Errorf("format %d is %q", version, got)
		}
	}
}

func TestAServerReportsItsRuleset(t *testing.T) {
	if got := startServer(t, "--size", "64", "--ruleset", "full", "--paused").report().Ruleset; got != "full" {
		t.Errorf("it is %q", got)
	}
}
