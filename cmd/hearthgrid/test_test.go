package main

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"hearthgrid/cmd/hearthgrid/internal/testrun"
)

// oneHome takes three lines, so what follows it begins at line 4.
const oneHome = `needs = []
map = "..........\n..........\n..........\n..........\n..........\n..........\n..........\n..........\n"
building = [{ kind = "home", x = 1, y = 1 }]
`

const twoPeople = "[[expect]]\ntick = 40\nthat = 'people.alive == 2'\n"

// testFolder writes each text, after oneHome, to a file of its name.
func testFolder(t *testing.T, texts map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range texts {
		if err := os.WriteFile(filepath.Join(folder, name+".toml"), []byte(oneHome+text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestAFailureGivesItsPlaceItsValuesAndASave(t *testing.T) {
	folder, kept := testFolder(t, map[string]string{"a": twoPeople, "b": strings.Replace(twoPeople, "2", "3", 1)}), t.TempDir()
	finds(t, `^ok .*a.toml .*\nFAIL .*\n.*b.toml:6: at tick 40: .*\n.*\n +saw +people.alive = 2\n +save .*b-classic-tick40.hgsave\n1 passed, 1 failed\n$`,
		"test", folder, "--saves", kept)
	saved, played := reportOf(t, "inspect", filepath.Join(kept, "b-classic-tick40.hgsave")), reportOf(t, "run", filepath.Join(folder, "b.toml"), "--ticks", "40")
	if saved.Hash != played.Hash {
		t.Errorf("the save is of tick %d, with another hash than the run's", saved.Tick)
	}
	says(t, "2 passed, 0 failed", "test", filepath.Join(folder, "a.toml"), "--ruleset", "classic,full")
}

func TestEachKindOfFailureIsInTheJSONAndTheJUnit(t *testing.T) {
	const overlap, open = "[[command]]\ndo = 'place'\nkind = 'well'\nx = 1\ny = 1\n", "[[command]]\ndo = 'place'\nkind = 'well'\nx = 8\ny = 1\n"
	cases := map[string]struct {
		text    string
		outcome testrun.Outcome
		words   string
	}{
		"expected <&>": {overlap + "refused = 'OVERLAPS'\n" + twoPeople, testrun.Passed, ""},
		"refused":      {overlap + twoPeople, testrun.Failed, "place was refused: overlaps"},
		"late":         {overlap + "tick = 99\n" + twoPeople, testrun.Failed, "place was refused"},
		"obeyed":       {open + "refused = true\n" + twoPeople, testrun.Failed, "should have been refused"},
		"other reason": {overlap + "refused = 'water'\n" + twoPeople, testrun.Failed, `not for "water"`},
		"absent":       {"[[expect]]\ntick = 0\nthat = 'at(9, 0).x != 1'\n", testrun.Failed, "no building at 9,0"},
		"field":        {strings.Replace(twoPeople, "alive", "alve", 1), testrun.Invalid, `field.toml:6: unknown field "alve"`},
		"key":          {strings.Replace(twoPeople, "that", "thaat", 1), testrun.Invalid, "thaat"},
		"nothing":      {"", testrun.Invalid, "tests nothing"},
	}
	texts := map[string]string{}
	for name, c := range cases {
		texts[name] = c.text
	}
	path := filepath.Join(t.TempDir(), "results.xml")
	out, err := program("test", testFolder(t, texts), "--json", "--junit", path, "--saves", t.TempDir(), "--workers", "4").Output()
	var results testrun.Results
	if err == nil || json.Unmarshal(out, &results) != nil || results.Passed != 1 || results.Failed != len(cases)-1 {
		t.Fatalf("%v, and printed %s", err, out)
	}
	var junit struct {
		Cases []struct {
			Name    string `xml:"name,attr"`
			Failure string `xml:"failure"`
			Error   string `xml:"error"`
		} `xml:"testsuite>testcase"`
	}
	if err := xml.Unmarshal(read(t, path), &junit); err != nil || len(junit.Cases) != len(cases) {
		t.Fatalf("%v in %s", err, read(t, path))
	}
	for i, r := range results.Tests {
		want, got := cases[strings.TrimSuffix(filepath.Base(r.File), ".toml")], junit.Cases[i]
		if r.Outcome != want.outcome || r.Outcome != testrun.Passed && !strings.Contains(r.Failures[0].Message, want.words) {
			t.Errorf("%+v; want %s with %q", r, want.outcome, want.words)
		}
		if got.Name != r.File || (got.Failure != "") != (want.outcome == testrun.Failed) || (got.Error != "") != (want.outcome == testrun.Invalid) {
			t.Errorf("%s is %+v in the JUnit", r.File, got)
		}
	}
}

func TestAFolderWithNoTestsFails(t *testing.T) {
	fail(t, "there is no scenario", "test", t.TempDir())
}

func TestTheManualsTestFailsAsShownAndPassesOnceMended(t *testing.T) {
	blocks := map[string][]string{}
	for _, block := range regexp.MustCompile("(?s)```(\\w+)\n(.*?)```").FindAllStringSubmatch(string(read(t, "../../docs/testing.md")), -1) {
		blocks[block[1]] = append(blocks[block[1]], block[2])
	}
	folder := t.TempDir()
	command, shown, _ := strings.Cut(strings.TrimPrefix(blocks["console"][0], "$ hearthgrid "), "\n")
	play := func(text string) string {
		tests := filepath.Join(folder, "tests")
		if err := errors.Join(os.MkdirAll(tests, 0o755), os.WriteFile(filepath.Join(tests, "larder.toml"), []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
		cmd := program(strings.Fields(command)...)
		cmd.Dir = folder
		out, _ := cmd.CombinedOutput() // the output says whether it failed
		return filepath.ToSlash(string(out))
	}
	text := strings.Join(blocks["toml"], "\n")
	if got := play(text); got != shown {
		t.Errorf("it prints:\n%s", got)
	}
	last := strings.LastIndex(text, "~")
	if got := play(text[:last] + "." + text[last+1:]); !strings.HasSuffix(got, "1 passed, 0 failed\n") {
		t.Errorf("with a ford, it prints:\n%s", got)
	}
}
