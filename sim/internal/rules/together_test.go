package rules_test

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/internal/rules"
)

const (
	saltAndKiln = `
[people]
step = 4
carry = 5
[[good]]
name = "salt"
feeds = 100
target = 9
[needs.rest]
met_by = "home"
span = 900
seek = 500
weight = 100
takes = 30
harmless = true
[[building]]
name = "kiln"
title = "Kiln"
category = "Crafts"
shape = "solid"
size = 3
cost = { wood = 5 }
labour = 30
jobs = 1
batch = 30
takes = { wood = 1 }
makes = { salt = 1 }
holds = 4
`
	otherKiln = `
[[building]]
name = "kiln"
title = "Kiln"
category = "Crafts"
shape = "solid"
size = 2
labour = 30
jobs = 1
batch = 30
makes = { stone = 1 }
holds = 4
`
)

func TestReplaceKeepsNothingOfTheNamesakeButItsNumber(t *testing.T) {
	const others = "[[good]]\nname = 'salt'\nReplace = true\n[needs.rest]\nreplace = true\nmet_by = 'home'\nspan = 600\nseek = 1\nweight = 1\ntakes = 1\n"
	amended, err := layered(rules.Builtin(), saltAndKiln, otherKiln)
	if err != nil {
		t.Fatal(err)
	}
	replaced, err := layered(rules.Builtin(), saltAndKiln, otherKiln+"replace = true\n"+others)
	if err != nil {
		t.Fatal(err)
	}
	kiln, salt := len(rules.Builtin().Kinds), len(rules.Builtin().Goods)
	if k := amended.Kinds[kiln]; k.Size != 2 || len(k.NamedTakes) != 1 || len(k.NamedCost) != 1 {
		t.Errorf("amended, it has the size %d, takes %v and costs %v", k.Size, k.NamedTakes, k.NamedCost)
	}
	if k := replaced.Kinds[kiln]; k.Name != "kiln" || len(k.NamedTakes)+len(k.NamedCost) > 0 || len(replaced.Kinds) != kiln+1 {
		t.Errorf("replaced, the %s takes %v and costs %v", k.Name, k.NamedTakes, k.NamedCost)
	}
	if good := replaced.Goods[salt]; good.Feeds != 0 || good.Target != -1 || replaced.Needs["rest"].Harmless {
		t.Errorf("replaced, salt is %+v and rest is %+v", good, replaced.Needs["rest"])
	}
	if bytes.Contains(replaced.Text(), []byte("replace =")) {
		t.Error("a save would carry the key")
	}
}

func TestReplacingARulesetsBuildingLeavesNoRenamedOne(t *testing.T) {
	full, err := rules.Ruleset("full")
	if err != nil {
		t.Fatal(err)
	}
	r, err := layered(full, strings.ReplaceAll(otherKiln, `"kiln"`, `"salvage_yard"`)+"replace = true")
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(r.KindNames(), full.KindNames()) || r.Kinds[slices.Index(r.KindNames(), "salvage_yard")].GathersName != "" {
		t.Errorf("the buildings are %v", r.KindNames())
	}
}

func TestEveryNamedEntryCanBeReplaced(t *testing.T) {
	var visit func(table reflect.Type)
	visit = func(table reflect.Type) {
		for field := range table.Fields() {
			entry := field.Type
			for entry.Kind() == reflect.Slice || entry.Kind() == reflect.Map || entry.Kind() == reflect.Pointer {
				entry = entry.Elem()
			}
			if key := field.Tag.Get("toml"); key == "" || key == "-" || entry.Kind() != reflect.Struct {
				continue
			}
			_, named := entry.FieldByName("Name")
			if _, replaceable := entry.FieldByName("Replace"); named && entry != field.Type && !replaceable {
				t.Errorf("%v has no key replace", entry)
			}
			visit(entry)
		}
	}
	visit(reflect.TypeFor[rules.Rules]())
}

func TestWhatALayerDoesToAnEarlierOneIsSaid(t *testing.T) {
	for text, want := range map[string]rules.Overlap{
		"[people]\nSTEP = 6\ncarry = 5\nexplore = 9": {Overrides: []string{"B overrides A in [people]: step"}},
		"[[building]]\nname = 'kiln'\ndraws = 2":     {Overrides: []string{`B overrides A in building "kiln": draws`}},
		"[needs.rest]\nspan = 600":                   {Overrides: []string{`B overrides A in need "rest": span`}},
		"[[good]]\nname = 'salt'\nfeeds = 100":       {Overrides: []string{`B shares the good "salt" with A`}},
		otherKiln + "replace = true":                 {Overrides: []string{`B replaces the building "kiln" of A`}},
		"[[building]]\nname = 'home'\nbeds = 3":      {},
		saltAndKiln:                                  {},
		otherKiln: {Clashes: []string{`A and B both define the building "kiln". They are merged, ` +
			"and it keeps the earlier's cost, takes. Rename one, or say replace = true in the later"}},
	} {
		got := rules.Builtin().OverlapOfLast([]rules.Layer{{Mod: "A", Text: []byte(saltAndKiln)}, {Mod: "B", Text: []byte(text)}})
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q:\n%s", text, diff)
		}
	}
}

func TestAGoodIsUnusedUntilSomethingTakesIt(t *testing.T) {
	const tar = "[[good]]\nname = 'tar'\n[camp]\nstock = { food = 50, wood = 50, tar = 1 }\n"
	for text, want := range map[string]bool{
		"": true,
		"[[building]]\nname = 'storage'\nleast = { tar = 1 }": true,
		"[[building]]\nname = 'well'\ncost = { tar = 1 }":     false,
		"[[building]]\nname = 'mill'\ntakes = { tar = 1 }":    false,

		"[needs.warm]\nmet_by = 'good'\ngood = 'tar'\nspan = 600\nseek = 1\nweight = 1\ntakes = 1": false,
	} {
		r, err := layered(rules.Builtin(), tar+text)
		if err != nil {
			t.Fatal(err)
		}
		if got := r.UnusedGoods(); slices.Equal(got, []string{"tar"}) != want || len(got) > 1 {
			t.Errorf("with %q, %v are unused", text, got)
		}
	}
}

// Each line of a sound mod is left out, misspelt and set to zero in turn.
func TestOneMistakeGivesOneFinding(t *testing.T) {
	const chain = saltAndKiln + `
[[good]]
name = "pickle"
feeds = 500
[[building]]
name = "pickler"
title = "Pickler"
category = "Crafts"
shape = "solid"
size = 2
cost = { salt = 1 }
labour = 30
jobs = 1
batch = 30
takes = { salt = 1 }
makes = { pickle = 1 }
holds = 4
[[building]]
name = "bakery"
takes = { pickle = 1 }
`
	lines, wrong := strings.Split(chain, "\n"), 0
	for i, line := range lines {
		key, value, isRule := strings.Cut(line, " = ")
		if !isRule {
			continue
		}
		for _, mistaken := range slices.Compact([]string{"", key + " = " + strings.NewReplacer("a", "o", "i", "y", "1", "0", "30", "0", "4", "0").Replace(value)}) {
			if mistaken == line {
				continue
			}
			_, err := layered(rules.Builtin(), strings.Join(slices.Concat(lines[:i], []string{mistaken}, lines[i+1:]), "\n"))
			if found := tomlfile.Each(err); len(found) > 1 {
				t.Errorf("%q for %q gives %q", mistaken, line, found)
			} else {
				wrong += len(found)
			}
		}
	}
	if wrong < 30 {
		t.Errorf("only %d of the changes were found to be mistakes", wrong)
	}
}
