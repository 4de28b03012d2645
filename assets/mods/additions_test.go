package mods

import (
	"slices"
	"strings"
	"testing"

	"hearthgrid/assets"
)

// overLaterArt stacks a mod that adds a kiln and bricks on a game that has since gained art for both.
func overLaterArt(t *testing.T, judge Judge, mod files) (*Stack, sheetSet) {
	t.Helper()
	s, err := newStacker(judge)
	check(t, err)
	for name, like := range map[string]string{"kiln": "mill", "kiln_lit": "well", "good_brick": "good_food", "carried_brick": "carried_food"} {
		s.builtin[name] = s.builtin[like]
	}
	mod["rules.toml"] = ""
	stack := s.stack(readAll(mod.folder(t), files{"mod.toml": ""}.folder(t)))
	for _, r := range stack.Reports {
		if len(r.Findings) > 0 {
			t.Errorf("found %q", r.Findings)
		}
	}
	return stack, s.builtin
}

func TestArtThatTheGameGainsLaterGivesWayToAMods(t *testing.T) {
	stack, _ := overLaterArt(t, judge, files{"sprites/kiln.png": strip(32, 7), "sprites/good_brick.png": strip(16, 9)})
	if kiln := stack.Sheets["kiln"]; told(kiln) != "7" || kiln.Frames[0].Dx() != 32 {
		t.Errorf("the kiln is %s", told(kiln))
	}
	for _, name := range []string{"kiln_lit", "carried_brick"} {
		if stack.Sheets[name].Image != nil {
			t.Errorf("the built-in %s would go with the mod's picture", name)
		}
	}
}

func TestAnUndrawnAdditionBorrowsTheBuiltInArtOfItsName(t *testing.T) {
	stack, builtin := overLaterArt(t, judge, files{})
	for _, name := range []string{"kiln", "kiln_lit", "good_brick", "carried_brick"} {
		if stack.Sheets[name].Image != builtin[name].Image {
			t.Errorf("%s is not the built-in one", name)
		}
	}
}

func TestARenamedBuildingIsNotedAndMayBeDrawn(t *testing.T) {
	renaming := func(rules []RuleFile) (Cast, error) {
		if len(rules) == 0 {
			return Cast{Buildings: []Building{{"kiln", 3, Workshop}}}, nil
		}
		return Cast{Buildings: []Building{{"full_kiln", 3, Workshop}, {"kiln", 2, Plain}}}, nil
	}
	stack, _ := overLaterArt(t, renaming, files{"sprites/kiln.png": strip(32, 7), "sprites/full_kiln.png": strip(48, 9)})
	if notes := stack.Reports[0].Notes; len(notes) != 1 || !strings.Contains(notes[0], `a building "kiln" too, which becomes "full_kiln"`) {
		t.Errorf("noted %q", notes)
	}
	if mine, theirs := told(stack.Sheets["kiln"]), told(stack.Sheets["full_kiln"]); mine != "7" || theirs != "9" {
		t.Errorf("the kilns are %s and %s", mine, theirs)
	}
}

func TestEveryReservedSpriteIsBuiltIn(t *testing.T) {
	builtin, err := assets.Sprites()
	check(t, err)
	if missing := slices.DeleteFunc(slices.Clone(reservedSprites()), func(name string) bool { return builtin[name].Image != nil }); len(missing) > 0 {
		t.Errorf("there is no %q", missing)
	}
}
