package scenario_test

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
)

const sample = `seed = 7
sandbox = true
newcomers = false
needs = ["hunger"]
map = """
................
................
................
................
................
................
................
................
_#+~T^..........
"""

[[building]]
kind = "storage"
x = 1
y = 0
stock = { food = 50, wood = 20 }

[[building]]
kind = "home"
x = 8
y = 0
facing = "east"

[[command]]
tick = 30
do = "bulldoze"
x = 9
y = 6

[[command]]
tick = 20
do = "place"
kind = "wall"
x = 8
y = 6
to_x = 12
to_y = 6

[[command]]
tick = 30
do = "place"
kind = "well"
x = 9
y = 6

[[command]]
tick = 40
do = "place"
kind = "well"
x = 10
y = 6
`

func play(t *testing.T, text string) sim.Report {
	t.Helper()
	game, err := scenario.Parse("s.toml", []byte(text), scenario.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for range 60 {
		game.Step()
	}
	return game.FullReport()
}

func TestCommandsApplyByTickAndThenInFileOrder(t *testing.T) {
	r := play(t, sample)
	if r.People.Alive != 2 || r.Goods["wood"].Total != 20 || len(r.Buildings) != 3 || r.Buildings[2].Kind != "well" {
		t.Errorf("the report is %+v", r)
	}
	if want := (sim.Rejection{Tick: 40, Do: "place", Reason: "blocked by the wall at 10,6"}); len(r.Rejected) != 1 || r.Rejected[0] != want {
		t.Errorf("rejected %+v, want only %+v", r.Rejected, want)
	}
}

func TestAFileAsPeopleSaveItReadsLikeACleanOne(t *testing.T) {
	crlf := strings.ReplaceAll(sample, "\n", "\r\n")
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(crlf)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	want := play(t, sample).Hash
	for name, text := range map[string]string{
		"byte-order mark": "\ufeff" + sample,
		"CRLF":            crlf,
		"CR":              strings.ReplaceAll(sample, "\n", "\r"),
		"no-break spaces": strings.ReplaceAll(sample, " ", "\u00a0"),
		"wide letters":    strings.ReplaceAll(sample, "home", "ｈｏｍｅ"),
		"UTF-16 LE":       utf16(unicode.LittleEndian),
		"UTF-16 BE":       utf16(unicode.BigEndian),
		"indented":        strings.ReplaceAll(sample, "\n", " \n\t"),
		"capitals":        strings.NewReplacer("TRUE", "true", "FALSE", "false").Replace(strings.ToUpper(sample)),
		"lower case":      strings.ToLower(sample),
	} {
		if play(t, text).Hash != want {
			t.Errorf("%s gives another game", name)
		}
	}
}

func TestAMistakeIsNamedWithItsLine(t *testing.T) {
	for _, c := range []struct{ right, wrong, want string }{
		{`seed`, `sead`, `s.toml:1: unknown key "sead"; did you mean "seed"?`},
		{`= 7`, `= "7"`, `s.toml:1: seed must be a whole number`},
		{`= true`, `= 1`, `s.toml:2: sandbox must be true or false`},
		{`= true`, `= yes`, `s.toml:2: `},
		{`sandbox = true`, `size = 64`, `s.toml:2: give either size or map`},
		{`["hunger"]`, `"hunger"`, `s.toml:4: needs must be a list`},
		{`["hunger"]`, "[\n\"fun\",\n\"hungry\"]", `s.toml:6: unknown need "hungry"; did you mean "hunger"?`},
		{`_#+`, `_é+`, `s.toml:14: unknown ground 'é' at 1,8`},
		{`_#+`, `_#`, `s.toml:14: this row of the map has 15 tiles, but the first has 16`},
		{`"storage"`, `"storge"`, `s.toml:18: unknown kind "storge"; did you mean "storage"?`},
		{`x = 1`, `x = 99999999999`, `s.toml:19: building.x is far out of range`},
		{`wood = 20`, `FOOD = 20`, `s.toml:21: FOOD is given twice`},
		{`facing = "east"`, `level = 2`, `s.toml:23: only a lot has a level`},
		{`x = 1`, ``, `s.toml:17: x is missing`},
		{`food = 50`, `fod = 50`, `s.toml:21: unknown good "fod"; did you mean "food"?`},
		{`food = 50`, `food = -1`, `s.toml:21: food is -1`},
		{`food = 50`, `food = 101`, `s.toml:17: the storage at 1,0: holds at most 100 food, not 101`},
		{`x = 8`, `x = 4`, `s.toml:23: the home at 4,0: overlaps the storage at 1,0`},
		{`"east"`, `"eats"`, `s.toml:27: unknown facing "eats"; did you mean "east"?`},
		{`tick = 30`, `tick = -1`, `s.toml:30: tick is -1`},
		{`"bulldoze"`, `"buldoze"`, `s.toml:31: unknown command "buldoze"; did you mean "bulldoze"?`},
		{`"bulldoze"`, `"undo"`, `s.toml:32: undo takes no x`},
		{`"bulldoze"`, `"set_priority"`, `s.toml:29: priority is missing`},
		{`to_x`, `tox`, `s.toml:41: unknown key "tox"; did you mean "to_x"?`},
		{`"wall"`, `"wal"`, `s.toml:38: unknown kind "wal"; did you mean "wall"?`},
		{sample, `size = 63`, `s.toml:1: the size is 63; it must be from 64 to 4096`},
		{sample, "map = '" + strings.Repeat(".", 4097) + "'", `s.toml:1: the map is 4097×1`},
		{sample, "\ncommand = [{ do = 'undo' },\n{ do = 'repeat' }]", `s.toml:3: unknown command "repeat"`},
		{sample, "\npeople = 3", `s.toml:2: a town of 3 people cannot be laid out; it must have from 10 to`},
		{sample, "size = 64\npeople = 100", `s.toml:2: a generated town makes its own map`},
		{sample, strings.Repeat("[[command]]\nknd = 1\n", 200_000), `s.toml:2: unknown key "knd"; did you mean "kind"?`},
		{sample, strings.Repeat("a.", 300_000) + "a = 1", `s.toml:1: unknown key "a"`},
		{sample, "[[command]]\nto-x = 1", `s.toml:2: unknown key "to-x"; did you mean "to_x"?`},
		{sample, "[[building]]\nstock = {" + manyKeys(100_000) + "}", `s.toml:2: a table has more keys than the limit of 256`},
		{sample, " \n", `s.toml: the file is empty`},
		{sample, "\x00\x01", `s.toml: not a text file`},
	} {
		_, err := scenario.Parse("s.toml", []byte(strings.Replace(sample, c.right, c.wrong, 1)), scenario.Options{})
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestTheTownHasAboutAThousandPeopleAllServed(t *testing.T) {
	game, err := scenario.Builtin("town", scenario.Options{})
	if err != nil {
		t.Fatal(err)
	}
	r := game.FullReport()
	if r.People.Alive < 900 || r.People.Alive > 1100 {
		t.Errorf("it has %d people", r.People.Alive)
	}
	for _, b := range r.Buildings {
		if b.State == "developed" && (!b.Powered || !b.RoadAccess) {
			t.Errorf("not served: %+v", b)
		}
	}
}

func TestBuiltInScenariosRunWithNothingRefused(t *testing.T) {
	for _, name := range scenario.Names() {
		if slices.Contains(scenario.Challenges(), name) { // People die in those, which have tests of their own.
			continue
		}
		game, err := scenario.Builtin(strings.ToUpper(name), scenario.Options{})
		for i := 0; err == nil && i < cmp.Or(map[string]int{"metropolis": 60, "river_metropolis": 2, "river_town": 300, "river_village": 300}[name], 3*7200); i++ {
			err = game.StepChecked()
		}
		if err != nil {
			t.Fatal(err)
		}
		if r := game.Report(); len(r.Rejected) > 0 || r.People.Died > 0 || r.People.Alive == 0 {
			t.Errorf("%s: %+v", name, r)
		}
	}
}

func manyKeys(n int) string {
	var keys []string
	for i := range n {
		keys = append(keys, "k"+strconv.Itoa(i)+" = 1")
	}
	return strings.Join(keys, ", ")
}

func TestTheRiverVillageComesThroughAYearWithNoOrders(t *testing.T) {
	t.Parallel()
	game, err := scenario.Builtin("river_village", scenario.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for range 12 * protocol.TicksPerDay {
		game.Step()
	}
	if r := game.Report(); r.Calendar.Year != 2 || r.People.Alive < 36 || r.People.Died+r.People.Left+r.People.Homeless > 0 || r.People.Happiness < 600 {
		t.Errorf("in year %d: %+v", r.Calendar.Year, r.People)
	}
}
