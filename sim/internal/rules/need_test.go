package rules_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/internal/rules"
)

func TestAMistakeInANeedIsNamedWithItsLine(t *testing.T) {
	const basics = "span = 900\nseek = 500\nweight = 500\ntakes = 30\n"
	const hut = "[[building]]\nname = 'tavern'\n"
	var tooMany string
	for n := range 9 {
		tooMany += fmt.Sprintf("[needs.n%d]\nmet_by = 'home'\n%s", n, basics)
	}
	for text, want := range map[string]string{
		"[needs.hungr]\nspan = 900":                                                      `mod:1: unknown need "hungr"; did you mean "hunger"?`,
		"[needs.rest]\nmet_by = 'bed'\n" + basics:                                        `mod:2: need "rest": unknown met_by "bed"`,
		"[needs.hunger]\nmet_by = 'home'":                                                `mod:2: need "hunger": unknown met_by "home"`,
		"[needs.rest]\nmet_by = 'home'\nseek = 500":                                      "mod:1: needs.rest.span is 0; it must be from 300",
		"[needs.rest]\nmet_by = 'service'\n" + basics:                                    `mod:1: need "rest": no building serves it`,
		"[needs.rest]\nmet_by = 'good'\n" + basics:                                       "it has to name one",
		"[needs.rest]\nmet_by = 'good'\ngood = 'bred'\n" + basics:                        `unknown good "bred"`,
		"[needs.rest]\nmet_by = 'home'\ngood = 'bread'\n" + basics:                       `it has to have met_by = "good"`,
		"[needs.rest]\nmet_by = 'home'\ndeath = 'Died'\n" + basics:                       "it needs a fatal time",
		"[needs.rest]\nmet_by = 'home'\ngrades = ['Well']\n" + basics:                    "its grades are three",
		"[needs.rest]\nmet_by = 'home'\nraised_by = { wark = 5 }":                        `mod:3: unknown key "wark"; did you mean "work"?`,
		"[needs.'a rest']\nmet_by = 'home'\n" + basics:                                   "must be 1 to 32 lower-case letters",
		"[needs.fun]\nlifts = 5":                                                         "only an added need",
		hut + "serves = 'thirst'":                                                        `mod:3: building "tavern": it cannot serve thirst`,
		hut + "seats = 0\nserves = 'fun'":                                                "it has to have seats",
		"[[good]]\nname = 'tea'\n[needs.rest]\nmet_by = 'good'\ngood = 'tea'\n" + basics: `mod:5: need "rest": it is met by tea, which nothing can supply`,
		tooMany: "at most 12 needs",
	} {
		if _, err := rules.Builtin().With([]rules.Layer{{Name: "mod", Text: []byte(text)}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", text, err, want)
		}
	}
}

func TestALaterLayerChangesAnAddedNeedWhateverTheLetterCase(t *testing.T) {
	r, err := rules.Builtin().With([]rules.Layer{
		{Name: "first", Text: []byte("[Needs.Rest]\nMet_By = 'Home'\nSPAN = 900\nseek = 500\nweight = 500\ntakes = 30\nraised_by = { Night = 50 }")},
		{Name: "second", Text: []byte("[needs.rest]\nspan = 600\nraised_by = { work = 70 }")},
	})
	if err != nil {
		t.Fatal(err)
	}
	if rest := r.Need(r.NeedCount() - 1); rest.Name != "rest" || rest.Span != 600 || rest.RaisedBy != (rules.Rise{Work: 70}) || rest.MetBy != rules.ByHome {
		t.Errorf("got %+v", rest)
	}
	if again, err := rules.Parse("saved", r.Text()); err != nil || !bytes.Equal(again.Text(), r.Text()) {
		t.Errorf("the rules changed in a save: %v", err)
	}
}

func TestAMisspeltNeedIsOneFinding(t *testing.T) {
	const mod = "[needs.rest]\nmet_by = 'service'\nspan = 900\nseek = 500\nweight = 500\ntakes = 30\n[[building]]\nname = 'tavern'\nserves = 'rets'"
	_, err := rules.Builtin().With([]rules.Layer{{Name: "mod", Text: []byte(mod)}})
	if found := tomlfile.Each(err); len(found) != 1 || !strings.Contains(err.Error(), `unknown need "rets"`) {
		t.Errorf("the findings are %q", found)
	}
}
