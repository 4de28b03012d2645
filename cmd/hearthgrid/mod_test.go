package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const (
	apiary     = "../../examples/apiary"
	beekeeping = "testdata/beekeeping.toml"
)

func writeMod(t testing.TB, files map[string]string) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "a mod, of mine")
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func modCheckFinds(t *testing.T, folder string, wants ...string) {
	t.Helper()
	check := program("mod", "check", folder)
	out, _ := check.Output()
	for _, want := range wants {
		if !strings.Contains(string(out), want) || check.ProcessState.ExitCode() != 1 {
			t.Errorf("%v, and no %q in:\n%s", check.ProcessState, want, out)
		}
	}
}

func TestSettlersBuildTheExampleModsApiaryAndLiveOnItsHoney(t *testing.T) {
	says(t, "sprites 3, findings 0", "mod", "check", apiary)
	fail(t, `unknown kind "apiary"`, "run", beekeeping, "--ticks", "1")
	r := reportOf(t, "run", beekeeping, "--mod", apiary, "--ticks", "28800", "--check")
	if honey := r.Goods["honey"]; r.People.Alive != 2 || honey.Consumed < 8 || r.Goods["wood"].Consumed < 8+honey.Produced/3 {
		t.Errorf("after four days there are %+v and %+v", r.People, r.Goods)
	}
}

func TestASaveKeepsItsOwnRulesWithOrWithoutMods(t *testing.T) {
	save, slow := filepath.Join(t.TempDir(), "bees.hgsave"), writeMod(t, map[string]string{"rules.toml": "[people]\nstep = 40"})
	succeed(t, "run", beekeeping, "--mod", apiary, "--ticks", "1000", "--save", save)
	want := reportOf(t, "run", beekeeping, "--mod", apiary, "--ticks", "3000")
	const missing = `mods that are missing: "Apiary 1.0.0"`
	for _, c := range []struct{ mods, notes []string }{
		{nil, []string{missing}},
		{[]string{"--mod", apiary}, []string{`its own copy of the rules of "Apiary 1.0.0", so any later changes to them do not apply`}},
		{[]string{"--mod", slow}, []string{missing, `the rules of "a mod, of mine" do not apply`}},
	} {
		got := succeedNoting(t, c.notes, append([]string{"run", save, "--ticks", "2000", "--json", "--full"}, c.mods...)...)
		if diff := cmp.Diff(want, parseReport(t, got)); diff != "" {
			t.Errorf("with %v:\n%s", c.mods, diff)
		}
	}
	if reportOf(t, "run", beekeeping, "--mod", apiary, "--mod", slow, "--ticks", "3000").Hash == want.Hash {
		t.Error("a new game took no notice of the second mod")
	}
}

func TestANewModPassesAndChangesNoHashUntilAValueIsLetIn(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	succeed(t, "mod", "init", folder)
	if out := string(succeed(t, "mod", "check", folder)); strings.Count(out, "\n") != 1 {
		t.Errorf("the check says:\n%s", out)
	}
	hashes := func(mods ...string) (all []string) {
		for _, start := range []string{"run --size 64", "run village", "bench town --people 50"} {
			out := succeed(t, append(strings.Fields(start+" --ticks 600 --json"), mods...)...)
			all = append(all, string(regexp.MustCompile(`"hash": "\w+"`).Find(out)))
		}
		return all
	}
	plain := hashes()
	if diff := cmp.Diff(plain, hashes("--mod", folder)); diff != "" {
		t.Error(diff)
	}
	rules := filepath.Join(folder, "rules.toml")
	if err := os.WriteFile(rules, regexp.MustCompile(`(?m)^# ((?:road_)?step) = \d+`).ReplaceAll(read(t, rules), []byte("$1 = 33")), 0o600); err != nil {
		t.Fatal(err)
	}
	fail(t, "is there already", "mod", "init", folder)
	for i, hash := range hashes("--mod", folder) {
		if hash == plain[i] {
			t.Errorf("start %d took no notice of the mod", i)
		}
	}
}

func TestModCheckListsEveryFindingAndTheLoaderTheFirst(t *testing.T) {
	folder := writeMod(t, map[string]string{
		"rules.toml":       "[[good]]\nname = 'salt'\n[[building]]\nname = 'bakery'\ntakes = { salt = 1 }",
		"sprites/well.png": string(read(t, apiary+"/sprites/apiary.png")),
	})
	const unsupplied = `rules.toml:5: building "bakery": its recipe takes salt, which nothing can supply`
	modCheckFinds(t, folder, unsupplied, "well.png: wrong size: 128×32", "findings 2")
	for _, start := range []string{"run --ticks 1", "play", "bench town --people 10", "bench frames"} {
		fail(t, unsupplied, append(strings.Fields(start), "--mod", folder)...)
	}
}

func TestAModMayBuildOnAnother(t *testing.T) {
	sweeter := writeMod(t, map[string]string{"rules.toml": "[[building]]\nname = 'apiary'\nmakes = { honey = 5 }"})
	says(t, "findings 0", "mod", "check", sweeter, "--mod", apiary)
	fail(t, "rules.toml:1: ", "run", "--ticks", "1", "--mod", sweeter, "--mod", apiary)
}

func TestModCheckListsEveryWrongValueAndAClashOfNames(t *testing.T) {
	for rules, wants := range map[string][]string{
		"[people]\nstep = 0\ncarry = 0": {"rules.toml:2: people.step is 0", "rules.toml:3: people.carry is 0", "findings 2"},
		"[[building]]\nname = 'flag'\ntitle = 'Flag'\ncategory = 'Colony'\nshape = 'solid'\nsize = 1\nlabour = 9": {
			`building "flag" needs the sprite icon_flag`, "findings 1",
		},
	} {
		modCheckFinds(t, writeMod(t, map[string]string{"rules.toml": rules}), wants...)
	}
}
