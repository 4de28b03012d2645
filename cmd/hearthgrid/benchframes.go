package main

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"hearthgrid/render"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
)

// Timing starts between these times of day: once people are up and about, and
// early enough that the longest run ends before dusk.
const (
	earliestStart protocol.Tick = 600
	latestStart   protocol.Tick = 2400
	mostSeconds                 = 6
)

type benchFramesCommand struct {
	File    string  `arg:"" default:"metropolis" help:"A save (.hgsave), a scenario (.toml) or the name of a built-in scenario (default: metropolis)."`
	Seconds float64 `default:"2" placeholder:"S" help:"How long to time the game at each zoom, and the empty window beside it (default 2)."`
	JSON    bool    `help:"Print the result as JSON."`
	modFlag
}

func (benchFramesCommand) Help() string {
	return "With vsync off, the game is drawn by day at every zoom: with its HUD, at normal speed, and panning over its busiest part. " +
		"In between it is paused, and the window is only filled with one colour.\n\n" +
		"Example: hearthgrid bench frames metropolis --seconds 4"
}

type framesResult struct {
	Width        int          `json:"width"`
	Height       int          `json:"height"`
	People       int32        `json:"people"`
	X            int32        `json:"x"`
	Y            int32        `json:"y"`
	WarmUpFrames int          `json:"warm_up_frames"`
	Zooms        []zoomResult `json:"zooms"`
	Worst        zoomResult   `json:"worst"`
}

type zoomResult struct {
	PixelsPerTile float64 `json:"pixels_per_tile"`
	PeopleInView  int     `json:"people_in_view"`
	Rate          float64 `json:"frames_per_second"`
	EmptyRate     float64 `json:"empty_frames_per_second"`
	Ratio         float64 `json:"ratio"`
	Speed         float64 `json:"game_speed"`
}

func (c benchFramesCommand) Run(to console) error {
	if !(c.Seconds > 0 && c.Seconds <= mostSeconds) {
		return fmt.Errorf("--seconds is %v; it must be more than 0 and at most %d", c.Seconds, mostSeconds)
	}
	stack, err := c.stack()
	if err != nil {
		return err
	}
	times, err := render.TimeFrames(render.FrameOptions{Start: c.start, Sheets: stack.Sheets, Span: time.Duration(c.Seconds * float64(time.Second))})
	if errors.Is(err, render.ErrNoDisplay) {
		return fmt.Errorf("%w; on a server, try `xvfb-run hearthgrid bench frames`", err)
	} else if err != nil {
		return err
	}
	r := summariseFrames(times)
	if c.JSON {
		return printJSON(to.out, r)
	}
	return printColumns(to.out, r.text())
}

func (c benchFramesCommand) start(func(protocol.Permille)) (render.Session, error) {
	game, err := c.layOut(func(options scenario.Options) (*sim.Game, error) { return source{File: c.File}.open(runSeed, options) })
	if err != nil {
		return nil, err
	}
	game.SetWorkers(parallel{}.workers())
	runToMorning(game)
	return &session{Runner: sim.Start(game, sim.Options{})}, nil
}

func runToMorning(game *sim.Game) {
	now := game.Tick() % protocol.TicksPerDay
	if now >= earliestStart && now <= latestStart {
		return
	}
	ticks := (earliestStart - now + protocol.TicksPerDay) % protocol.TicksPerDay
	bar := newProgress("Waiting for the morning", int64(ticks))
	defer bar.close()
	for done := range ticks {
		bar.ticks(done)
		game.Step()
	}
}

func summariseFrames(times render.FrameTimes) framesResult {
	r := framesResult{
		Width: times.Screen.X, Height: times.Screen.Y, People: times.People,
		X: times.Centre.X, Y: times.Centre.Y, WarmUpFrames: render.WarmUpFrames,
	}
	for i, zoom := range times.Zooms {
		row := zoomResult{zoom.Tile, zoom.Listed, zoom.Game.Rate(), zoom.Empty.Rate(), zoom.Game.Rate() / zoom.Empty.Rate(), zoom.Game.Speed()}
		if r.Zooms = append(r.Zooms, row); i == 0 || row.Ratio < r.Worst.Ratio {
			r.Worst = row
		}
	}
	return r
}

func (r framesResult) text() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%d people in a window of %d×%d, panning round %d,%d\n", r.People, r.Width, r.Height, r.X, r.Y)
	fmt.Fprintf(&b, "The first %d frames after each change of zoom or scene are not timed.\n", r.WarmUpFrames)
	table(&b, "pixels a tile\tpeople in view\tgame speed\tframes a second\tempty window\tratio", r.Zooms, func(z zoomResult) string {
		return fmt.Sprintf("%v\t%d\t%.2f\t%.1f\t%.1f\t%.2f", z.PixelsPerTile, z.PeopleInView, z.Speed, z.Rate, z.EmptyRate, z.Ratio)
	})
	fmt.Fprintf(&b, "\nworst ratio %.2f, at %v pixels a tile\n", r.Worst.Ratio, r.Worst.PixelsPerTile)
	return b.String()
}
