package assets

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"strings"
	"testing"

	"hearthgrid/assets/internal/grid"
)

func builtIn(t *testing.T) map[string]Sheet {
	t.Helper()
	sheets, err := Sprites()
	if err != nil {
		t.Fatal(err)
	}
	return sheets
}

func findPixel(bounds image.Rectangle, match func(x, y int) bool) (image.Point, bool) {
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if match(x, y) {
				return image.Pt(x, y), true
			}
		}
	}
	return image.Point{}, false
}

func TestSpritesAgreeWithTheirGrids(t *testing.T) {
	sheets := builtIn(t)
	strips, err := grid.Load(os.DirFS("art"))
	if err != nil {
		t.Fatal(err)
	}
	for name := range sheets {
		if strips[name] == nil {
			t.Errorf("sprites/%s.png has no source; delete it or draw art/%[1]s.txt", name)
		}
	}
	for name, strip := range strips {
		got := sheets[name].Image
		if got == nil || got.Bounds() != strip.Bounds() || sheets[name].Frames[0].Dx() != strip.Width {
			t.Errorf("sprites/%s.png is missing or of the wrong size; run go generate ./assets", name)
			continue
		}
		differs := func(x, y int) bool { return color.NRGBAModel.Convert(got.At(x, y)) != strip.At(x, y) }
		if at, found := findPixel(strip.Bounds(), differs); found {
			t.Errorf("sprites/%s.png differs from its grid at %v; run go generate ./assets", name, at)
		}
	}
}

var grounds = strings.Fields(`grass_shaded grass_lush grass grass_sunny grass_dry scree soil_rich soil_poor
	shore shore_wet water_foam water_shallow water water_deep`)

// The window picks frames by number, so these shapes are a contract.
func TestSheetsHaveTheFramesThatTheWindowDraws(t *testing.T) {
	sheets := builtIn(t)
	checkTall := func(side, height, frames int, names ...string) {
		for _, name := range names {
			got := sheets[name].Frames
			if len(got) != frames || got[frames-1] != image.Rect((frames-1)*side, 0, frames*side, height) {
				t.Errorf("%s has frames %v, want %d of %d×%d", name, got, frames, side, height)
			}
		}
	}
	check := func(side, frames int, names ...string) { checkTall(side, side, frames, names...) }
	checkTall(96, 144, 5, "monument")
	checkTall(96, 144, 3, "power_station")
	check(16, 1, "well", "site_stake", "mark_hungry", "app_icon", "icon_flag")
	check(16, 2, "door", "room_floor", "mark_sleep")
	check(16, 3, "stump", "site", "site_scaffold")
	check(16, 4, "shore_corner", "floor", "cart")
	check(16, 4, grounds...)
	check(16, 16, "site_plot", "site_footing", "floor_verge", "wall", "room_wall", "road", "power_line", "bridge", "avenue", "ruin")
	check(16, 21, "elder_0", "elder_1", "child_0", "child_1")
	check(32, 1, "home")
	check(32, 8, "wagon")
	check(32, 12, "caravan")
	check(64, 1, "warehouse", "depot")
	check(96, 4, "warehouse_roof")
	check(48, 1, "tavern", "icon_road", "icon_power_line", "icon_district")
	check(48, 3, "woodcutter", "quarry", "sawmill", "toolmaker", "bakery", "fishery", "salvage_yard", "mine")
	check(48, 4, "mill", "park")
	check(48, 8, "industrial")
	for lot := range strings.FieldsSeq("residential residential_2 residential_3 commercial commercial_2") {
		check(48, 12, lot, lot+"_lit")
	}
	check(64, 1, "storage", "granary")
	check(64, 3, "power_plant", "waterworks")
	check(64, 4, "home_roof", "home_roof_2", "home_roof_3", "farm", "wheat_field")
	check(80, 4, "tavern_roof")
	check(96, 4, "farmland", "granary_roof")
	for i := range 8 {
		check(16, 21, fmt.Sprint("person_", i))
	}
	for good := range strings.FieldsSeq("food wood stone planks tools grain flour bread fish coal ale wares") {
		check(16, 4, "good_"+good)
		check(16, 1, "carried_"+good)
	}
	for icon := range strings.FieldsSeq("people bed sun moon hunger thirst sleep fun warning paused enough demolish skull hammer power no_power no_road jobs happiness appeal money rank trade skill family goal") {
		check(16, 1, "icon_"+icon)
	}
}

// Nothing is drawn under the ground, and a roof must hide the people on the floor below it.
func TestGroundAndRoofsAreOpaque(t *testing.T) {
	sheets := builtIn(t)
	check := func(margin int, names ...string) {
		for _, name := range names {
			seeThrough := func(x, y int) bool {
				_, _, _, alpha := sheets[name].Image.At(x, y).RGBA()
				return alpha != 0xffff
			}
			for _, frame := range sheets[name].Frames {
				if at, found := findPixel(frame.Inset(margin), seeThrough); found {
					t.Errorf("%s is see-through at %v", name, at)
				}
			}
		}
	}
	check(0, grounds...)
	check(0, "floor", "room_floor")
	check(16, "home_roof", "home_roof_2", "home_roof_3", "tavern_roof", "granary_roof", "warehouse_roof", "home_roof-designs", "tavern_roof-designs", "granary_roof-designs")
}

func TestAStripMustHoldWholeFrames(t *testing.T) {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, image.NewNRGBA(image.Rect(0, 0, 17, 16))); err != nil {
		t.Fatal(err)
	}
	const want = "17×16 is not a whole number of 16×16 frames"
	if _, err := decodeSheet(encoded.Bytes(), 0); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
