package condition

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// newFarm has a storage at 1,1 with 20 food, a home at 8,1 and a farm at 14,1, after two seconds.
func newFarm(t *testing.T) *sim.Game {
	t.Helper()
	terrain := &protocol.Terrain{Width: 20, Height: 9, Ground: make([]protocol.Ground, 20*9)}
	terrain.Ground[20*9-1] = protocol.Water
	game, err := sim.New(sim.Setup{Map: terrain, NoNewcomers: true, Buildings: []sim.Founding{
		{Kind: "storage", At: protocol.Tile{X: 1, Y: 1}, Stock: map[string]protocol.Amount{"food": 20}},
		{Kind: "home", At: protocol.Tile{X: 8, Y: 1}},
		{Kind: "farm", At: protocol.Tile{X: 14, Y: 1}},
	}})
	if err != nil {
		t.Fatal(err)
	}
	for range 60 {
		game.Step()
	}
	return game
}

func compile(t *testing.T, text string, game *sim.Game) *Condition {
	t.Helper()
	c, err := Compile(text, game)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return c
}

func TestConditionsReadTheGame(t *testing.T) {
	game := newFarm(t)
	for _, text := range []string{
		"tick == 60 && people.alive == 2 && !game_over && len(mods) == 0",
		"goods.food.total == 20 && goods['wood'].produced == 0",
		"at(3, 3).kind == 'storage' && at(3, 3).stock.food == 20 && at(8, 1).stock.bread == 0",
		"has_building(14, 1) && !has_building(0, 0) && !has_building(-1, 99)",
		"ground_at(19, 8) == 'water' && ground[8] endsWith '.~'",
		"all(persons, building(.home).kind == 'home') && any(persons, .job == at(14, 1).id)",
		"all([1, 2], person(#).id == #) && persons[0] != persons[1]",
		"let farms = filter(buildings, .kind == 'farm'); len(farms) == 1 && farms[0].x == 14",
		"any(needs, .name == 'hunger' && .title == 'Hunger') && any(buildings, hasSuffix(.kind, 'arm') && .kind[:2] == 'fa')",
		"string(persons[0]) contains person(1).name",
		fmt.Sprintf("hash == %q", game.Hash()),
	} {
		for text, want := range map[string]bool{text: true, "!(" + text + ")": false} {
			if holds, err := compile(t, text, game).Holds(); holds != want || err != nil {
				t.Errorf("%s: %v, %v", text, holds, err)
			}
		}
	}
}

// A condition is given only the fields that it names, and each must be as in the full report.
func TestEveryFieldIsFilledInWhenItIsNamed(t *testing.T) {
	game := newFarm(t)
	for !slices.ContainsFunc(game.FullReport().Persons, func(p sim.PersonReport) bool { return p.Load != nil }) {
		if game.Step(); game.Tick() > protocol.TicksPerDay {
			t.Fatal("nobody carries anything")
		}
	}
	var check func(term string, value reflect.Value)
	check = func(term string, value reflect.Value) {
		switch value.Kind() {
		case reflect.Struct:
			for i, name := range namesOf(value.Type()) {
				check(strings.TrimPrefix(term+"."+name, "."), value.Field(i))
			}
		case reflect.Slice:
			for i := range value.Len() {
				check(fmt.Sprintf("%s[%d]", term, i), value.Index(i))
			}
		default:
			text := term + " == " + show(value.Interface())
			if holds, err := compile(t, text, game).Holds(); !holds && term != "format_version" {
				t.Errorf("%s does not hold: %v", text, err)
			}
		}
	}
	check("", mirrorOf(game.FullReport(), newSchema(game).report))
}

func TestAMistakeIsFoundEvenWhereItWouldNeverBeEvaluated(t *testing.T) {
	game := newFarm(t)
	for text, want := range map[string]string{
		" ":                                      "empty",
		"people.alive >":                         "at character",
		"people.alive":                           "must be true or false",
		"true || peple.alive == 2":               `did you mean "people"`,
		"people.dead == 0":                       `unknown field "dead"`,
		"goods.fod.total == 0":                   `unknown good "fod"`,
		"all(piles, .stok.food == 0)":            `did you mean "stock"`,
		"all(persons, .needs.hungr < 1000)":      `unknown need "hungr"`,
		"none(needs, .name == 'hungr')":          `unknown need "hungr"`,
		"'hungr' not in map(needs, .name)":       `unknown need "hungr"`,
		"'frm' not in map(buildings, .kind)[1:]": `unknown kind "frm"`,
		"none(needs, .title == 'Hungr')":         `unknown title of a need "Hungr"`,
		"goods.food.title != 'Fod'":              `unknown title of a good "Fod"`,
		"none(mods, .name == 'Apiary')":          `unknown mod "Apiary"`,
		"none(buildings, hasPrefix(.kind, 'z'))": "no kind startsWith",
		"deaths.cld == 0":                        `did you mean "cold"`,
		"calendar.season == 'wintr'":             `did you mean "winter"`,
		"none(events, .kind == 'fires')":         `did you mean "fire"`,
		"at(1, 1).state != 'ruinde'":             `did you mean "ruined"`,
		"at(1, 1).status != 'no_workrs'":         `did you mean "no_workers"`,
		"none(buildings, .kind in ['frm'])":      `did you mean "farm"`,
		"none(persons, .activity contains 'zz')": "no activity contains",
		"at(1, 1).stock.food != nil":             "never nil",
		"'food' in at(1, 1).stock":               "has every key",
		"ground_at(1, 1) != 'watr'":              `did you mean "water"`,
		"persons.age > 0":                        "is a list",
		"now() != nil":                           `unknown function "now"`,
		"people.alive == '2'":                    "mismatched types",
	} {
		if _, err := Compile(text, game); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s: %v; want one line with %q", text, err, want)
		}
	}
}

// A new text in the report fails this until it has a vocabulary, or is listed here as free.
func TestEveryTextOfTheReportIsCheckedUnlessItIsFree(t *testing.T) {
	s := newSchema(newFarm(t))
	var unchecked []string
	for table := range s.paths {
		for field := range table.Fields() {
			path := field.Tag.Get("path")
			isText := field.Type == reflect.TypeFor[string]() || field.Type == reflect.TypeFor[[]string]()
			if _, checked := s.vocabularies[path]; isText && !checked {
				unchecked = append(unchecked, path)
			}
		}
	}
	slices.Sort(unchecked)
	free := []string{"buildings.chain", "buildings.why", "ground", "hash", "mods.version", "name", "persons.name", "rejected.reason"}
	if !slices.Equal(unchecked, free) {
		t.Errorf("the texts with no vocabulary are %v", unchecked)
	}
}

func TestAQuestionAboutWhatIsNotThereHasNoAnswer(t *testing.T) {
	game := newFarm(t)
	for text, want := range map[string]string{
		"at(0, 0).status != 'ok'":                  "no building at 0,0",
		"at(4294967297, 1).status == 'ok'":         "out of range",
		"person(9).age != 1":                       "nobody alive has the id 9",
		"building(0).x != 1":                       "no building with the id 0",
		"ground_at(20, 0) != 'tree'":               "off the map",
		"find(buildings, .kind == 'well').x != 99": "found nothing",
	} {
		if holds, err := compile(t, text, game).Holds(); holds || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, %v; want %q", text, holds, err, want)
		}
	}
}

func TestValuesShowBothSidesAndTheEntryThatDecided(t *testing.T) {
	got := compile(t, "people.died > 0 && all(buildings, .kind != 'home')", newFarm(t)).Values()
	for _, want := range []Value{{"people.died", "0"}, {".kind", `"home"`}, {"#", `{id: 2, kind: "home", x: 8, y: 1}`}} {
		if !slices.Contains(got, want) {
			t.Errorf("%v lacks %v", got, want)
		}
	}
}

func TestOnlyAConditionOnTheHashHashesTheWorld(t *testing.T) {
	game := newFarm(t)
	for _, fields := range [][]string{NumbersOf(game).Names(), compile(t, "people.died > 0 && person(1).age > at(1, 1).x", game).needed} {
		if r := game.PartialReport(fields...); r.Hash != "" || r.Persons != nil || r.Buildings != nil || r.Ground != nil {
			t.Errorf("%v fills in %+v", fields, r)
		}
	}
	if r := game.PartialReport(compile(t, "any(persons, .age > 9)", game).needed...); r.Persons[0].Age == 0 || r.Persons[0].Needs != nil {
		t.Errorf("for an age, a person is %+v", r.Persons[0])
	}
}
