package mods

import (
	"fmt"
	"go/build"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

func TestFramesTagsAndDurationsGetTheirMeanings(t *testing.T) {
	for name, c := range map[string]struct{ sprite, png, json, want string }{
		"a strip":               {"mill", strip(48, 1, 2, 3), "", "1 2 3"},
		"a field of any length": {"farm", strip(64, 1, 2), "", "1 2"},
		"one frame for all":     {"door", strip(16, 7), "", "7 7"},
		"a new look's lights":   {"residential_2_lit", strip(48, 7), "", "7 7 7 7 7 7 7 7"},
		"a lot of three levels": {"residential", strip(48, 1, 2, 3, 4, 5, 6, 7, 8), "", "1 2 3 4 5 6 7 8"},
		"a lot of five levels":  {"residential", strip(48, 1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4), "", "1 2 3 4 5 6 7 8 1 2 3 4"},
		"a building's lights":   {"well_lit", strip(16, 7), "", "7"},
		"a new building":        {"kiln", strip(32, 1, 2, 3), export(32, 3, ""), "1 2 3 | 1-2: 2/20 3/30"},
		"two frames move":       {"kiln", strip(32, 1, 2), export(32, 2, ""), "1 1 | 1-1: 1/10 2/20"},
		"a still that moves":    {"well", strip(16, 1, 2), export(16, 2, ""), "1 | 0-0: 1/10 2/20"},
		"tags": {"kiln", strip(32, 1, 2, 3, 4, 5), export(32, 5, tags("Work 0 2 pingpong", "idle 3 4 reverse")),
			"5 1 2 3 2 | 0-0: 5/50 4/40 | 1-4: 1/10 2/20 3/30 2/20"},
		"a tag of any name": {"well", strip(16, 1, 2, 3), export(16, 3, tags("Loop 0 2 pingpong_reverse")), "3 | 0-0: 3/30 2/20 1/10 2/20"},
		"a tag too long":    {"well", strip(16, 1, 2, 3), export(16, 3, tags("idle 1 9 forward")), "2 | 0-0: 2/20 3/30"},
		"a hash keeps its order": {"door", strip(16, 1, 2),
			`{"frames":{"z":{"frame":{"x":16,"y":0,"w":16,"h":16}},"a":{"frame":{"x":0,"y":0,"w":16,"h":16}}}}`, "2 1"},
	} {
		mod := files{"rules.toml": "", "sprites/" + c.sprite + ".png": c.png}
		if c.json != "" {
			mod["sprites/"+c.sprite+".json"] = c.json
		}
		if got := told(sound(t, mod.folder(t)).Sheets[c.sprite]); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestATagReplacesOnlyItsOwnAnimationOfAPerson(t *testing.T) {
	tagged := func(tag string, shades ...uint8) string {
		return files{"sprites/person_0.png": strip(16, shades...), "sprites/person_0.json": export(16, len(shades), tags(tag))}.folder(t)
	}
	plain := files{"sprites/person_0.png": strip(16, 9)}.folder(t)
	got := told(sound(t, plain, tagged("WalkLeft 0 2 forward", 1, 2, 3), tagged("sleep 0 1 forward", 4, 5)).Sheets["person_0"])
	if want := "9 9 9 9 9 9 1 2 9 9 9 9 9 9 9 9 9 9 9 9 4 | 6-7: 1/10 2/20 3/30 | 20-20: 4/10 5/20"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSlicesCutSpritesFromAnAtlas(t *testing.T) {
	key := func(frame, x, w int) string {
		return fmt.Sprintf(`{"frame":%d,"bounds":{"x":%d,"y":0,"w":%d,"h":16}}`, frame, x, w)
	}
	sheets := sound(t, files{
		"sprites/atlas.png": strip(16, 1, 2, 3, 4, 5, 6),
		"sprites/atlas.json": `{"frames":[{"frame":{"x":0,"y":0,"w":48,"h":16}},{"frame":{"x":48,"y":0,"w":48,"h":16},"duration":7}],"meta":{"slices":[
			{"name":"Door","keys":[` + key(0, 16, 32) + `]},{"name":"well","keys":[` + key(0, 0, 16) + "," + key(1, 32, 16) + `]}]}}`,
	}.folder(t)).Sheets
	if door, well := told(sheets["door"]), told(sheets["well"]); door != "2 3" || well != "1 | 0-0: 1/100 6/7" {
		t.Errorf("the door is %s and the well %s", door, well)
	}
}

func TestATrimmedFrameGoesBackInItsPlace(t *testing.T) {
	well := sound(t, files{"sprites/well.png": strip(2, 1, 200), "sprites/well.json": `{"frames":[{"frame":{"x":2,"y":0,"w":2,"h":1},
		"trimmed":true,"spriteSourceSize":{"x":5,"y":3,"w":2,"h":1},"sourceSize":{"w":16,"h":16}}]}`}.folder(t)).Sheets["well"]
	want := slices.Repeat([]color.Color{color.RGBA{}}, 16*16)
	want[3*16+5], want[3*16+6] = color.RGBA{200, 200, 200, 255}, color.RGBA{200, 200, 200, 255}
	if got := pixels(well, well.Frames[0]); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestEveryKindOfPNGGivesTheSamePicture(t *testing.T) {
	area := image.Rect(0, 0, 16, 16)
	opaque := color.Palette{color.NRGBA{0x11, 0x11, 0x11, 0xff}, color.NRGBA{0xcc, 0xcc, 0xcc, 0xff}}
	sheer := color.Palette{color.NRGBA{}, color.NRGBA{0xc0, 0x33, 0x11, 0x80}, color.NRGBA{1, 2, 3, 0xff}}
	for _, c := range []struct {
		palette  color.Palette
		pictures []draw.Image
	}{
		{opaque, []draw.Image{image.NewPaletted(area, opaque), image.NewGray(area), image.NewGray16(area), image.NewRGBA(area), image.NewRGBA64(area)}},
		{sheer, []draw.Image{image.NewPaletted(area, sheer), image.NewNRGBA(area), image.NewNRGBA64(area)}},
	} {
		for _, picture := range c.pictures {
			var want []color.Color
			for i := range 16 * 16 {
				colour := c.palette[i%len(c.palette)]
				picture.Set(i%16, i/16, colour)
				want = append(want, color.RGBAModel.Convert(colour))
			}
			if well := sound(t, files{"Sprites/Well.PNG": encode(picture)}.folder(t)).Sheets["well"]; !slices.Equal(pixels(well, well.Frames[0]), want) {
				t.Errorf("%T differs", picture)
			}
		}
	}
}

// Go's copy of PngSuite has what its encoder cannot write: interlacing, colour keys
// and every depth.
func TestPngSuiteComesThroughUnchanged(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(build.Default.GOROOT, "src/image/png/testdata/pngsuite/*.png"))
	if len(paths) == 0 {
		t.Skip("this Go has no test data")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		check(t, err)
		want, err := png.Decode(strings.NewReader(string(data)))
		check(t, err)
		well := sound(t, files{"sprites/well.png": string(data), "sprites/well.json": `{"frames":[{"frame":{"x":3,"y":5,"w":16,"h":16}}]}`}.folder(t)).Sheets["well"]
		for i, got := range pixels(well, well.Frames[0]) {
			if got != color.RGBAModel.Convert(want.At(3+i%16, 5+i/16)) {
				t.Fatalf("%s differs at pixel %d", path, i)
			}
		}
	}
}

func TestRealAsepriteExportsPlay(t *testing.T) {
	for _, c := range []struct {
		png, json, sprite string
		steps             int
	}{
		{"excaliburjs_excalibur-aseprite/beetle.png", "beetle.json", "power_plant", 4},
		{"ggez_aseprite/boonga.png", "boonga.json", "well", 2},
		{"josh-perry_peachy/sound.png", "sound.json", "mill", 30},
		{"kayahr_aseprite/kayahr.png", "kayahr.aseprite.json", "kiln", 0},
	} {
		path := filepath.Join("../../../shared/aseprite", c.png)
		picture, err := os.ReadFile(path)
		if err != nil {
			t.Skip("there are no real exports beside the repository")
		}
		text, err := os.ReadFile(filepath.Join(filepath.Dir(path), c.json))
		check(t, err)
		stack := sound(t, files{"rules.toml": "", "sprites/" + c.sprite + ".png": string(picture), "sprites/" + c.sprite + ".json": string(text)}.folder(t))
		steps := 0
		for _, a := range stack.Sheets[c.sprite].Animations {
			steps += len(a.Steps)
		}
		if steps != c.steps || stack.Reports[0].Sprites != 1 {
			t.Errorf("%s has %d steps, want %d", c.json, steps, c.steps)
		}
	}
}

func TestAZipFromWindowsOrAMacReadsLikeACleanFolder(t *testing.T) {
	wide := func(text string) string {
		encoded := []byte{0xff, 0xfe}
		for _, unit := range utf16.Encode([]rune(text)) {
			encoded = append(encoded, byte(unit), byte(unit>>8))
		}
		return string(encoded)
	}
	stack := sound(t, files{
		"My Mod/Mod.toml": "\ufeffname = 'Café'\r\nversion = 2\r\n", `My Mod\sprites\WELL.PNG`: strip(16, 1, 2),
		"My Mod/sprites/well.json": wide(export(16, 2, "\r\n")), "My Mod/sprites/._well.png": "x", "My Mod/sprites/Thumbs.db": "x",
		"My Mod/sprites/well.png~": "x", "My Mod/sprites/well.aseprite~": "x", "__MACOSX/My Mod/._mod.toml": "x", ".DS_Store": "x", "README.txt": "x",
	}.zip(t))
	if r, well := stack.Reports[0], told(stack.Sheets["well"]); r.Name != "Café" || r.Version != "2" || r.Notes != nil || well != "1 | 0-0: 1/10 2/20" {
		t.Errorf("got %+v, with the well %s", r, well)
	}
}

func TestLaterModsWinOnlyWhatTheyName(t *testing.T) {
	sheets := sound(t, files{"sprites/well.png": strip(16, 1), "sprites/farm.png": strip(64, 1)}.folder(t), files{"sprites/well.png": strip(16, 2)}.zip(t)).Sheets
	if well, farm := told(sheets["well"]), told(sheets["farm"]); well != "2" || farm != "1" || sheets["mill"].Image == nil {
		t.Errorf("the well is %s and the farm %s", well, farm)
	}
}

func TestANewModLooksJustLikeTheGameAndOverwritesNothing(t *testing.T) {
	folder := files{"notes.txt": "mine"}.folder(t)
	count, err := Init(InitOptions{Folder: folder, Judge: judge})
	check(t, err)
	builtin, stack := sound(t).Sheets, sound(t, folder)
	if r := stack.Reports[0]; count != len(builtin) || r.Sprites != count || len(stack.Sheets["person_0"].Animations) != 8 {
		t.Errorf("wrote %d of %d sheets, and read back %+v", count, len(builtin), r)
	}
	for name, want := range builtin {
		got := stack.Sheets[name]
		if !slices.EqualFunc(got.Frames, want.Frames, func(a, b image.Rectangle) bool { return slices.Equal(pixels(got, a), pixels(want, b)) }) {
			t.Errorf("%s differs", name)
		}
	}

	used := files{"sprites/Well.png": "mine"}.folder(t)
	if _, err := Init(InitOptions{Folder: used, Judge: judge}); err == nil || !strings.Contains(err.Error(), "Well.png is there already") {
		t.Errorf("got %v", err)
	}
	if left, _ := filepath.Glob(filepath.Join(used, "*", "*")); len(left) != 1 {
		t.Errorf("it left %v", left)
	}
}
