package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
)

// source is the flags that say which game to start.
type source struct {
	File string `arg:"" optional:"" help:"A save (.hgsave), a scenario (.toml) or the name of a built-in scenario: ${scenarios}."`
	Seed *int64 `placeholder:"N" help:"Seed of a new game."`
	Size *int32 `placeholder:"N" help:"Side of a new game's map, from 64 to 4096 tiles (default 256)."`
}

// open starts the game. A new one gets the given seed unless a flag names another.
// progress, if any, is told how much of a generated town is made.
func (s source) open(seed int64, progress func(protocol.Permille)) (*sim.Game, error) {
	extension, options := filepath.Ext(s.File), scenario.Options{Progress: progress}
	switch info, err := os.Stat(s.File); {
	case s.File == "":
		return s.create(seed)
	case s.Seed != nil || s.Size != nil:
		return nil, fmt.Errorf("--seed and --size make a new game, so they do not go with %s", s.File)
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

func (s source) create(seed int64) (*sim.Game, error) {
	setup := sim.Setup{Seed: seed}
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
