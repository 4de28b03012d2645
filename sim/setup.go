package sim

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/mapgen"
	"hearthgrid/sim/internal/orders"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/appeal"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// defaultSize is the side of a generated map unless a Setup says otherwise.
const defaultSize = 256

// mostCommands keeps a Setup within the number of commands to come that a save can hold.
const mostCommands = 4_000_000

// Setup describes a new game. Its zero value is the standard camp on seed 0.
type Setup struct {
	Seed int64
	Size int32             // of a generated map, which comes with the standard camp
	Map  *protocol.Terrain // a drawn map instead, with nothing on it

	People   int32                        // a generated town of so many instead, on a map made to fit
	Progress func(done protocol.Permille) // told how much of that town is made; may be nil

	Sandbox     bool   // orders take effect at once and cost nothing
	NoNewcomers bool   // nobody arrives, is born or leaves
	NoHazards   bool   // none comes by chance, but the Events still happen
	Season      string // to start in; the default is "spring"
	NeedsOff    [protocol.NeedCount]bool
	OnlyNeeds   []string   // Unless this is nil, it names the only needs that people have, those that the rules add included.
	Ruleset     string     // "classic", which is the default, or "full"
	Rules       []byte     // TOML on top of the ruleset, such as a Difficulty
	Mods        []RuleFile // on top of that, the later winning

	Rank  string          // to start at; the default is the highest that there are the people for
	Money *protocol.Money // to start with, instead of what the rules give
	Story protocol.Story
	Goals []Goal

	Buildings []Founding
	Commands  []protocol.TimedCommand
	Events    []protocol.Event
}

// RuleFile is a mod's rules.toml: its Name, for errors, its Text, and the Mod and Version
// that the report lists. It is refused if it leaves a recipe or a cost that nothing can supply.
type RuleFile = rules.Layer

// BuiltinRules returns the game's own rules.toml, the ruleset classic, which explains each value.
func BuiltinRules() []byte { return rules.Source() }

// Founding is a building that stands from the start. A home comes with its settlers.
type Founding struct {
	Kind   string
	At     protocol.Tile
	To     *protocol.Tile // the far end of a drag, if it is one
	Facing protocol.Facing
	Level  protocol.Level // to which a lot is developed; a residential one is full
	Stock  map[string]protocol.Amount
}

// FoundingError says which of a Setup's buildings cannot stand.
type FoundingError struct {
	Index int
	Err   error
}

func (e *FoundingError) Error() string { return e.Err.Error() }

func (e *FoundingError) Unwrap() error { return e.Err }

// EventError says which of a Setup's events cannot happen.
type EventError struct {
	Index int
	Err   error
}

func (e *EventError) Error() string { return e.Err.Error() }
func (e *EventError) Unwrap() error { return e.Err }

// New starts a game at tick 0.
func New(setup Setup) (*Game, error) {
	base, err := rules.Ruleset(setup.Ruleset)
	if err != nil {
		return nil, err
	}
	return newUnder(base, setup)
}

// newUnder is New with the rules of the setup's ruleset given.
func newUnder(base *rules.Rules, setup Setup) (*Game, error) {
	if len(setup.Commands) > mostCommands {
		return nil, fmt.Errorf("there are %d commands to come; the limit is %d, as no save could hold many more", len(setup.Commands), mostCommands)
	}
	w, err := newWorld(base, setup)
	if err != nil {
		return nil, err
	}
	for i, b := range setup.Buildings {
		if err := found(w, b); err != nil {
			return nil, &FoundingError{i, err}
		}
	}
	if setup.People == 0 || len(setup.Buildings) > 0 {
		mapgen.Populate(w, math.MaxInt32)
	}
	if err := setup.openYear(w); err != nil {
		return nil, err
	}
	if err := setup.openTown(w); err != nil {
		return nil, err
	}

	g := begin(w, setup)
	g.inner.Ruleset, g.inner.Mods = base.RulesetName(), modsOf(setup.Mods)
	return g, nil
}

// openYear sets the season, and schedules the events.
func (s Setup) openYear(w *world.World) error {
	season, err := w.Rules.StartingSeason(s.Season)
	if err != nil {
		return err
	}
	climate.Start(w, season)
	if s.NoHazards {
		hazard.TurnOff(w)
	}
	for i, event := range s.Events {
		if err := hazard.Schedule(w, event); err != nil {
			return &EventError{i, err}
		}
	}
	return nil
}

func (s Setup) report(done protocol.Permille) {
	if s.Progress != nil {
		s.Progress(done)
	}
}

func (s Setup) needsFelt(r *rules.Rules) (felt world.ByNeed[bool], err error) {
	for n := range r.NeedCount() {
		felt[n] = s.OnlyNeeds == nil
	}
	for _, name := range s.OnlyNeeds {
		n, err := r.NeedNamed(name)
		if err != nil {
			return felt, err
		}
		felt[n] = true
	}
	for n, off := range s.NeedsOff {
		felt[n] = felt[n] && !off
	}
	return felt, nil
}

// layered returns a ruleset with the setup's rules and mods on top.
func (s Setup) layered(base *rules.Rules) (*rules.Rules, error) {
	r, err := base.Override("rules.toml", s.Rules)
	if err != nil {
		return nil, err
	}
	return r.With(s.Mods)
}

func newWorld(base *rules.Rules, setup Setup) (*world.World, error) {
	r, err := setup.layered(base)
	if err != nil {
		return nil, err
	}
	size := cmp.Or(setup.Size, defaultSize)
	settings := world.Settings{Seed: setup.Seed, Width: size, Height: size, Sandbox: setup.Sandbox, Newcomers: !setup.NoNewcomers}
	if settings.Feels, err = setup.needsFelt(r); err != nil {
		return nil, err
	}
	drawn := setup.Map
	switch {
	case setup.People != 0 && (drawn != nil || setup.Size != 0):
		return nil, errors.New("a generated town makes its own map, so it takes neither a size nor a map")
	case setup.People != 0:
		season, err := r.StartingSeason(setup.Season)
		if err != nil {
			return nil, err
		}
		return mapgen.Town(r, settings, setup.People, season, appeal.At, setup.report)
	case drawn == nil:
		return mapgen.Generate(r, settings)
	}
	if min(drawn.Width, drawn.Height) < world.SmallestSide || max(drawn.Width, drawn.Height) > world.LargestSide {
		return nil, fmt.Errorf("the map is %d×%d; each side must be from %d to %d", drawn.Width, drawn.Height, world.SmallestSide, world.LargestSide)
	}
	if len(drawn.Ground) != int(drawn.Width*drawn.Height) || slices.Max(drawn.Ground) >= protocol.GroundCount || slices.ContainsFunc(drawn.Ground, protocol.Ground.Conducts) {
		return nil, errors.New("the map's ground is unknown, or does not match its size")
	}
	if len(drawn.Fertility) > 0 && (len(drawn.Fertility) != len(drawn.Ground) || slices.Max(drawn.Fertility) > r.LastFertility()) {
		return nil, errors.New("the map's fertility is unknown, or does not match its size")
	}
	for i, fertility := range drawn.Fertility {
		if added := r.AddedGround(fertility); added != nil && drawn.Ground[i] != protocol.Grass {
			return nil, fmt.Errorf("the map has %s under something other than grass", added.Noun())
		}
	}
	settings.Width, settings.Height = drawn.Width, drawn.Height
	return world.NewOn(r, settings, &protocol.Terrain{Ground: slices.Clone(drawn.Ground), Fertility: slices.Clone(drawn.Fertility)}), nil
}

func found(w *world.World, b Founding) error {
	plans, err := orders.LayOut(w, protocol.Command{Kind: b.Kind, At: b.At, Facing: b.Facing, Drag: true, To: *cmp.Or(b.To, &b.At)})
	if err != nil {
		return err
	}
	stock, err := w.Rules.Count(b.Stock)
	if err != nil {
		return err
	}
	if top := plans[len(plans)-1].Kind.TopLevel; b.Level > top {
		return fmt.Errorf("only a lot has a level, from 1 to %d", max(top, protocol.TopLevel))
	}
	for _, plan := range plans {
		if err := mapgen.Found(w, plan, stock, b.Level); err != nil {
			return fmt.Errorf("%v: %w", plan, err)
		}
	}
	return nil
}
