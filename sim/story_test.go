package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hearthgrid/internal/seeded"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func TestMain(m *testing.M) { seeded.Run(m) }

const (
	second = protocol.TicksPerSecond
	day    = protocol.TicksPerDay
)

type goods = map[string]protocol.Amount

// seedName names one seed of a long game. "make test" plays the first few, and "make seeds" the others.
func seedName(seed, first int64) string {
	if seed < first {
		return fmt.Sprint("seed ", seed)
	}
	return fmt.Sprint("further seed ", seed)
}

func xy(x, y int32) protocol.Tile { return protocol.Tile{X: x, Y: y} }

// stage is a game about to be played: by default on a meadow, with no needs and
// no newcomers.
type stage struct{ sim.Setup }

func meadow(width, height int32) *stage {
	terrain := &protocol.Terrain{Width: width, Height: height, Ground: make([]protocol.Ground, width*height)}
	return &stage{sim.Setup{Seed: 7, Map: terrain, NoNewcomers: true, NeedsOff: [...]bool{true, true, true, true}}}
}

// paint fills the rectangle between two tiles.
func (s *stage) paint(ground protocol.Ground, from, to protocol.Tile) *stage {
	for t := range protocol.Span(from, to).Tiles() {
		s.Map.Ground[t.Y*s.Map.Width+t.X] = ground
	}
	return s
}

func (s *stage) with(kind string, x, y int32, stock ...goods) *stage {
	b := sim.Founding{Kind: kind, At: xy(x, y)}
	if len(stock) > 0 {
		b.Stock = stock[0]
	}
	s.Buildings = append(s.Buildings, b)
	return s
}

func (s *stage) feeling(needs ...protocol.Need) *stage {
	for _, need := range needs {
		s.NeedsOff[need] = false
	}
	return s
}

func (s *stage) open() *stage { s.NoNewcomers = false; return s }

func (s *stage) sandbox() *stage { s.Sandbox = true; return s }

func (s *stage) ranked(rank string) *stage { s.Rank = rank; return s }

// modded adds a layer of rules that, unlike those of ruled, leaves the buildings in their order.
func (s *stage) modded(toml string) *stage {
	s.Mods = append(s.Mods, sim.RuleFile{Name: "modded", Text: []byte(toml)})
	return s
}

func (s *stage) ruled(toml string) *stage { s.Rules = []byte(toml); return s }

// hamlet is two settlers and a storage, with room to build to the south and east.
func hamlet(stock goods) *stage {
	return meadow(40, 28).with("storage", 1, 1, stock).with("home", 8, 1)
}

// story plays a game under the invariants.
type story struct {
	*sim.Game
	t testing.TB
}

func (s *stage) begin(t testing.TB) *story {
	t.Helper()
	game, err := sim.New(s.Setup)
	if err != nil {
		t.Fatal(err)
	}
	return &story{game, t}
}

func (s *story) run(ticks protocol.Tick) {
	s.t.Helper()
	for range ticks {
		if err := s.StepChecked(); err != nil {
			s.t.Fatal(err)
		}
	}
}

// until plays on until something is so, which has to be within the limit.
func (s *story) until(what string, limit protocol.Tick, so func() bool) {
	s.t.Helper()
	for end := s.Tick() + limit; !so(); s.run(3) {
		if s.Tick() >= end {
			s.t.Fatalf("by tick %d, still not so: %s\n%+v", s.Tick(), what, s.look())
		}
	}
}

// watch plays for a while, and looks every few ticks.
func (s *story) watch(ticks protocol.Tick, look func()) {
	s.t.Helper()
	for end := s.Tick() + ticks; s.Tick() < end; s.run(5) {
		look()
	}
}

func (s *story) look() sim.Report { return s.Glance() }

func (s *story) order(c protocol.Command) {
	s.t.Helper()
	if err := s.Apply(c); err != nil {
		s.t.Fatalf("%+v was refused: %v", c, err)
	}
	if err := s.Check(); err != nil {
		s.t.Fatal(err)
	}
}

func (s *story) refuse(c protocol.Command, why string) {
	s.t.Helper()
	before := s.Hash()
	if err := s.Apply(c); err == nil || !strings.Contains(err.Error(), why) {
		s.t.Errorf("%+v gave %v, want a refusal with %q", c, err, why)
	}
	if s.Hash() != before {
		s.t.Errorf("the refused %+v changed the game", c)
	}
}

func place(kind string, x, y int32) protocol.Command {
	return protocol.Command{Do: protocol.Place, Kind: kind, At: xy(x, y)}
}

func bulldoze(x, y int32) protocol.Command {
	return protocol.Command{Do: protocol.Bulldoze, At: xy(x, y)}
}

func drag(c protocol.Command, x, y int32) protocol.Command {
	c.Drag, c.To = true, xy(x, y)
	return c
}

func autoPlace(kind string) protocol.Command {
	return protocol.Command{Do: protocol.AutoPlace, Kind: kind}
}

func prioritise(x, y int32, priority protocol.Priority) protocol.Command {
	return protocol.Command{Do: protocol.SetPriority, At: xy(x, y), Priority: priority}
}

func activate(x, y int32, active bool) protocol.Command {
	return protocol.Command{Do: protocol.SetActive, At: xy(x, y), Active: active}
}

func target(good string, amount protocol.Amount) protocol.Command {
	return protocol.Command{Do: protocol.SetStockTarget, Good: good, Amount: amount}
}

// at returns the building with its corner on a tile, or a zero one.
func (s *story) at(x, y int32) sim.BuildingReport {
	buildings := s.look().Buildings
	if i := slices.IndexFunc(buildings, func(b sim.BuildingReport) bool { return b.X == x && b.Y == y }); i >= 0 {
		return buildings[i]
	}
	return sim.BuildingReport{}
}

func (s *story) built(x, y int32) func() bool {
	return func() bool { return s.at(x, y).State == "built" }
}

func (s *story) says(x, y int32, status string) func() bool {
	return func() bool { return s.at(x, y).Status == status }
}

func (s *story) doing(activity string) (people []sim.PersonReport) {
	return slices.DeleteFunc(s.look().Persons, func(p sim.PersonReport) bool { return p.Activity != activity })
}

func (s *story) someone(activity string) func() bool {
	return func() bool { return len(s.doing(activity)) > 0 }
}

func (s *story) made(good string, least int64) func() bool {
	return func() bool { return s.look().Goods[good].Produced >= least }
}

// follow returns the activities that the first settler goes through, each once.
func (s *story) follow(ticks protocol.Tick) string {
	var seen []string
	for range ticks {
		s.run(1)
		seen = append(seen, s.look().Persons[0].Activity)
	}
	return strings.Join(slices.Compact(seen), " ")
}

func (s *story) alert(kind protocol.AlertKind) protocol.Alert {
	for _, alert := range s.Snapshot(protocol.View{}).Alerts {
		if alert.Kind == kind {
			return alert
		}
	}
	return protocol.Alert{}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func between[T ~int | ~int32 | ~int64 | ~float64](t testing.TB, what string, got, low, high T) {
	t.Helper()
	if got < low || got > high {
		t.Errorf("%s: got %v, want %v to %v", what, got, low, high)
	}
}

func contains(t testing.TB, what, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("%s: %q lacks %q", what, got, want)
	}
}
