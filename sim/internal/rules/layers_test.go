package rules_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/internal/rules"
)

func layered(base *rules.Rules, texts ...string) (*rules.Rules, error) {
	var layers []rules.Layer
	for i, text := range texts {
		layers = append(layers, rules.Layer{Name: fmt.Sprintf("%c.toml", 'a'+i), Text: []byte(text)})
	}
	return base.With(layers)
}

func TestLaterLayersWinAndNumbersHold(t *testing.T) {
	r, err := layered(parse(t, "[people]\ncarry = 2\nstep = 3"),
		"[people]\nstep = 4\nroad_step = 1\n[[good]]\nname = 'salt'\n[[good]]\nname = 'stone'\ntarget = 7",
		"[people]\nroad_step = 2\n[good]\nname = 'salt'\nfeeds = 9")
	if err != nil {
		t.Fatal(err)
	}
	if p := r.People; p.Carry != 2 || p.Step != 4 || p.RoadStep != 2 {
		t.Errorf("people are %+v", p)
	}
	if stone, salt := r.Goods[2], r.Goods[len(rules.Builtin().Goods)]; stone.Target != 7 || salt != (rules.Good{Name: "salt", Feeds: 9, Target: -1}) {
		t.Errorf("goods are %+v", r.Goods)
	}
}

func TestTheBuiltinRulesAsALayerChangeNothing(t *testing.T) {
	r, err := layered(rules.Builtin(), string(rules.Source()))
	if err != nil || !bytes.Equal(r.Text(), rules.Builtin().Text()) {
		t.Errorf("they differ, or %v", err)
	}
}

func TestALayersMistakesAreNamedByItsOwnLines(t *testing.T) {
	const salt = "[[good]]\nname = 'salt'\n"
	for text, want := range map[string][]string{
		"[[building]]\nname = 'mill'\n[[building]]\nname = 'home'\nsize = 99": {`b.toml:5: building "home": size is 99`},
		"[people]\nstop = 1\ncary = 2":                                        {`b.toml:2: unknown key "stop"`, `b.toml:3: unknown key "cary"`},
		"[[good]]\nname = 'wood'\n[[good]]\nname = 'wood'":                    {`"wood" is defined twice`},
		salt + "[[building]]\nname = 'bakery'\ntakes = { salt = 1 }":          {`b.toml:5: building "bakery": its recipe takes salt, which nothing can supply`},
		salt + "[[building]]\nname = 'well'\ncost = { salt = 1 }":             {`b.toml:5: building "well": it costs salt`},
		"[[building]]\nname = 'mill'\ntakes = { bread = 1 }":                  {`b.toml:3: building "mill": its recipe takes bread`},

		"[people]\nstep = 0\ncarry = 0\n[life]\nadult = 999\n[food]\nshort = 999999\n[work]\ntool = 'axe'": {
			"b.toml:2: people.step is 0", "b.toml:3: people.carry is 0", "b.toml:5: life.adult is 999", "b.toml:6: short is above spare", `b.toml:9: unknown good "axe"`,
		},
		"[[building]]\nname = 'home'\nsize = 0\ncost = { ston = 1, wod = 1 }\nshape = 'hut'\n[[building]]\nname = 'mill'\nholds = 1": {
			`b.toml:3: building "home": size is 0`, `b.toml:4: building "home": unknown good "ston"`, `b.toml:4: building "home": unknown good "wod"`,
			`b.toml:5: building "home": unknown shape "hut"`, `b.toml:6: building "mill": it holds less than one batch`,
		},
		"[[building]]\nname = 'kiln'\nshape = 'solid'\nsize = 2\njobs = 1\nmakes = { stone = 2 }": {
			"needs a title", "needs a category", "needs some labour", "needs a batch", "set holds to 2 or more",
		},
		"[[good]]\nname = 'Sea Salt'\n[[building]]\nname = 'well'\ncost = { 'Sea Salt' = 1 }": {`b.toml:2: the name "Sea Salt"`},
		"[[building]]\nname = 'road'\nlabour = -1":                                            {`b.toml:3: building "road": labour is -1`},
	} {
		_, err := layered(rules.Builtin(), "", text)
		got := tomlfile.Each(err)
		if len(got) != len(want) {
			t.Errorf("%q gave %q, want %q", text, got, want)
			continue
		}
		for i := range got {
			if !strings.Contains(got[i].Error(), want[i]) {
				t.Errorf("%q gave %v, want %s", text, got[i], want[i])
			}
		}
	}
}

func TestNoMoreThanAHundredMistakesAreListed(t *testing.T) {
	var text strings.Builder
	for i := range 200 {
		fmt.Fprintf(&text, "[[building]]\nname = 'b%d'\n", i)
	}
	if _, err := layered(rules.Builtin(), text.String()); len(tomlfile.Each(err)) != 100 {
		t.Errorf("got %d, starting with %v", len(tomlfile.Each(err)), err)
	}
}
