package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"hearthgrid/render"
	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
)

// metropolis is the built-in scenario of a hundred thousand people.
const metropolis = "metropolis"

// dayASecond holds Max back, or a camp would live and die between two frames.
const dayASecond = protocol.Speed(protocol.TicksPerDay / protocol.TicksPerSecond)

// host joins the window to local games and to the player's saves.
type host struct {
	modded
	keeper
	autosaveEvery *time.Duration // in place of the player's setting
}

// start runs a game. One that is under way starts paused, so that the player
// can find their bearings.
func (h host) start(game *sim.Game, from string) render.Session {
	game.SetWorkers(parallel{}.workers())
	options := sim.Options{Speed: protocol.Normal, TopSpeed: dayASecond, Autosave: h.autosaver(), Crashed: reportCrash}
	if game.Tick() > 0 {
		options.Speed = protocol.Paused
	}
	restarted := game.Tick() > 0 && game.Earliest() == game.Tick()
	s := &session{Runner: sim.Start(game, options), host: h, origin: originAt(from)}
	if restarted {
		s.Tell("Another version of the game played this far, so time can be rewound only to here.")
	}
	return s
}

func (h host) New(colony render.Colony) (render.Session, error) {
	rules, err := sim.Difficulty(colony.Difficulty)
	if err != nil {
		return nil, err
	}
	setup := sim.Setup{Seed: colony.Seed, Size: colony.Size, Rules: rules, Sandbox: colony.Sandbox}
	for need := range setup.NeedsOff {
		setup.NeedsOff[need] = colony.Sandbox
	}
	game, err := h.create(setup)
	if err != nil {
		return nil, err
	}
	return h.start(game, ""), nil
}

func (host) Preview(seed int64, size int32) (*protocol.Terrain, error) {
	return sim.Preview(seed, size)
}

// Showcase is under the built-in rules, which no mod can then spoil, and is never saved.
func (host) Showcase() (render.Session, error) {
	game, err := scenario.Builtin("town", scenario.Options{})
	if err != nil {
		return nil, err
	}
	for range earliestStart {
		game.Step()
	}
	return &session{Runner: sim.Start(game, sim.Options{Speed: protocol.Normal})}, nil
}

// Metropolis opens the built-in scenario, whatever files the working folder holds.
func (h host) Metropolis(progress func(protocol.Permille)) (render.Session, error) {
	game, err := h.builtin(metropolis, scenario.Options{Progress: progress})
	if err != nil {
		return nil, err
	}
	return h.start(game, ""), nil
}

// candidates returns the files that a slot could open, the best first.
func (h host) candidates(slot render.Slot) []saves.Entry {
	return slices.DeleteFunc(h.folder.List(), func(e saves.Entry) bool {
		return e.Kind == saves.Future || e.Kind == saves.Crash || slot == render.QuickSlot && e.Kind != saves.Quick
	})
}

func (h host) Has(slot render.Slot) bool { return len(h.candidates(slot)) > 0 }

func (h host) Load(slot render.Slot) (render.Session, error) {
	var passedOver error
	for _, entry := range h.candidates(slot) {
		session, err := h.Open(entry.Path)
		if err == nil {
			if passedOver != nil {
				passedOver = fmt.Errorf("opened the older “%s”, as the newest save would not: %w", entry.Title, passedOver)
			}
			return session, passedOver
		}
		passedOver = cmp.Or(passedOver, err)
	}
	return nil, cmp.Or(passedOver, errors.New("there is no save to load yet"))
}

func (h host) Saves() (files []render.SaveFile) {
	for _, entry := range h.folder.List() {
		header, err := saves.Peek(entry.Path)
		files = append(files, render.SaveFile{
			ID: entry.Path, Title: entry.Title, Typed: entry.Kind == saves.Named, Quick: entry.Kind == saves.Quick, Written: entry.Written,
			Version: header.Version, Summary: header.Summary, Problem: errors.Unwrap(err),
		})
	}
	return files
}

func (h host) Open(id string) (render.Session, error) {
	game, _, err := load(id)
	if err != nil {
		return nil, err
	}
	return h.start(game, id), nil
}

func (h host) Read(name string, file io.Reader) (render.Session, error) {
	save, err := saves.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", name, err)
	}
	game, err := sim.Restore(save.Record)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", name, err)
	}
	return h.start(game, ""), nil
}

func (h host) Taken(name string) bool {
	path, err := h.folder.NamedPath(name)
	if err == nil {
		_, err = os.Lstat(path)
	}
	return err == nil
}

func (h host) Delete(id string) error { return h.folder.Delete(id) }
