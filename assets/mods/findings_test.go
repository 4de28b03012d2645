package mods

import (
	"encoding/binary"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func finds(t *testing.T, path string, want ...string) {
	t.Helper()
	stack, err := Load(LoadOptions{Paths: []string{path}, Judge: judge})
	check(t, err)
	got := stack.Reports[0].Findings
	if len(got) != len(want) {
		t.Errorf("found %q, want %q", got, want)
		return
	}
	for i := range got {
		if !strings.HasPrefix(got[i].Error(), path) || !strings.Contains(got[i].Error(), want[i]) {
			t.Errorf("found %v, want %s", got[i], want[i])
		}
	}
}

// claiming returns just the header of a PNG, so that decoding it would fail otherwise.
func claiming(width, height uint32) string {
	header := []byte(blank(1, 1))[:33]
	binary.BigEndian.PutUint32(header[16:], width)
	binary.BigEndian.PutUint32(header[20:], height)
	binary.BigEndian.PutUint32(header[29:], crc32.ChecksumIEEE(header[12:29]))
	return string(header)
}

func TestAFindingNamesTheFileAndTheCause(t *testing.T) {
	well := func(json string) files { return files{"sprites/well.png": strip(16, 1, 2), "sprites/well.json": json} }
	for want, mod := range map[string]files{
		"well.png: wrong size: 17×16; expected 16×16":                    {"sprites/well.png": blank(17, 16)},
		"door.png: wrong size: 48×16; expected 32×16: 2 frames of 16×16": {"sprites/door.png": blank(48, 16)},
		"farm.png: wrong size: 384×96; expected":                         {"sprites/farm.png": blank(384, 96)},
		"kiln.png: wrong size: 48×32; expected 32×32":                    {"sprites/kiln.png": blank(48, 32), "rules.toml": ""},
		`wel.png: unknown sprite "wel"; did you mean "well"?`:            {"sprites/wel.png": blank(16, 16)},
		"there is no person_98":                                          {"sprites/person_99.png": blank(16, 16)},
		"well.png: not a PNG":                                            {"sprites/well.png": "GIF89a"},
		"well.png: the PNG is cut short":                                 {"sprites/well.png": blank(16, 16)[:20]},
		"well.png: 9000×16 is larger than the limit":                     {"sprites/well.png": claiming(9000, 16)},
		"257 frames are more than the limit":                             {"sprites/well.png": blank(257*16, 16), "sprites/well.json": export(16, 257, "")},
		"only in letter case":                                            {"sprites/well.png": blank(16, 16), "sprites/Well.png": blank(16, 16)},
		"icon_bed is also drawn by":                                      {"sprites/icon_bed.png": blank(16, 16), "sprites/icon-bed.png": blank(16, 16)},
		`mod.toml:1: unknown key "title"`:                                {"mod.toml": "title = 'x'"},
		"rules.toml: larger than the limit":                              {"rules.toml": strings.Repeat(" ", largestText+1)},
		"points outside the zip":                                         {"../sprites/well.png": blank(16, 16)},
		"person_0.json: wrong size: 2 frames; expected 21, or tags":      {"sprites/person_0.png": strip(16, 1, 2), "sprites/person_0.json": export(16, 2, "")},
		"well.json: frame 2 (16×16 at 32,0) is outside the sheet":        well(export(16, 3, "")),
		"door.json: wrong size: frame 0 is 8×8; expected 16×16":          {"sprites/door.png": strip(16, 1, 2), "sprites/door.json": export(8, 2, "")},
		"well.png: wrong size: 16×145; expected 16×16":                   {"sprites/well.png": blank(16, 145)},
		"well.png: wrong size: 32×16, where well.json expects 16×16":     well(export(16, 1, `"size":{"w":16,"h":16}`)),
		`well.json: tag "idle" starts at frame 5, outside the sheet`:     well(export(16, 2, tags("idle 5 6 forward"))),
		`unknown direction "sideways"`:                                   well(export(16, 2, tags("idle 0 1 sideways"))),
		`slice "well": 16×16 at 1,0 is outside the sheet`:                well(export(16, 2, `"slices":[{"name":"well","keys":[{"bounds":{"x":1,"w":16,"h":16}}]}]`)),
		"well.json:2: not JSON":                                          well("{\n\"frames\": ["),
		"well.json: it lists no frames":                                  well("{}"),
		"frame 0 has a duration of 0":                                    well(`{"frames":[{"frame":{"w":16,"h":16},"duration":0}]}`),
		"must be a whole number":                                         well(`{"frames":[{"frame":{"w":99999999999,"h":16}}]}`),
		"outside its sourceSize":                                         well(`{"frames":[{"frame":{"w":16,"h":16},"spriteSourceSize":{"x":1}}]}`),
	} {
		finds(t, mod.zip(t), want)
	}
}

func TestEveryFindingIsListedButNoneTwice(t *testing.T) {
	finds(t, files{
		"mod.toml": "a = 1\nb = 2", "rules.toml": "name = 'brick' # wrong",
		"sprites/good_brick.png": blank(16, 16), "sprites/pig.png": blank(16, 16), "sprites/well.png": "",
	}.folder(t), `unknown key "a"`, `unknown key "b"`, "rules.toml: wrong", `unknown sprite "pig"`, "well.png: the file is empty")
}

func TestPicturesAreCountedBeforeTheyAreDecoded(t *testing.T) {
	huge := claiming(longestSide, longestSide)
	finds(t, files{"sprites/a.png": huge, "sprites/b.png": huge, "sprites/c.png": huge}.folder(t), "a.png: the PNG", "b.png: the PNG", "c.png: it takes the mod past the limit")
}

func TestWhatIsNoModIsNamed(t *testing.T) {
	folder := files{"text.zip": "hello", "huge.zip": ""}.folder(t)
	check(t, os.Truncate(filepath.Join(folder, "huge.zip"), largestMod+1))
	finds(t, filepath.Join(folder, "gone"), "no such folder or zip")
	finds(t, filepath.Join(folder, "text.zip"), "neither a folder nor a whole zip")
	finds(t, filepath.Join(folder, "huge.zip"), "larger than the limit of 256 MiB")
}

func TestLinksAreFollowedOnlyInsideTheMod(t *testing.T) {
	elsewhere := files{"well.png": strip(16, 1)}.folder(t)
	mod := files{"sprites/icon_bed.png": strip(16, 1)}.folder(t)
	if err := os.Symlink("icon_bed.png", filepath.Join(mod, "sprites/icon_sun.png")); err != nil {
		t.Skip(err)
	}
	check(t, os.Symlink(filepath.Join(elsewhere, "well.png"), filepath.Join(mod, "sprites/well.png")))
	finds(t, mod, "well.png: a link that leads outside the mod")

	linked := t.TempDir()
	check(t, os.Symlink(filepath.Join("..", filepath.Base(elsewhere)), filepath.Join(linked, "sprites")))
	finds(t, linked, "sprites: a link that leads outside the mod")
}

func TestJSONLeftBehindIsOnlyNoted(t *testing.T) {
	notes := sound(t, files{"sprites/well.json": "{}"}.folder(t)).Reports[0].Notes
	if len(notes) != 1 || !strings.Contains(notes[0], "well.json: not used: there is no PNG") {
		t.Errorf("noted %q", notes)
	}
}

func TestOddNamesInAZipAreRead(t *testing.T) {
	for _, mod := range []files{
		{"B\x84r/sprites/well.png": strip(16, 1), "B\x84r/l\x84s.txt": "", "B\x84r/l\x94s.txt": ""},
		{"m/sprites/well.png": strip(16, 1), "screenshots/a.png": ""},
		{"./": "", "./sprites/well.png": strip(16, 1)},
	} {
		if n := sound(t, mod.zip(t)).Reports[0].Sprites; n != 1 {
			t.Errorf("%d sprites in %q", n, mod)
		}
	}
}

func TestTwoModsInOneZipAreFound(t *testing.T) {
	finds(t, files{"a/mod.toml": "", "b/mod.toml": ""}.zip(t), "both a and b are mods")
}

func TestAnOpaqueSmokeLayerIsFound(t *testing.T) {
	finds(t, files{"sprites/residential_smoke.png": blank(48, 48)}.folder(t), "would smoke from 2304 pixels")
}

func TestAnOverlayNeedsItsBody(t *testing.T) {
	finds(t, files{"sprites/residential_4_lit.png": blank(48, 48)}.folder(t), "residential_4_lit goes over residential_4, which nothing draws")
	kiln := files{"rules.toml": "", "sprites/kiln_lit.png": strip(32, 7)}
	finds(t, kiln.folder(t), "kiln_lit goes over kiln")
	kiln["sprites/kiln.png"] = ""
	finds(t, kiln.folder(t), "kiln.png: the file is empty")
	kiln["sprites/kiln.png"] = strip(32, 1, 2)
	if got := told(sound(t, kiln.folder(t)).Sheets["kiln_lit"]); got != "7" {
		t.Errorf("the kiln's lights are %s", got)
	}
}

// adding returns the findings of a mod whose rules add goods and buildings.
func adding(t *testing.T, more Cast, mod files) []error {
	t.Helper()
	mod["rules.toml"] = ""
	stack, err := Load(LoadOptions{Paths: []string{mod.folder(t)}, Judge: func(rules []RuleFile) (Cast, error) {
		cast, err := judge(nil)
		if len(rules) > 0 {
			cast.Goods, cast.Buildings = more.Goods, append(cast.Buildings, more.Buildings...)
		}
		return cast, err
	}})
	check(t, err)
	return stack.Reports[0].Findings
}

func TestAnAdditionMayNotShareASprite(t *testing.T) {
	for want, more := range map[string]Cast{
		`"tree" needs the sprite tree,`:                    {Buildings: []Building{{"tree", 1, Plain}}},
		`"flag" needs the sprite icon_flag,`:               {Buildings: []Building{{"flag", 1, Plain}}},
		`"bed" needs the sprite icon_bed,`:                 {Buildings: []Building{{"bed", 1, Paving}}},
		`"well_lit" needs the sprite well_lit,`:            {Buildings: []Building{{"well_lit", 1, Field}}},
		`"mill_lit" needs the sprite mill_lit,`:            {Buildings: []Building{{"mill_lit", 1, Paving}}},
		`"residential_7" needs the sprite residential_7,`:  {Buildings: []Building{{"residential_7", 3, Plain}}},
		`"elder_5" needs the sprite elder_5,`:              {Buildings: []Building{{"elder_5", 1, Plain}}},
		`"villa" needs the sprite villa_2,`:                {Buildings: []Building{{"villa_2", 2, Plain}, {"villa", 3, Lot}}},
		`"hall" needs the sprite hall_roof,`:               {Buildings: []Building{{"hall_roof", 2, Plain}, {"hall", 3, Room}}},
		`building "good_salt" needs the sprite good_salt,`: {Goods: []string{"salt"}, Buildings: []Building{{"good_salt", 2, Plain}}},
	} {
		if got := adding(t, more, files{}); len(got) != 1 || !strings.Contains(got[0].Error(), want) {
			t.Errorf("found %q, want %s", got, want)
		}
	}
}

func TestANameThatOnlyEndsLikeAnOverlayOrALookIsFree(t *testing.T) {
	more := Cast{Goods: []string{"smoke"}, Buildings: []Building{{"mill_2", 2, Plain}, {"candle_lit", 1, Plain}}}
	art := files{"sprites/good_smoke.png": blank(16, 16), "sprites/mill_2.png": blank(32, 32), "sprites/candle_lit.png": blank(16, 16)}
	if got := adding(t, more, art); got != nil {
		t.Errorf("found %q", got)
	}
}
