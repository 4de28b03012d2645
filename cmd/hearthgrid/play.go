package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"hearthgrid/render"
	"hearthgrid/saves"
)

// playSeeds bounds the seeds picked at random, to keep them easy to pass on.
const playSeeds = 1_000_000

type playCommand struct {
	source
	Autosave time.Duration `default:"1m" placeholder:"TIME" help:"How often to save while the game goes on, such as 30s or 5m; 0 for never (default 1m)."`
}

func (playCommand) Help() string { return "Example: hearthgrid play --seed 7 --size 512" }

func (c playCommand) Run(with console) error {
	if c.Autosave < 0 {
		return fmt.Errorf("--autosave is %v; it must be 0 or more", c.Autosave)
	}
	h := host{autosaveEvery: c.Autosave}
	h.folder, h.noFolder = saves.UserFolder()
	options := render.Options{Host: h}
	if !with.bare {
		options.Start = h.starter(c.source)
	}
	interrupted, forget := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer forget()
	context.AfterFunc(interrupted, forget) // a second signal ends the program at once
	options.Stop = interrupted.Done()

	err := render.Run(options)
	if errors.Is(err, render.ErrNoDisplay) {
		return fmt.Errorf("%w; to play without a window, try `hearthgrid run --ticks 7200`", err)
	}
	return err
}
