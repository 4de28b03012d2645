package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hearthgrid/cmd/hearthgrid/internal/benchreport"
	"hearthgrid/sim"
)

type report = sim.Report

// asProgram makes the test binary act as the game, so that tests can run it in
// a process of its own.
const asProgram = "HEARTHGRID_TEST_AS_PROGRAM=1"

func TestMain(m *testing.M) {
	if slices.Contains(os.Environ(), asProgram) {
		main()
		return
	}
	os.Exit(m.Run())
}

func program(args ...string) *exec.Cmd {
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env = append(os.Environ(), asProgram, "DISPLAY=", "WAYLAND_DISPLAY=")
	return cmd
}

func succeed(t *testing.T, args ...string) []byte {
	t.Helper()
	var complaints bytes.Buffer
	cmd := program(args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%v: %v\n%s", args, err, &complaints)
	}
	return out
}

func fail(t *testing.T, want string, args ...string) {
	t.Helper()
	var complaints bytes.Buffer
	cmd := program(args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err == nil || len(out) > 0 || strings.Count(complaints.String(), "\n") != 1 || !strings.Contains(complaints.String(), want) {
		t.Errorf("%v: %v, printed %q and complained %q; want one line with %q", args, err, out, &complaints, want)
	}
}

func reportOf(t *testing.T, args ...string) report {
	t.Helper()
	return parseReport(t, succeed(t, append(args, "--json", "--full")...))
}

func parseReport(t *testing.T, text []byte) (r report) {
	t.Helper()
	if err := json.Unmarshal(text, &r); err != nil {
		t.Fatal(err)
	}
	return r
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestALoadedGameGoesOnExactlyAsTheUnsavedOne(t *testing.T) {
	const total = 26_000
	want := reportOf(t, "run", "testdata/busy.toml", "--ticks", fmt.Sprint(total))
	for _, first := range []int{0, 1, 300, 4321, 7000, 15_000, 23_001} {
		save := filepath.Join(t.TempDir(), "half way.hgsave")
		before := reportOf(t, "run", "testdata/busy.toml", "--ticks", fmt.Sprint(first), "--save", save)
		if diff := cmp.Diff(before, reportOf(t, "inspect", save)); diff != "" {
			t.Errorf("saved at %d, inspect differs:\n%s", first, diff)
		}
		if diff := cmp.Diff(want, reportOf(t, "run", save, "--ticks", fmt.Sprint(total-first), "--check", "--workers", "3")); diff != "" {
			t.Errorf("saved at %d, the end differs:\n%s", first, diff)
		}
	}
}

func TestTheReportHasThePromisedNames(t *testing.T) {
	out := string(succeed(t, "run", "--size", "64", "--seed", "-3", "--ticks", "900", "--json", "--full"))
	for name := range strings.FieldsSeq(`format_version ruleset tick hash game_over people alive died homeless employed hungry walking
		meals goods food wood stone planks tools total produced consumed power capacity supplied sites rejected buildings kind x y
		state level status powered road_access residents workers stock persons id name age activity`) {
		if !strings.Contains(out, `"`+name+`": `) {
			t.Errorf("the report lacks %s", name)
		}
	}
	if short := string(succeed(t, "run", "camp", "--ticks", "0", "--json")); strings.Contains(short, "persons") || !strings.Contains(short, `"rejected": []`) {
		t.Errorf("without --full, the report is %s", short)
	}
	if text := string(succeed(t, "run", "testdata/busy.toml", "--ticks", "400", "--full")); !strings.Contains(text, "overlaps the storage") {
		t.Errorf("the plain report lacks the refusal:\n%s", text)
	}
}

func TestTheBenchTownsSaveIsAnOrdinaryOne(t *testing.T) {
	var timed, longer benchreport.Town
	save := filepath.Join(t.TempDir(), "town.hgsave")
	if err := errors.Join(
		json.Unmarshal(succeed(t, "bench", "town", "--people", "2000", "--ticks", "400", "--workers", "2", "--save", save, "--json"), &timed),
		json.Unmarshal(succeed(t, "bench", "town", "--people", "2000", "--ticks", "700", "--workers", "1", "--json"), &longer),
	); err != nil {
		t.Fatal(err)
	}
	if r := reportOf(t, "inspect", save); r.Hash != timed.Hash || r.Tick != 400 || timed.People != 2000 || timed.Workers != 2 {
		t.Errorf("saved at tick %d with hash %s, after timing %+v", r.Tick, r.Hash, timed)
	}
	if r := reportOf(t, "run", save, "--ticks", "300", "--check", "--workers", "7"); r.Hash != longer.Hash {
		t.Errorf("it goes on to %s, not %s", r.Hash, longer.Hash)
	}
	text := string(succeed(t, "bench", "town", "--people", "10", "--ticks", "30"))
	for _, row := range []string{"walking", "trips", "meals", "died", "mean tick", "p99 tick", "worst tick", "routing", "allocations", "peak memory"} {
		if !strings.Contains(text, row) {
			t.Errorf("the plain result lacks %q:\n%s", row, text)
		}
	}
}

func TestMistakesGetOneClearLine(t *testing.T) {
	folder := t.TempDir()
	fail(t, `unknown scenario "vilage"; did you mean "village"?`, "run", "vilage", "--ticks", "1")
	fail(t, "gone.hgsave: ", "inspect", filepath.Join(folder, "gone.hgsave"))
	fail(t, "gone.toml: ", "run", filepath.Join(folder, "gone.toml"), "--ticks", "1")
	fail(t, "not a Hearthgrid save", "inspect", "testdata/busy.toml")
	fail(t, "from 64 to 4096", "run", "--size", "4097", "--ticks", "1")
	fail(t, "from 64 to 4096", "run", "--size", "0", "--ticks", "1")
	fail(t, "do not go with camp", "run", "camp", "--seed", "2", "--ticks", "1")
	fail(t, `unknown difficulty "hash"; did you mean "harsh"?`, "run", "--difficulty", "hash", "--ticks", "1")
	fail(t, "0 or more", "run", "--ticks", "-1")
	fail(t, "--ticks", "run")
	fail(t, "from 10 to 2000000", "bench", "town", "--people", "9")
	fail(t, "from 10 to 2000000", "bench", "town", "--people", "2000001")
	fail(t, "a town of 9 people", "bench", "town", "--people", "009")
	fail(t, `"ten" is not a whole number`, "run", "--ticks", "ten")
	fail(t, "--people is 0", "bench", "town", "--people", "0")
	fail(t, "--ticks is -1", "bench", "town", "--people", "10", "--ticks", "-1")
	fail(t, "it is a folder", "bench", "town", "--people", "10", "--save", folder)
	fail(t, "--workers is 0", "run", "--ticks", "1", "--workers", "0")
	fail(t, "there is no folder", "run", "--ticks", "1", "--save", filepath.Join(folder, "no", "a.hgsave"))
	fail(t, "it is a folder", "run", "--ticks", "1", "--save", folder)
	fail(t, "a scenario's name", "run", "--ticks", "1", "--save", filepath.Join(folder, "a.toml"))
}

func TestWithNoDisplayOneLinePointsToRun(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux can be without a display")
	}
	fail(t, "hearthgrid run")
	fail(t, "hearthgrid run", "play")
	fail(t, "hearthgrid run", "camp")
}
