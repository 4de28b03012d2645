package rules

import (
	"bytes"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hearthgrid/internal/ruleset"
)

// lanes adds a road, and a district that names it.
const lanes = `
people = { carry = 9, step = 7 }
[[building]]
name = "lane"
title = "Lane"
category = "Town"
shape = "tile"
ground = "road"
size = 1
labour = 30
[[building]]
name = "quarter"
title = "Quarter"
category = "Town"
shape = "district"
size = 1
road = "lane"
lots = ["residential", "residential"]
`

func shed(name string) Layer {
	return Layer{Name: "mod.toml", Text: fmt.Appendf(nil, "[[building]]\nname = %q\ntitle = 'Shed'\ncategory = 'Sheds'\nshape = 'solid'\nsize = 2\nlabour = 9\n", name)}
}

func sound(t *testing.T) func(*Rules, error) *Rules {
	return func(r *Rules, err error) *Rules {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return r
	}
}

func TestARulesetLiesUnderTheDifficultyAndTheMods(t *testing.T) {
	must := sound(t)
	r := must(must(NewRuleset("full", []byte(lanes))).Override("harsh.toml", []byte("people = { step = 5, handling = 3 }")))
	r = must(r.With([]Layer{{Name: "mod.toml", Text: []byte("people.handling = 2")}, shed("lane")}))
	if p := r.People; p.Carry != 9 || p.Step != 5 || p.Handling != 2 || r.RulesetName() != "full" {
		t.Errorf("under %s, people are %+v", r.RulesetName(), p)
	}
	if got, want := r.KindNames()[len(Builtin().Kinds):], []string{"full_lane", "quarter", "lane"}; !slices.Equal(got, want) {
		t.Errorf("added %v, want %v", got, want)
	}
}

func TestOnlyAWholeBuildingTakesTheNameOfARulesetsOwn(t *testing.T) {
	must := sound(t)
	base := must(NewRuleset("full", []byte(lanes)))
	before := base.Text()
	for _, c := range []struct {
		mods []Layer
		want []string // the names and titles after classic's
	}{
		{[]Layer{{Name: "mod.toml", Text: []byte("[[building]]\nname = 'lane'\ntitle = 'Alley'")}}, []string{"lane Alley", "quarter Quarter"}},
		{[]Layer{shed("well")}, []string{"lane Lane", "quarter Quarter"}},
		{[]Layer{shed("lane"), shed("lane")}, []string{"full_lane Lane (built-in)", "quarter Quarter", "lane Shed"}},
		{[]Layer{shed("full_lane"), shed("lane")}, []string{"full_full_lane Lane (built-in)", "quarter Quarter", "full_lane Shed", "lane Shed"}},
		{[]Layer{shed("lane"), shed("full_lane")}, []string{"full_full_lane Lane (built-in)", "quarter Quarter", "lane Shed", "full_lane Shed"}},
	} {
		var got []string
		added := must(base.With(c.mods)).Kinds[len(Builtin().Kinds):]
		for _, k := range added {
			got = append(got, k.Name+" "+k.Title)
		}
		if !slices.Equal(got, c.want) || added[1].RoadName != added[0].Name {
			t.Errorf("got %q with the quarter on %s, want %q", got, added[1].RoadName, c.want)
		}
	}
	if !bytes.Equal(base.Text(), before) || !slices.Equal(base.base.added, []string{"lane", "quarter"}) {
		t.Error("the mods changed the ruleset itself")
	}
}

// A new rule that names a building fails this until its field is tagged names:"building".
func TestAModMayUseAnyNameThatARulesetAdds(t *testing.T) {
	must := sound(t)
	bases := []*Rules{must(NewRuleset("full", []byte(lanes)))}
	for _, name := range ruleset.Names() {
		bases = append(bases, must(Ruleset(name)))
	}
	for _, base := range bases {
		for _, name := range base.base.added {
			r := must(base.With([]Layer{shed(name)}))
			// A ground is no building, and nor is an amenity.
			text := regexp.MustCompile(`(?m)^(ground = |offers = |\[\[amenity\]\]\nname = ).*`).ReplaceAll(r.Text(), nil)
			mentions := regexp.MustCompile(`'`+name+`'|\b`+name+` = `).FindAll(text, -1)
			// The mod's building is one mention. A good or a key may have the same name by chance.
			byChance := slices.Contains(r.GoodNames(), name) || regexp.MustCompile(`\b`+name+`\b`).Match(Builtin().Text())
			if len(mentions) != 1 && !byChance {
				t.Errorf("%s still refers to %s, which is now a mod's: %q", base.RulesetName(), name, mentions)
			}
		}
		for _, good := range base.Goods[len(Builtin().Goods):] {
			if good.Target == 0 {
				t.Errorf("%s has a target of 0, so a mod with a good of that name would never make it", good.Name)
			}
		}
	}
}

func TestReferencesFollowARenamedBuildingInTaggedFieldsOnly(t *testing.T) {
	type rank struct {
		Title   string         `toml:"title"`
		Unlocks []string       `toml:"unlocks" names:"building"`
		Wants   map[string]int `toml:"wants" names:"building"`
	}
	got := map[string]rank{"inn": {"inn", []string{"well", "inn"}, map[string]int{"inn": 2, "well": 1}}}
	renameReferences(reflect.ValueOf(got), false, "inn", "full_inn")
	want := map[string]rank{"inn": {"inn", []string{"well", "full_inn"}, map[string]int{"full_inn": 2, "well": 1}}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
