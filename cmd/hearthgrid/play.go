package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"hearthgrid/render"
	"hearthgrid/saves"
)

// playSeeds bounds the seeds picked at random, to keep them easy to pass on.
const playSeeds = 1_000_000

type playCommand struct {
	source
}

func (playCommand) Help() string { return "Example: hearthgrid play --seed 7 --size 512" }

func (c playCommand) Run(with console) error {
	var h host
	h.folder, h.noFolder = saves.UserFolder()
	options := render.Options{Host: h}
	if !with.bare {
		options.Start = h.starter(c.source)
	}
	interrupted, forget := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer forget()
	context.AfterFunc(interrupted, forget) // a second signal ends the program at once
	options.Stop = interrupted.Done()

	err := render.Run(options)
	if errors.Is(err, render.ErrNoDisplay) {
		return fmt.Errorf("%w; to play without a window, try `hearthgrid run --ticks 7200`", err)
	}
	return err
}
