// Package source starts the game that a command line names: a new one, a scenario or a
// save. It imports sim, sim/scenario and savestore, and leaves mods to its caller.
package source

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/internal/ruleset"
	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
	"hearthgrid/sim/state"
)

// Source says which game to start. A nil field was not given.
type Source struct {
	File       string // a save, a scenario or a built-in scenario's name; empty for a new game
	Seed       *int64
	Size       *int32
	Difficulty *string
	Ruleset    *string
}

// Options is what the caller adds to a Source.
type Options struct {
	Seed     int64 // of a new game, unless the Source has one
	Progress func(done protocol.Permille)
	Opening  func(at protocol.Tick) // as in scenario.Options, and never called for any other source
	Saved    func()                 // called if the source is a save; may be nil

	// LoadMods checks all the mods in use under a ruleset, those that a scenario lists
	// among them, and returns their rules.
	LoadMods func(ruleset string, listed []string) ([]sim.RuleFile, error)
}

// Open starts the game. A difficulty or a ruleset overrides a scenario's.
func (s Source) Open(options Options) (*sim.Game, error) {
	overrides, err := s.overrides(options)
	if err != nil {
		return nil, err
	}
	extension := filepath.Ext(s.File)
	switch info, err := os.Stat(s.File); {
	case s.File == "":
		return s.create(options.Seed, overrides)
	case s.Seed != nil || s.Size != nil:
		return nil, fmt.Errorf("--seed and --size make a new game, so they do not go with %s", s.File)
	case strings.EqualFold(extension, ".toml"):
		return scenario.Load(s.File, overrides)
	case extension == "" && s.File == filepath.Base(s.File) && (err != nil || info.IsDir()):
		if _, err := tomlfile.Choose("scenario", s.File, scenario.Names()); err != nil {
			return nil, fmt.Errorf("%w; `hearthgrid --help` lists the commands", err)
		}
		return scenario.Builtin(s.File, overrides)
	default:
		return s.openSave(options)
	}
}

// overrides checks the ruleset and the difficulty, and leaves empty any that was not given.
func (s Source) overrides(options Options) (o scenario.Options, err error) {
	o = scenario.Options{Progress: options.Progress, Opening: options.Opening, LoadMods: options.LoadMods}
	if s.Difficulty != nil {
		o.Difficulty = *s.Difficulty
		if _, err := sim.Difficulty(o.Difficulty); err != nil {
			return o, err
		}
	}
	if s.Ruleset != nil {
		o.Ruleset, err = ruleset.Choose(*s.Ruleset)
	}
	return o, err
}

func (s Source) create(seed int64, options scenario.Options) (game *sim.Game, err error) {
	setup := sim.Setup{Seed: *cmp.Or(s.Seed, &seed), Ruleset: cmp.Or(options.Ruleset, ruleset.Classic)}
	if s.Size != nil {
		setup.Size = *s.Size
		if setup.Size == 0 {
			return nil, errors.New("the size is 0; it must be from 64 to 4096")
		}
	}
	if setup.Rules, err = sim.Difficulty(cmp.Or(options.Difficulty, "normal")); err != nil {
		return nil, err
	}
	if setup.Mods, err = options.LoadMods(setup.Ruleset, nil); err != nil {
		return nil, err
	}
	return sim.New(setup)
}

// openSave still loads the mods, for their art, though a save takes no rules from them.
func (s Source) openSave(options Options) (*sim.Game, error) {
	if s.Ruleset != nil || s.Difficulty != nil {
		return nil, fmt.Errorf("a save has its own rules, so --ruleset and --difficulty do not go with %s; `hearthgrid migrate` gives it others", s.File)
	}
	game, save, err := savestore.Load(s.File)
	if err != nil {
		return nil, err
	}
	if _, err := options.LoadMods(RulesetOf(save.Record), nil); err != nil {
		return nil, err
	}
	if options.Saved != nil {
		options.Saved()
	}
	return game, nil
}

// RulesetOf returns the ruleset under which to check mods for a saved game. A save
// carries all its rules, so one that names a ruleset unknown here still opens.
func RulesetOf(record *state.Record) string {
	if slices.Contains(ruleset.Names(), record.Ruleset) {
		return record.Ruleset
	}
	return ruleset.Classic
}
