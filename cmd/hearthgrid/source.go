package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/scenario"
)

// source is the flags that say which game to start.
type source struct {
	File       string  `arg:"" optional:"" help:"A save (.hgsave), a scenario (.toml) or the name of a built-in scenario: ${scenarios}."`
	Seed       *int64  `placeholder:"N" help:"Seed of a new game."`
	Size       *int32  `placeholder:"N" help:"Side of a new game's map, from 64 to 4096 tiles (default 256)."`
	Difficulty *string `placeholder:"NAME" help:"Of a new game: gentle, normal (the default) or harsh."`
}

// open starts the game. A new one gets the given seed unless a flag names another.
// A save has its own rules, and takes none from the mods.
func (s source) open(seed int64, options scenario.Options) (*sim.Game, error) {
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
		game, _, err := load(s.File)
		return game, err
	}
}

func (s source) create(setup sim.Setup) (game *sim.Game, err error) {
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

func load(path string) (*sim.Game, saves.Save, error) {
	save, err := saves.Read(path)
	if err != nil {
		return nil, save, err
	}
	game, err := sim.Restore(save.Record)
	if err != nil {
		return nil, save, fmt.Errorf("%s: %w", path, err)
	}
	return game, save, nil
}
