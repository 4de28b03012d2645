package debug_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"hearthgrid/render/internal/debug"
	"hearthgrid/sim/protocol"
)

// transcript is Widgets that writes its rows down, and clicks on one label.
type transcript struct {
	click string
	rows  []string
}

func (t *transcript) List(rows func())                     { rows() }
func (t *transcript) Heading(text string)                  { t.rows = append(t.rows, text) }
func (t *transcript) Value(label, value string)            { t.Heading(label + ": " + value) }
func (t *transcript) Share(label, value string, _ float64) { t.Value(label, value) }
func (t *transcript) Button(label string) bool             { return label == t.click }
func (t *transcript) Checkbox(label string, on *bool)      { *on = *on != t.Button(label) }

func (t *transcript) Choice(labels []string, chosen *int) {
	if i := slices.IndexFunc(labels, t.Button); i >= 0 {
		*chosen = i
	}
}

var snapshot = &protocol.Snapshot{Tick: 90, Diagnosis: &protocol.Diagnosis{
	Cost:       protocol.TickCost{Ticks: 4, Trips: 6, Systems: []protocol.SystemTime{{Name: "needs", Took: 2 * time.Microsecond}, {Name: "walking", Took: 40 * time.Microsecond}}},
	Counts:     []protocol.Count{{Name: "lot", Count: 12}},
	Components: []protocol.Component{{Name: "load", Fields: []protocol.Field{{Name: "good", Value: "wood"}}}},
}}

func click(p *debug.Panels, label string) (text string, step bool) {
	t := &transcript{click: label}
	step = p.Update(t, snapshot)
	return strings.Join(t.rows, "\n"), step
}

func TestEachPageShowsItsPartOfTheDiagnosis(t *testing.T) {
	for page, want := range map[string]string{
		"Time":      "Tick, mean of 4: 10.5 µs\nRoutes planned in one: 1.5\nBy system\nwalking: 10.0 µs\nneeds: 0.5 µs",
		"Entities":  "lot: 12",
		"Selection": "load\ngood: wood",
	} {
		if text, step := click(&debug.Panels{}, page); step || !strings.Contains(text, want) {
			t.Errorf("%s steps (%v), or lacks %q:\n%s", page, step, want, text)
		}
	}
}

func TestClicksStepAndChangeWhatIsAskedFor(t *testing.T) {
	var p debug.Panels
	if _, step := click(&p, "Step from tick 90"); !step {
		t.Error("the button does not step")
	}
	for _, label := range []string{"Map", "Food", "Routes of people in view"} {
		click(&p, label)
	}
	if want := (protocol.Probe{On: true, Routes: true, Layer: protocol.FoodFlow}); p.Probe() != want {
		t.Errorf("asks for %+v, want %+v", p.Probe(), want)
	}
}

func TestFrameTimeForgetsAnOldStall(t *testing.T) {
	var (
		p   debug.Panels
		now time.Time
	)
	for _, c := range []struct {
		frames int
		each   time.Duration
		want   string
	}{{10, 10, "10.0 ms, at worst 10.0"}, {1, 110, "20.0 ms, at worst 110.0"}, {60, 5, "5.0 ms, at worst 5.0"}} {
		for range c.frames {
			now = now.Add(c.each * time.Millisecond)
			p.RecordFrame(now)
		}
		if text, _ := click(&p, ""); !strings.Contains(text, c.want) {
			t.Errorf("want %q in:\n%s", c.want, text)
		}
	}
}
