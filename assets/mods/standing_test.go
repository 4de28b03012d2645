package mods

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"testing"
)

func pivoted(width, height, x, y int) string {
	return fmt.Sprintf(`{"frames":[{"frame":{"x":0,"y":0,"w":%d,"h":%d}}],"meta":{"slices":[
		{"name":"foot","keys":[{"frame":0,"bounds":{"x":1,"y":2,"w":4,"h":4},"pivot":{"x":%d,"y":%d}}]}]}}`, width, height, x-1, y-2)
}

func TestABuildingMayBeTallerOrSmallerThanItsFootprint(t *testing.T) {
	sheets := sound(t, files{
		"sprites/mill.png": blank(3*48, 100), "sprites/power_plant.png": blank(20, 30),
		"sprites/well.png": blank(12, 40), "sprites/well.json": pivoted(12, 40, 4, 37),
	}.folder(t)).Sheets
	for name, want := range map[string]string{
		"mill": "3 of (48,100) on 48 by (0,0)", "power_plant": "1 of (20,30) on 64 by (0,0)", "well": "1 of (12,40) on 16 by (-2,-3)",
	} {
		sheet := sheets[name]
		if got := fmt.Sprint(len(sheet.Frames), " of ", sheet.Frames[0].Size(), " on ", sheet.Footprint, " by ", sheet.Pivot); got != want {
			t.Errorf("%s has %s, want %s", name, got, want)
		}
	}
	if sheets["power_plant_lit"].Image != nil {
		t.Error("the built-in lights would hang in the air round the smaller plant")
	}
}

func TestAPivotFarFromTheFootIsAFinding(t *testing.T) {
	mod := files{"sprites/well.png": blank(16, 40), "sprites/well.json": pivoted(16, 40, 8, 2)}.folder(t)
	stack, err := Load(LoadOptions{Paths: []string{mod}, Judge: judge})
	check(t, err)
	if got := errors.Join(stack.Reports[0].Findings...); got == nil || !strings.Contains(got.Error(), "its pivot at 8,2 puts it too far outside") {
		t.Errorf("got %v", got)
	}
}

func TestAReleasedSpriteOverridesItsThingsDesignsAndSeasons(t *testing.T) {
	builtin := sound(t).Sheets
	sheets := sound(t, files{
		"sprites/residential_2.png": strip(48, 1), "sprites/tree.png": strip(32, 1), "sprites/home_roof_lit.png": strip(64, 1),
		"sprites/residential-level5.png": blank(48, 90),
		"sprites/road.png":               encode(builtin["road"].Image), "sprites/residential-level2.png": encode(builtin["residential-level2"].Image),
	}.folder(t)).Sheets
	for name, kept := range map[string]bool{
		"residential-level1": false, "residential-level1_lit": false, "residential-level2": false, "tree_bare": false, "home_roof-designs": false,
		"residential": true, "residential_lit": true, "commercial-level1": true, "road-lamp": true,
	} {
		if builtin[name].Image == nil || (sheets[name].Image != nil) != kept {
			t.Errorf("%s should be kept: %t", name, kept)
		}
	}
	if own := sheets["residential-level5"]; own.Image == nil || own.Frames[0].Size() != image.Pt(48, 90) {
		t.Error("the mod's own design is gone")
	}
}
