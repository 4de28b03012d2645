package mods

import (
	"encoding/binary"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// loadNamed loads the mods in some folders of a tree, and returns their names in order with all that is said of them.
func loadNamed(t *testing.T, tree files, folders ...string) (stack *Stack, order string, findings, notes []string) {
	t.Helper()
	top := tree.folder(t)
	for i := range folders {
		folders[i] = filepath.Join(top, folders[i])
	}
	stack, err := Load(LoadOptions{Paths: folders, Judge: judge})
	check(t, err)
	var names []string
	short := func(text string) string {
		return filepath.ToSlash(strings.TrimPrefix(text, top+string(filepath.Separator)))
	}
	for _, r := range stack.Reports {
		names = append(names, r.Name)
		for _, finding := range r.Findings {
			findings = append(findings, short(finding.Error()))
		}
		for _, note := range slices.Concat(r.Overrides, r.Notes) {
			notes = append(notes, short(note))
		}
	}
	return stack, strings.Join(names, " "), findings, notes
}

func says(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.EqualFunc(got, want, strings.Contains) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEachWayOfWritingADependencyPutsItFirst(t *testing.T) {
	for _, depends := range []string{
		`depends = { "bee hives" = ">=1.2, <2" }`, "[depends]\nBee-Hives = 1.2", "depends = { base = '*' }", `depends = "base"`,
		`depends = ["Bee Hives >= 1.2"]`, `depends = ["bee_hives@^1"]`, `depends = ["Bee Hives 1.2"]`, "[[depends]]\nname = 'base'\nversion = '~1.2'",
	} {
		tree := files{
			"base/mod.toml": "name = 'Bee Hives'\nversion = '1.2.5'", "base/sprites/well.png": strip(16, 1),
			"top/mod.toml": "url = 'https://example.org'\nlicense = 'MIT'\ngame_version = '>=1'\n" + depends, "top/sprites/well.png": strip(16, 2), "other/mod.toml": "",
		}
		stack, order, findings, notes := loadNamed(t, tree, "top", "other", "base")
		if top := stack.Reports[1]; order != "Bee Hives top other" || told(stack.Sheets["well"]) != "2" || top.License != "MIT" || top.URL != "https://example.org" || findings != nil {
			t.Errorf("%s: the order is %s, with %q and %+v", depends, order, findings, top)
		}
		says(t, notes, "top overrides Bee Hives in sprites: well")
	}
}

func TestARequirementThatIsNotMetIsOneFindingAndLeavesTheModOut(t *testing.T) {
	for manifest, want := range map[string]string{
		"\ndepends = ['salt >=2']":   `top/mod.toml:2: it needs the mod "salt" >=2, which is missing; switch it on`,
		"depends = ['bsae']":         `did you mean "base"?`,
		"depends = { base = '>=2' }": "it needs base >=2, but the one in use is 1.5",
		"depends = { bare = '>=2' }": "the one in use gives no version",
		"game_version = '>=99'":      "top/mod.toml:1: it is for version >=99 of the game, and this is " + gameVersion,
		"depends = ['top']":          "circular: top needs top",
		"depends = ['extra']":        "circular: extra needs top, which needs extra",
	} {
		tree := files{
			"base/mod.toml": "version = 1.5", "bare/mod.toml": "", "extra/mod.toml": "depends = ['top']", "extra/rules.toml": "wrong",
			"top/mod.toml": manifest, "top/rules.toml": "wrong", "top/sprites/pig.png": strip(16, 1),
		}
		stack, _, findings, notes := loadNamed(t, tree, "base", "bare", "top", "extra")
		says(t, findings, want)
		says(t, notes, "is left out, as it needs")
		if len(stack.Rules) > 0 {
			t.Errorf("%s: the rules of %s are used", manifest, stack.Rules[0].Mod)
		}
	}
}

func TestAMistakeInOneModIsNoFindingInThoseThatNeedIt(t *testing.T) {
	top := files{"top/mod.toml": "depends = ['Base Mod']", "top/rules.toml": "", "top/sprites/kiln.png": strip(32, 1)}
	for want, base := range map[string][2]string{
		"rules.toml: wrong":     {"name = 'Base Mod'", "name = 'kiln' # wrong"},
		`unknown key "authro"`:  {"authro = 'me'\nname = 'Base Mod'", ""},
		"not a range":           {"name = 'Base Mod'\ngame_version = 'new'", ""},
		"depends names other m": {"name = 'Base Mod'\ndepends = [3]", ""},
	} {
		top["base/mod.toml"], top["base/rules.toml"] = base[0], base[1]
		_, _, findings, _ := loadNamed(t, top, "top", "base")
		says(t, findings, want)
	}
}

func TestAnInstalledModMayNeedAGivenOne(t *testing.T) {
	options := ShelfOptions{
		Folder:  files{"top/mod.toml": "depends = ['base']", "top/sprites/well.png": strip(16, 2)}.folder(t),
		Choices: filepath.Join(files{"mods.toml": "on = ['top']"}.folder(t), "mods.toml"),
		Given:   []string{files{"mod.toml": "name = 'base'", "sprites/well.png": strip(16, 1)}.folder(t)},
	}
	if state := openShelf(t, options).State(); state.Installed != 1 || state.Reports[0].Name != "top" || told(state.Sheets["well"]) != "2" {
		t.Errorf("got %+v", state.Reports)
	}
}

func TestEverythingThatIsIgnoredIsNoted(t *testing.T) {
	tree := files{
		"m/screens/a.png": "", "m/mod/mod.toml": "", "m/mod/.git/config": "", "m/mod/rule.toml": "", "m/mod/notes.txt": "", "m/mod/scenario/a.toml": "",
		"m/mod/sprites/well.psd": "", "m/mod/sounds/bell.mp3": "", "m/mod/sounds/bel.wav": "", "m/mod/blueprints/old/a.txt": "",
	}
	_, _, findings, notes := loadNamed(t, tree, "m")
	says(t, findings)
	says(t, notes, "screens: not used: it is outside the mod", "old: not used: folders inside blueprints", "notes.txt: not used: a mod has",
		"rule.toml: not used: did you mean rules.toml?", "scenario: not used: did you mean scenarios?", "bell.mp3: not used: sounds end in .wav or .ogg", "well.psd: not used",
		`bel.wav: not used: unknown sound "bel"; did you mean "bell"?`)
}

// steadyWAV returns a recording of 16 bits in which every sample of each channel has one value.
func steadyWAV(rate, frames int, channels ...int16) string {
	size := 2 * len(channels)
	header := func(data []byte, fields ...uint32) []byte {
		for _, field := range fields {
			data = binary.LittleEndian.AppendUint32(data, field)
		}
		return data
	}
	data := header([]byte("RIFF"), uint32(36+size*frames))
	data = header(append(data, "WAVEfmt "...), 16, 1|uint32(len(channels))<<16, uint32(rate), uint32(rate*size), uint32(size)|16<<16)
	data = header(append(data, "data"...), uint32(size*frames))
	for _, sample := range slices.Repeat(channels, frames) {
		data = binary.LittleEndian.AppendUint16(data, uint16(sample))
	}
	return string(data)
}

func TestAZipsScenariosBlueprintsAndSoundsReachTheStack(t *testing.T) {
	stack := sound(t, files{
		"m/Scenarios/Long Winter.TOML": "\ufeffseed = 1\r\n", "m/blueprints/row.txt": "kiln 0,0", "m/rules.toml": "",
		"m/sounds/Good-News.wav": steadyWAV(22050, 2205, 16384, 0), "m/sounds/kiln.wav": steadyWAV(44100, 100, -8192),
	}.zip(t))
	if s, b := stack.Scenarios, stack.Blueprints; len(s) != 1 || s[0].Name != "long winter" || s[0].Text[0] != 's' || len(b) != 1 || string(b[0].Text) != "kiln 0,0" {
		t.Errorf("the scenarios are %q and the blueprints %q", s, b)
	}
	news, kiln := stack.Sounds["good_news"], stack.Sounds["kiln"]
	if len(news) < 4400 || len(news) > 4420 || fmt.Sprintf("%.2f", news[2000]) != "0.25" || len(kiln) != 100 || fmt.Sprintf("%.2f", kiln[50]) != "-0.25" {
		t.Errorf("the sounds have %d and %d samples: %v", len(news), len(kiln), kiln)
	}
}

func TestARecordingThatIsCutShortPlaysAsFarAsItGoes(t *testing.T) {
	whole := steadyWAV(22050, 2000, 100)
	if n := len(sound(t, files{"sounds/bell.wav": whole[:len(whole)-2000]}.folder(t)).Sounds["bell"]); n < 1990 || n > 2010 {
		t.Errorf("it has %d samples", n)
	}
}

func TestASoundThatCannotBePlayedIsFound(t *testing.T) {
	for want, mod := range map[string]files{
		"neither a WAV nor an Ogg Vorbis file": {"sounds/bell.wav": "ID3"},
		"save it as 8, 16 or 24-bit PCM":       {"sounds/bell.wav": steadyWAV(8000, 9, 1)[:30]},
		"the recording is empty":               {"sounds/bell.wav": steadyWAV(8000, 0, 1)},
		"its sample rate is 1":                 {"sounds/bell.wav": steadyWAV(1, 9, 1)},
		"longer than the limit of 60 seconds":  {"sounds/bell.wav": steadyWAV(44100, 61*44100, 1)},
		"bell.ogg: ":                           {"sounds/bell.ogg": "OggS and no more"},
	} {
		finds(t, mod.folder(t), want)
	}
}
