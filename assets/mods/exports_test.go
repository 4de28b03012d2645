package mods

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"testing"
)

// speckled returns an opaque picture in which no two pixels near each other are alike.
func speckled(width, height int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.SetRGBA(x, y, color.RGBA{uint8(x), uint8(y), 9, 0xff})
		}
	}
	return picture
}

// onClear returns a clear picture with another drawn on it at a point.
func onClear(width, height int, at image.Point, picture image.Image) *image.RGBA {
	whole := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(whole, picture.Bounds().Add(at), picture, image.Point{}, draw.Src)
	return whole
}

func enlargedBy(factor int, picture image.Image) *image.NRGBA {
	large := image.NewNRGBA(times(picture.Bounds(), factor))
	for y := range large.Rect.Dy() {
		for x := range large.Rect.Dx() {
			large.Set(x, y, picture.At(x/factor, y/factor))
		}
	}
	return large
}

func TestEveryWayOfPackingAFrameGivesTheSamePicture(t *testing.T) {
	drawn := speckled(12, 10)
	want := onClear(16, 16, image.Pt(1, 4), drawn)
	clockwise := image.NewRGBA(image.Rect(0, 0, 10, 12))
	for y := range 10 {
		for x := range 12 {
			clockwise.Set(9-y, x, drawn.At(x, y))
		}
	}
	const whole, trimmed = `"spriteSourceSize":{"x":0,"y":0,"w":16,"h":16}`, `"trimmed":true,"spriteSourceSize":{"x":1,"y":4,"w":12,"h":10}`
	for name, c := range map[string]struct {
		picture     image.Image
		frame, meta string
	}{
		"inner padding":           {onClear(18, 18, image.Pt(1, 1), want), `{"x":0,"y":0,"w":18,"h":18},` + whole, `"size":{"w":18,"h":18}`},
		"inner padding, trimmed":  {onClear(20, 20, image.Pt(5, 3), drawn), `{"x":2,"y":0,"w":18,"h":16},` + trimmed, ""},
		"decimals":                {want, `{"x":0.0,"y":-0.0,"w":16.00,"h":1.6e1},"duration":83.3,"filename":"a \" 1.0"`, `"size":{"w":16.0,"h":16.0}`},
		"rotated":                 {onClear(20, 20, image.Pt(3, 2), clockwise), `{"x":3,"y":2,"w":12,"h":10},"rotated":true,"pivot":{"x":0.5,"y":0.5},` + trimmed, ""},
		"rotated, as in the file": {clockwise, `{"x":0,"y":0,"w":10,"h":12},"rotated":true,` + trimmed, ""},
		"a padded sheet":          {onClear(32, 32, image.Point{}, want), `{"x":0,"y":0,"w":16,"h":16}`, `"size":{"w":16,"h":16}`},
		"an enlarged sheet":       {enlargedBy(3, drawn), `{"x":0,"y":0,"w":12,"h":10},` + trimmed, `"size":{"w":12,"h":10}`},
	} {
		json := fmt.Sprintf(`{"frames":[{"frame":%s,"sourceSize":{"w":16,"h":16}}],"meta":{%s}}`, c.frame, c.meta)
		well := sound(t, files{"sprites/well.png": encode(c.picture), "sprites/well.json": json}.folder(t)).Sheets["well"]
		if well.Frames[0] != want.Rect || !samePixels(well.Image, well.Frames[0], want, image.Point{}) {
			t.Errorf("%s gives another picture", name)
		}
	}
}

// sized returns the JSON of frames of some sizes, all at the sheet's corner.
func sized(sizes ...image.Point) string {
	var frames []string
	for _, size := range sizes {
		frames = append(frames, fmt.Sprintf(`{"frame":{"x":0,"y":0,"w":%d,"h":%d}}`, size.X, size.Y))
	}
	return `{"frames":[` + strings.Join(frames, ",") + `]}`
}

func TestABuildingTakesFramesOfAnySize(t *testing.T) {
	house := onClear(96, 96, image.Pt(8, 20), speckled(60, 76))
	towers := onClear(96, 96, image.Pt(4, 0), speckled(40, 96))
	draw.Draw(towers, image.Rect(52, 20, 92, 96), speckled(40, 76), image.Point{}, draw.Src)
	for _, c := range []struct{ sprite, png, json, want string }{
		{"kiln", blank(30, 30), "", "1 of 30×30 at 1"},
		{"kiln", blank(40, 40), "", "1 of 40×40 at 1"},
		{"kiln", blank(120, 40), "", "3 of 40×40 at 1"},
		{"kiln", blank(80, 110), "", "1 of 40×55 at 2"},
		{"kiln", blank(80, 40), export(40, 2, ""), "2 of 40×40 at 1"},
		{"kiln", blank(46, 30), sized(image.Pt(46, 30)), "1 of 46×30 at 1"},
		{"well", blank(60, 30), export(30, 2, ""), "1 of 15×15 at 2"},
		{"well", blank(80, 110), sized(image.Pt(80, 110)), "1 of 16×22 at 5"},
		{"mill", blank(80, 110), sized(image.Pt(30, 30), image.Pt(80, 110), image.Pt(40, 40)), "3 of 40×55 at 2"},
		{"power_plant", blank(80, 110), "", "1 of 80×110 at 1"},
		{"farm", blank(80, 40), export(40, 2, ""), "2 of 64×64 at 1"},
		{"farm", blank(512, 128), "", "4 of 64×64 at 2"},
		{"power_plant", blank(384, 128), "", "3 of 64×64 at 2"},
		{"mill", encode(house), "", "1 of 48×48 at 2"},
		{"mill", encode(towers), "", "2 of 48×96 at 1"},
		{"residential", blank(12*96, 200), "", "12 of 48×100 at 2"},
		{"residential", blank(8*144, 144), "", "8 of 48×48 at 3"},
	} {
		mod := files{"rules.toml": "", "sprites/" + c.sprite + ".png": c.png}
		if c.json != "" {
			mod["sprites/"+c.sprite+".json"] = c.json
		}
		sheet, multiple := sound(t, mod.folder(t)).Sheets[c.sprite], 1
		if sheet.Detail != nil {
			multiple = sheet.Detail.Bounds().Dx() / sheet.Image.Bounds().Dx()
		}
		if got := fmt.Sprint(len(sheet.Frames), " of ", formatSize(sheet.Frames[0].Size()), " at ", multiple); got != c.want {
			t.Errorf("%s has %s, want %s", c.sprite, got, c.want)
		}
	}
}

func TestFramesOfMixedSizesStandOnOneSpot(t *testing.T) {
	picture := speckled(40, 50)
	kiln := sound(t, files{"rules.toml": "", "sprites/kiln.png": encode(picture), "sprites/kiln.json": sized(image.Pt(30, 30), image.Pt(40, 50), image.Pt(20, 40))}.folder(t)).Sheets["kiln"]
	for i, want := range []*image.RGBA{onClear(40, 50, image.Pt(5, 20), speckled(30, 30)), picture, onClear(40, 50, image.Pt(10, 10), speckled(20, 40))} {
		if kiln.Frames[i].Size() != want.Rect.Size() || !samePixels(kiln.Image, kiln.Frames[i], want, image.Point{}) {
			t.Errorf("frame %d is out of place", i)
		}
	}
}

func TestACroppedOrStretchedSheetIsStillNamed(t *testing.T) {
	for want, mod := range map[string]files{
		"mill.png: wrong size: 143×48":                           {"sprites/mill.png": blank(143, 48)},
		"mill.png: wrong size: 280×96":                           {"sprites/mill.png": blank(280, 96)},
		"well.png: wrong size: 48×16":                            {"sprites/well.png": blank(48, 16)},
		"well.png: wrong size: 400×400":                          {"sprites/well.png": blank(400, 400)},
		"farm.png: wrong size: 63×64":                            {"sprites/farm.png": blank(63, 64)},
		"grass.png: wrong size: 96×24":                           {"sprites/grass.png": blank(96, 24)},
		"well.png: wrong size: 30×16, where well.json expects":   {"sprites/well.png": blank(30, 16), "sprites/well.json": export(16, 1, `"size":{"w":32,"h":16}`)},
		"door.json: wrong size: frame 1 is 32×32; expected 16×1": {"sprites/door.png": blank(32, 32), "sprites/door.json": sized(image.Pt(16, 16), image.Pt(32, 32))},
		"x must be a whole number":                               {"sprites/well.png": blank(32, 16), "sprites/well.json": `{"frames":[{"frame":{"x":0.5,"w":16,"h":16}}]}`},
		"7 frames, when each tag counts as one; expected 8":      {"sprites/residential.png": blank(9*48, 48), "sprites/residential.json": export(48, 9, tags("flag 2 4 forward"))},
	} {
		finds(t, mod.folder(t), want)
	}
}

func TestEachSortOfBuiltInSheetCanBeDrawnTwiceAsLarge(t *testing.T) {
	builtin, pack := sound(t).Sheets, files{}
	names := strings.Fields("grass road tree person_0 outfit-smith good_food icon_bed well farm mill power_plant power_plant_lit power_station home_roof home_roof_smoke residential-level2_lit")
	for _, name := range names {
		pack["sprites/"+name+".png"] = encode(enlargedBy(2, builtin[name].Image))
	}
	sheets := sound(t, pack.folder(t)).Sheets
	for _, name := range names {
		got, want := sheets[name], builtin[name]
		same := func(a, b image.Rectangle) bool {
			return a.Size() == b.Size() && samePixels(got.Image, a, want.Image, b.Min)
		}
		if got.Detail == nil || !slices.EqualFunc(got.Frames, want.Frames, same) {
			t.Errorf("%s has the frames %v, and detail: %t", name, got.Frames, got.Detail != nil)
		}
	}
}

func TestTagsAnimateFramesThatArePickedByNumber(t *testing.T) {
	const loop = "1/10 2/20"
	evenly := strings.NewReplacer(":10}", ":50}", ":20}", ":50}", ":30}", ":50}", ":40}", ":50}").Replace
	for name, c := range map[string]struct{ sprite, png, json, want string }{
		"water":             {"water", strip(16, 1, 2), export(16, 2, tags("Waves 0 1 forward")), "1 1 1 1 | 0-0: " + loop + " | 1-1: " + loop + " | 2-2: " + loop + " | 3-3: " + loop},
		"timed water":       {"water", strip(16, 1, 2), export(16, 2, ""), "1 1 1 1 | 0-0: " + loop + " | 1-1: " + loop + " | 2-2: " + loop + " | 3-3: " + loop},
		"variants of grass": {"grass", strip(16, 1, 2, 3, 4), evenly(export(16, 4, "")), "1 2 3 4"},
		"a ripe field":      {"farm", strip(64, 1, 2, 3, 4, 5), export(64, 5, tags("ripe 2 4 pingpong")), "1 2 3 | 2-2: 3/30 4/40 5/50 4/40"},
		"a field's title":   {"farm", strip(64, 1, 2, 3), export(64, 3, tags("Growth 0 2 forward")), "1 2 3"},
		"a roof in order":   {"home_roof", strip(64, 1, 2, 3, 4, 5), export(64, 5, tags("flag 1 2 reverse")), "1 3 4 5 | 1-1: 3/30 2/20"},
		"a roof by name": {"home_roof", strip(64, 1, 2, 3, 4, 5), export(64, 5, tags("Up 0 1 forward", "east 2 2 forward", "west 3 3 forward", "south 4 4 forward")),
			"5 4 1 3 | 2-2: " + loop},
		"a lot's titles": {"residential", strip(48, 1, 2, 3, 4, 5, 6, 7, 8), export(48, 8, tags("homes 2 4 forward")), "1 2 3 4 5 6 7 8"},
		"a door's title": {"door", strip(16, 1, 2), export(16, 2, tags("door 0 1 forward")), "1 2"},
		"an idle door":   {"door", strip(16, 1, 2), export(16, 2, tags("idle 0 1 forward")), "1 1 | 0-0: " + loop + " | 1-1: " + loop},
	} {
		if got := told(sound(t, files{"sprites/" + c.sprite + ".png": c.png, "sprites/" + c.sprite + ".json": c.json}.folder(t)).Sheets[c.sprite]); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestATagReplacesOnlyItsOwnLevelOfALot(t *testing.T) {
	plain := files{"sprites/residential.png": strip(48, 1, 2, 3, 4, 5, 6, 7, 8)}.folder(t)
	tower := files{"sprites/residential.png": strip(96, 20, 21), "sprites/residential.json": export(96, 2, tags("Level_5 0 1 forward"))}.folder(t)
	lot := sound(t, plain, tower).Sheets["residential"]
	if got, want := told(lot), "1 2 3 4 5 6 7 8 5 20 8 8 | 9-9: 20/10 21/20"; got != want || lot.Detail == nil {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOnlyChangedArtHasASource(t *testing.T) {
	sheets := sound(t, files{"sprites/door.png": encode(sound(t).Sheets["door"].Image), "sprites/well.png": strip(16, 1)}.folder(t)).Sheets
	if door, well := sheets["door"].Source, sheets["well"].Source; door != "" || !strings.HasSuffix(well, "well.png") {
		t.Errorf("the door is from %q and the well from %q", door, well)
	}
}
