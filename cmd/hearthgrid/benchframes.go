package main

import (
	"errors"
	"fmt"
	"time"

	"hearthgrid/cmd/hearthgrid/internal/benchreport"
	"hearthgrid/cmd/hearthgrid/internal/host"
	"hearthgrid/cmd/hearthgrid/internal/output"
	"hearthgrid/cmd/hearthgrid/internal/source"
	"hearthgrid/render"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// Timing starts between these times of day: once people are up and about, and
// early enough that the longest run ends before dusk.
const (
	earliestStart               = host.Morning
	latestStart   protocol.Tick = 2400
	mostSeconds                 = 6
)

// By night it starts once the dusk has faded, and has less time until dawn.
const (
	dusk             = 10 * protocol.TicksPerSecond
	mostNightSeconds = 3
)

type benchFramesCommand struct {
	File    string  `arg:"" default:"metropolis" help:"A save (.hgsave), a scenario (.toml) or the name of a built-in scenario (default: metropolis)."`
	Seconds float64 `default:"2" placeholder:"S" help:"How long to time the game at each zoom, and the empty window beside it (default 2)."`
	Night   bool    `help:"Draw it by night."`
	JSON    bool    `help:"Print the result as JSON."`
	modFlag
}

func (benchFramesCommand) Help() string {
	return "With vsync off, the game is drawn by day, or by night, at every zoom: with its HUD, at normal speed, and panning over its busiest part. " +
		"In between it is paused, and the window is only filled with one colour.\n\n" +
		"Example: hearthgrid bench frames metropolis --seconds 4"
}

func (c benchFramesCommand) Run(to console) error {
	most := float64(mostSeconds)
	if c.Night {
		most = mostNightSeconds
	}
	if !(c.Seconds > 0 && c.Seconds <= most) {
		return fmt.Errorf("--seconds is %v; it must be more than 0 and at most %v", c.Seconds, most)
	}
	loader := c.loader()
	game, err := layOut(source.Source{File: c.File}, runSeed, loader)
	if err != nil {
		return err
	}
	start := func(func(protocol.Permille)) (render.Session, error) {
		game.SetWorkers(parallel{}.workers())
		if dark := protocol.TicksPerDay - game.Catalog().Night + dusk; c.Night {
			runToTimeOfDay(game, dark, dark+dusk)
		} else {
			runToTimeOfDay(game, earliestStart, latestStart)
		}
		return host.Unsaved(sim.Start(game, sim.Options{})), nil
	}
	collectSooner(windowGrowth)
	times, err := render.TimeFrames(render.FrameOptions{Start: start, Sheets: loader.Sheets, Span: time.Duration(c.Seconds * float64(time.Second))})
	if errors.Is(err, render.ErrNoDisplay) {
		return fmt.Errorf("%w; on a server, try `xvfb-run hearthgrid bench frames`", err)
	} else if err != nil {
		return err
	}
	r := benchreport.SummariseFrames(times)
	if c.JSON {
		return output.JSON(to.out, r)
	}
	return output.Columns(to.out, r.Text())
}

func runToTimeOfDay(game *sim.Game, earliest, latest protocol.Tick) {
	now := game.Tick() % protocol.TicksPerDay
	if now >= earliest && now <= latest {
		return
	}
	ticks := (earliest - now + protocol.TicksPerDay) % protocol.TicksPerDay
	bar := newProgress("Waiting for the hour", int64(ticks))
	defer bar.close()
	for done := range ticks {
		bar.ticks(done)
		game.Step()
	}
}
