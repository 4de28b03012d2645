package mods

import (
	"errors"
	"fmt"
	"testing"
)

func TestABuildingThatIsNotSquareHasSheetsForEitherWayThatItFaces(t *testing.T) {
	oblongs := func(rules []RuleFile) (cast Cast, err error) {
		if len(rules) > 0 {
			cast.Buildings = []Building{{"ropewalk", 5, Workshop}, {"strip", 4, Field}, {"hall", 5, Room}}
			cast.Depths = map[string]int{"ropewalk": 2, "strip": 1, "hall": 3}
		}
		return cast, nil
	}
	mod := files{
		"rules.toml": "#", "sprites/ropewalk.png": blank(3*80, 40), "sprites/ropewalk-turned.png": blank(32, 88),
		"sprites/strip.png": blank(2*64, 16), "sprites/hall.png": blank(48, 16), "sprites/hall-turned_roof.png": blank(48, 80),
	}.folder(t)
	stack, err := Load(LoadOptions{Paths: []string{mod}, Judge: oblongs})
	check(t, err)
	check(t, errors.Join(stack.Reports[0].Findings...))
	for name, want := range map[string]string{
		"ropewalk": "3 of (80,40) on 80 32", "ropewalk-turned": "1 of (32,88) on 32 80", "strip": "2 of (64,16) on 0 0",
		"hall": "1 of (48,16) on 0 0", "hall-turned_roof": "4 of (48,80) on 48 80",
	} {
		sheet := stack.Sheets[name]
		if got := fmt.Sprint(len(sheet.Frames), " of ", sheet.Frames[0].Size(), " on ", sheet.Footprint, sheet.Depth); got != want {
			t.Errorf("%s has %s, want %s", name, got, want)
		}
	}
}

func TestAMistakeInTheRulesIsNoFindingInTheTurnedSheets(t *testing.T) {
	_, _, findings, _ := loadNamed(t, files{
		"mod/rules.toml": "name = 'hall' # wrong", "mod/sprites/hall-turned.png": blank(16, 48), "mod/sprites/hall-turned_roof_lit.png": blank(48, 80),
	}, "mod")
	says(t, findings, "rules.toml: wrong")
}
