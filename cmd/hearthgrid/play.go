package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"hearthgrid/render"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/remote"
	"hearthgrid/sim/scenario"
)

// playSeeds bounds the seeds picked at random, to keep them easy to pass on.
const playSeeds = 1_000_000

type playCommand struct {
	source
	modFlag
	Connect string `placeholder:"URL" help:"Join the game of a server, at the URL that it printed."`
	tokenFlag
	Autosave *time.Duration `placeholder:"TIME" help:"How often to save while the game goes on, such as 30s or 5m; 0 for never (default: as in the settings)."`
}

func (playCommand) Help() string { return "Example: hearthgrid play --seed 7 --size 512" }

func (c playCommand) Run(with console) (err error) {
	if c.Connect != "" && (c.source != source{} || c.Autosave != nil) {
		return errors.New("the server has the game and saves it, so --connect does not go with a file, --seed, --size, --difficulty or --autosave")
	}
	if err := checkAutosave(*cmp.Or(c.Autosave, new(time.Duration))); err != nil {
		return err
	}
	h := host{keeper: newKeeper(), autosaveEvery: c.Autosave}
	shelf, err := openShelf(c.Mods, h.folder)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, shelf.Close()) }()
	h.shelf = shelf.Shelf
	options := render.Options{Host: h, Mods: shelf, Settings: configPath("settings.toml")}
	interrupted, forget := untilSignal()
	defer forget()
	if options.Stop = interrupted.Done(); c.Connect != "" {
		options.Start = joiner(interrupted, remote.ClientOptions{URL: c.Connect, Token: c.Token})
	} else if !with.bare {
		options.Start = h.starter(c.source)
	}

	err = render.Run(options)
	if errors.Is(err, render.ErrNoDisplay) {
		return fmt.Errorf("%w; to play without a window, try `hearthgrid run --ticks 7200`", err)
	}
	return err
}

func (h host) starter(from source) render.Start {
	return func(progress func(protocol.Permille)) (render.Session, error) {
		game, err := from.open(rand.Int64N(playSeeds), scenario.Options{Progress: progress, Mods: h.rules()})
		if err != nil {
			return nil, err
		}
		return h.start(game, from.File), nil
	}
}

// configPath returns where the player's file of a name belongs, or "" if nowhere.
func configPath(name string) string {
	folder, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "hearthgrid", name)
}
