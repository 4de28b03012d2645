package wire

import (
	"bytes"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// opening returns the events of a first look at a town, with nearly everything asked for.
func opening(t *testing.T) [][]byte {
	r := sim.Start(must(scenario.Builtin("town", scenario.Options{})), sim.Options{})
	defer r.Close()
	s, area := r.Subscribe(), protocol.Square(protocol.Tile{X: 60, Y: 40}, 12)
	s.Watch(protocol.View{Area: area, Wide: area, Crowd: protocol.Outdoors, Overlay: protocol.NeedsOverlay, Person: 1, Minimap: true})
	return encoded(t, r.Catalog(), must(s.Next(t.Context())))
}

func replay(messages [][]byte) (*Model, error) {
	var (
		d Decoder
		m Model
	)
	for _, message := range messages {
		if batch, err := d.Decode(message); err != nil {
			return nil, err
		} else if batch != nil {
			m.Apply(batch, time.Now())
		}
	}
	return &m, nil
}

func TestEventsThatWouldLeadAWindowAstrayAreRefused(t *testing.T) {
	first := opening(t)[0]
	for message, words := range map[string]string{
		`{"type": "TileChanged", "data": {"x": 150, "y": 0, "ground": "road"}}`:                     "does not fit",
		`{"type": "TileChanged", "data": {"x": 0, "y": 0, "ground": "lava"}}`:                       "unknown ground",
		`{"type": "PeopleChanged", "data": {"changed": [{"id": 1, "x": 1, "y": 900}]}}`:             "does not fit",
		`{"type": "PeopleChanged", "data": {"changed": [{"id": 1, "good": "gold"}]}}`:               "unknown good",
		`{"type": "BuildingsChanged", "data": {"changed": [{"id": 1, "level": 6}]}}`:                "from 0 to 5",
		`{"type": "CaravansChanged", "data": {"caravans": [{"x": 1, "y": 900}]}}`:                   "does not fit",
		`{"type": "StatsChanged", "data": {"standing": {"rank": "empire"}}}`:                        "unknown rank",
		`{"type": "BlockChanged", "data": {"chunk": {"x": 5, "y": 0}}}`:                             "does not fit",
		`{"type": "GradesChanged", "data": {"side": 1, "area": {"width": 2, "height": 2}}}`:         "does not fit",
		`{"type": "MinimapChanged", "data": {"width": 2, "height": 1, "covers": "."}}`:              "does not fit",
		`{"type": "CrowdChanged", "data": {"figures": [1, 2]}}`:                                     "three numbers",
		`{"type": "WorldSnapshot", "data": {"catalog": {"goods": [], "kinds": [{"name": "hut"}]}}}`: "too few",
		`{"type": "Synced", "data": {"ahead": {"present": 0, "target": -3000}}}`:                    "does not fit",
		`{"type": "ForecastChanged", "data": {"without": {"points": [{"tick": -1}]}}}`:              "does not fit",
		`<html>`: "no event",
	} {
		if _, err := replay([][]byte{first, []byte(message)}); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%s: %v; want %q", message, err, words)
		}
	}
	if _, err := replay([][]byte{[]byte(`{"type": "Synced"}`)}); err == nil {
		t.Error("an event was taken before the map")
	}
}

func TestWhatALaterServerMayAddIsPassedOver(t *testing.T) {
	m, err := replay([][]byte{opening(t)[0], []byte(`{"type": "WeatherChanged", "data": 1}`), []byte(`{"type": "Synced", "tick": 5, "data": {"mood": 2}}`)})
	if err != nil || m.Tick != 5 {
		t.Error(err)
	}
}

func TestSpoiltEventsAreRefusedOrLeaveAWholeModel(t *testing.T) {
	sound, dice, value := opening(t), rand.New(rand.NewPCG(1, 2)), regexp.MustCompile(`:(-?\d+|"[^"]*"|true)`)
	refusals := 0
	for range 150 {
		messages, i := slices.Clone(sound), dice.IntN(len(sound))
		values := value.FindAllSubmatchIndex(messages[i], 40)
		at, spoilt := values[dice.IntN(len(values))], []string{"-1", "0", "2147483647", "null", `""`, "{}"}[dice.IntN(6)]
		messages[i] = slices.Concat(messages[i][:at[2]], []byte(spoilt), messages[i][at[3]:])
		if m, err := replay(messages); err != nil {
			refusals++
		} else if len(m.Terrain.Ground) != int(m.Terrain.Width*m.Terrain.Height) || len(m.Blocks) != len(m.Terrain.Revisions) {
			t.Errorf("%.200s left a broken map", messages[i])
		}
	}
	if refusals < 50 {
		t.Errorf("only %d were refused", refusals)
	}
}

func TestPeopleWalkOnFromWhereTheyAreDrawn(t *testing.T) {
	var m Model
	start := time.Now()
	arrive := func(after time.Duration, tick protocol.Tick, x int32) protocol.Person {
		at := protocol.Point{X: x}
		m.Apply(&Batch{[]change{func(m *Model) {
			m.People = []protocol.Person{{ID: 1, Previous: at, Position: at}}
			m.sync(tick, sync{Speed: protocol.Normal})
		}}}, start.Add(after))
		return m.People[0]
	}
	arrive(0, 0, 0)
	if p := arrive(100*time.Millisecond, 3, 400); p.Previous.X != 0 || m.Pace.Blend(start.Add(200*time.Millisecond)) != 0.75 {
		t.Errorf("after one update: %+v, %+v", p, m.Pace)
	}
	if p := arrive(200*time.Millisecond, 6, 800); p.Previous.X != 300 {
		t.Errorf("after two: %+v", p)
	}
}

// namesOf returns the names of all of a type's values, and checks that each reads back as itself.
func namesOf[T ~uint8](t *testing.T, codec *Codec, count T) (names []string) {
	for value := range count {
		var back T
		text := must(marshal(codec, value))
		if err := json.Unmarshal(text, &back, codec.options); err != nil || back != value || len(text) < 3 {
			t.Errorf("%T %d is written %s, and read as %d: %v", value, value, text, back, err)
		}
		names = append(names, string(bytes.Trim(text, `"`)))
	}
	return names
}

func allNames(t *testing.T) map[string][]string {
	codec := NewCodec(&protocol.Catalog{})
	return map[string][]string{
		"ground": namesOf(t, codec, protocol.GroundCount), "facing": namesOf(t, codec, protocol.East+1), "activity": namesOf(t, codec, protocol.ActivityCount),
		"reason": namesOf(t, codec, protocol.ReasonCount), "state": namesOf(t, codec, protocol.Abandoned+1), "zone": namesOf(t, codec, protocol.ZoneCount),
		"stage": namesOf(t, codec, protocol.Retired+1), "option": namesOf(t, codec, protocol.OptionCount), "alert": namesOf(t, codec, protocol.AlertCount),
		"supply": namesOf(t, codec, protocol.Supplied+1), "staffing": namesOf(t, codec, protocol.OutOfWork+1), "crowd": namesOf(t, codec, protocol.Walkers+1),
		"overlay": namesOf(t, codec, protocol.OverlayCount), "layer": namesOf(t, codec, protocol.MeetingFlow+1),
		"measure": namesOf(t, codec, protocol.MeasureCount), "outcome": namesOf(t, codec, protocol.OutcomeCount), "section": namesOf(t, codec, protocol.StorySection+1),
	}
}

func allEvents() []eventType {
	all := []eventType{worldSnapshot, tileChanged, peopleChanged, buildingsChanged, blockChanged, historyChanged, noticePosted, crashed, synced, refused, watch}
	for _, p := range parts {
		all = append(all, p.name)
	}
	return all
}

func TestTheManualHasEveryEventAndName(t *testing.T) {
	manual := string(must(os.ReadFile("../../../../docs/protocol.md")))
	var wanted []string
	for _, name := range allEvents() {
		wanted = append(wanted, string(name))
	}
	for what, names := range allNames(t) {
		if what != "activity" && what != "reason" { // which are those of the report
			wanted = append(wanted, names...)
		}
	}
	for _, name := range wanted {
		if !strings.Contains(manual, "`"+name+"`") {
			t.Errorf("it does not have %s", name)
		}
	}
}
