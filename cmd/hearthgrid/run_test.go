package main

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hearthgrid/sim/state"
)

func TestUntilStopsAtTheFirstTickAtWhichItHolds(t *testing.T) {
	save := filepath.Join(t.TempDir(), "fed.hgsave")
	found := reportOf(t, "run", "village", "--ticks", "7200", "--until", "people.meals > 0", "--save", save)
	before := reportOf(t, "run", "village", "--ticks", fmt.Sprint(found.Tick-1))
	if found.People.Meals == 0 || before.People.Meals != 0 {
		t.Errorf("stopped at %d with %d meals, and the tick before has %d", found.Tick, found.People.Meals, before.People.Meals)
	}
	if again := reportOf(t, "run", save, "--ticks", "9", "--until", "people.meals > 0"); again.Hash != found.Hash {
		t.Errorf("where it holds from the start, the run went on to %d", again.Tick)
	}
	succeed(t, "run", "village", "--ticks", "5", "--until", "tick == 5")

	out, err := program("run", "village", "--ticks", "5", "--until", "tick == 6", "--json").Output()
	exit, _ := errors.AsType[*exec.ExitError](err)
	if exit == nil || exit.ExitCode() != 1 || !strings.Contains(string(exit.Stderr), "up to 5, where tick = 5") || parseReport(t, out).Tick != 5 {
		t.Errorf("where it never holds: %v, and printed %s", err, out)
	}
}

func TestTheCSVHasTheReportsNumbersAtEachIntervalAndTheEnd(t *testing.T) {
	path := filepath.Join(t.TempDir(), "series.csv")
	end := reportOf(t, "run", "village", "--ticks", "2500", "--csv", path, "--every", "1000")
	middle := reportOf(t, "run", "village", "--ticks", "2000")
	rows := must(csv.NewReader(bytes.NewReader(read(t, path))).ReadAll())
	var ticks []string
	for _, row := range rows {
		ticks = append(ticks, row[0])
	}
	if !slices.Equal(ticks, []string{"tick", "0", "1000", "2000", "2500"}) {
		t.Fatalf("the first column is %v", ticks)
	}
	for row, r := range map[int]report{3: middle, 4: end} {
		for name, want := range map[string]int64{"people.walking": int64(r.People.Walking), "goods.wood.total": r.Goods["wood"].Total, "goods.food.produced": r.Goods["food"].Produced} {
			if got := rows[row][slices.Index(rows[0], name)]; got != fmt.Sprint(want) {
				t.Errorf("at tick %d, %s is %s, not %d", r.Tick, name, got, want)
			}
		}
	}
}

func TestMistakesInWatchingARunDestroyNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "series.csv")
	run := func(flags ...string) []string { return append([]string{"run", "village", "--ticks", "1"}, flags...) }
	succeed(t, run("--csv", path)...)
	before := read(t, path)
	fail(t, `--until: unknown field "alve"`, run("--csv", path, "--until", "people.alve > 0")...)
	fail(t, "--until: the condition is empty", run("--csv", path, "--until", "")...)
	fail(t, "--every is 0", run("--csv", path, "--every", "0")...)
	fail(t, "which was not given", run("--every", "9")...)
	fail(t, "the game is kept there", run("--csv", path, "--save", path)...)
	fail(t, "the name of a scenario or a save", run("--csv", path+".TOML")...)
	fail(t, "--csv cannot write to", run("--csv", filepath.Join(path, "a.csv"))...)
	if !bytes.Equal(before, read(t, path)) {
		t.Error("a refused run changed the file")
	}
}

func TestTheReportNamesAGamesModsThroughSavesAndRewinds(t *testing.T) {
	save := filepath.Join(t.TempDir(), "bees.hgsave")
	ran := reportOf(t, "run", "village", "--mod", "../../examples/apiary", "--ticks", "9", "--save", save)
	succeed(t, "rewind", save, "--to", "3", "--save", save)
	want := []state.Mod{{Name: "Apiary", Version: "1.0.0"}}
	if rewound := reportOf(t, "inspect", save); !slices.Equal(ran.Mods, want) || !slices.Equal(rewound.Mods, want) {
		t.Errorf("the mods are %v, and then %v", ran.Mods, rewound.Mods)
	}
	says(t, `"Apiary 1.0.0"`, "inspect", save)
	says(t, `"mods": []`, "run", "village", "--ticks", "0", "--json")
}
