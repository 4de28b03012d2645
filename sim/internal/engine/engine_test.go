package engine_test

import (
	"strconv"
	"strings"
	"testing"

	"hearthgrid/sim/internal/engine"
	"hearthgrid/sim/internal/mapgen"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// trace is a Timer, and notes the systems that run as well.
type trace struct{ strings.Builder }

func (t *trace) BeginStep()          { t.WriteString("(") }
func (t *trace) EndSystem(index int) { t.WriteString(strconv.Itoa(index)) }
func (t *trace) EndStep()            { t.WriteString(")") }

func (t *trace) system(name string) func() { return func() { t.WriteString(name) } }

func TestOneScheduleServesStepsOrdersAndTiming(t *testing.T) {
	w, err := mapgen.Generate(rules.Builtin(), world.Settings{Width: 64, Height: 64})
	if err != nil {
		t.Fatal(err)
	}
	var got trace
	e := engine.New(w, func(*engine.Engine) []engine.System {
		return []engine.System{
			{Every: 2, Run: got.system("a"), Also: engine.AfterOrder},
			{Every: 1, Run: got.system("b")},
			{Every: 3, Run: got.system("c"), Also: engine.InNewTown},
			{Every: 6, Run: got.system("e"), Also: engine.EachOrder},
			{Every: 3, Run: got.system("d"), Also: engine.AfterOrder},
		}
	})
	target := protocol.Command{Do: protocol.SetStockTarget, Good: "wood", Amount: 3}
	for _, c := range []struct {
		what string
		do   func()
		want string
	}{
		{"a new town", func() { e.Run(engine.AfterOrder | engine.InNewTown) }, "acd"},
		{"tick 0", e.Step, "abced"},
		{"tick 1", e.Step, "b"},
		{"tick 2, timed", func() { e.Timer = &got; e.Step() }, "(a0b1)"},
		{"an order, which is not timed", func() { _ = e.Apply(target) }, "e"},
		{"another", func() { _ = e.Apply(target) }, "e"},
		{"two looks, which share a draft", func() { w.Draft(); w.Draft() }, "ad"},
		{"tick 3, after one recount", func() { e.Timer = nil; e.Step() }, "adbcd"},
		{"a refused order", func() { _ = e.Apply(protocol.Command{Do: protocol.SetStockTarget}) }, ""},
		{"a look with nothing owed", w.Draft, ""},
	} {
		got.Reset()
		c.do()
		if got.String() != c.want {
			t.Errorf("%s ran %q, want %q", c.what, got.String(), c.want)
		}
	}
}
