// Package source starts the game that a command line names: a new one, a scenario or a
// save. It imports sim, sim/scenario and savestore.
package source

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/sim"
	"hearthgrid/sim/scenario"
)

// Source says which game to start. A nil field was not given.
type Source struct {
	File       string // a save, a scenario or a built-in scenario's name; empty for a new game
	Seed       *int64
	Size       *int32
	Difficulty *string
}

// Open starts the game. A new one gets the given seed unless a flag names another.
// A save has its own rules, and takes none from the mods.
func (s Source) Open(seed int64, options scenario.Options) (*sim.Game, error) {
	extension := filepath.Ext(s.File)
	switch info, err := os.Stat(s.File); {
	case s.File == "":
		return s.create(sim.Setup{Seed: seed, Mods: options.Mods})
	case s.Seed != nil || s.Size != nil || s.Difficulty != nil:
		return nil, fmt.Errorf("--seed, --size and --difficulty make a new game, so they do not go with %s", s.File)
	case strings.EqualFold(extension, ".toml"):
		return scenario.Load(s.File, options)
	case extension == "" && s.File == filepath.Base(s.File) && (err != nil || info.IsDir()):
		game, err := scenario.Builtin(s.File, options)
		if err != nil {
			return nil, fmt.Errorf("%w; `hearthgrid --help` lists the commands", err)
		}
		return game, nil
	default:
		game, _, err := savestore.Load(s.File)
		return game, err
	}
}

func (s Source) create(setup sim.Setup) (game *sim.Game, err error) {
	if s.Difficulty != nil {
		if setup.Rules, err = sim.Difficulty(*s.Difficulty); err != nil {
			return nil, err
		}
	}
	if s.Seed != nil {
		setup.Seed = *s.Seed
	}
	if s.Size != nil {
		if setup.Size = *s.Size; setup.Size == 0 {
			return nil, errors.New("the size is 0; it must be from 64 to 4096")
		}
	}
	return sim.New(setup)
}
