package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"hearthgrid/render"
	"hearthgrid/saves"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
)

// playSeeds bounds the seeds picked at random, to keep them easy to pass on.
const playSeeds = 1_000_000

type playCommand struct {
	source
	modFlag
	Autosave *time.Duration `placeholder:"TIME" help:"How often to save while the game goes on, such as 30s or 5m; 0 for never (default: as in the settings)."`
}

func (playCommand) Help() string { return "Example: hearthgrid play --seed 7 --size 512" }

func (c playCommand) Run(with console) (err error) {
	if c.Autosave != nil && *c.Autosave < 0 {
		return fmt.Errorf("--autosave is %v; it must be 0 or more", *c.Autosave)
	}
	h := host{autosaveEvery: c.Autosave}
	h.folder, h.noFolder = saves.UserFolder()
	shelf, err := openShelf(c.Mods, h.folder)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, shelf.Close()) }()
	h.shelf = shelf.Shelf
	options := render.Options{Host: h, Mods: shelf, Settings: configPath("settings.toml")}
	if !with.bare {
		options.Start = h.starter(c.source)
	}
	interrupted, forget := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer forget()
	context.AfterFunc(interrupted, forget) // a second signal ends the program at once
	options.Stop = interrupted.Done()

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
