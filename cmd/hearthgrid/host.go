package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"

	"hearthgrid/render"
	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
)

// metropolis is the built-in scenario of a hundred thousand people.
const metropolis = "metropolis"

// host joins the window to local games and to the player's saves.
type host struct {
	folder   saves.Folder
	noFolder error // why nothing can be saved
}

// start runs a game. One that is under way starts paused, so that the player
// can find their bearings.
func (h host) start(game *sim.Game, origin string) render.Session {
	game.SetWorkers(runtime.NumCPU())
	speed := protocol.Normal
	if game.Tick() > 0 {
		speed = protocol.Paused
	}
	return session{sim.Start(game, speed), h, origin}
}

func (h host) starter(from source) render.Start {
	return func(progress func(protocol.Permille)) (render.Session, error) {
		game, err := from.open(rand.Int64N(playSeeds), progress)
		if err != nil {
			return nil, err
		}
		return h.start(game, from.File), nil
	}
}

func (h host) New(progress func(protocol.Permille)) (render.Session, error) {
	return h.starter(source{})(progress)
}

// Metropolis opens the built-in scenario, whatever files the working folder holds.
func (h host) Metropolis(progress func(protocol.Permille)) (render.Session, error) {
	game, err := scenario.Builtin(metropolis, scenario.Options{Progress: progress})
	if err != nil {
		return nil, err
	}
	return h.start(game, metropolis), nil
}

// paths returns the files that a slot could open, the best first.
func (h host) paths(slot render.Slot) []string {
	if h.noFolder != nil {
		return nil
	}
	return slices.DeleteFunc(h.folder.Recent(), func(path string) bool { return slot == render.QuickSlot && path != h.folder.QuickPath() })
}

func (h host) Has(slot render.Slot) bool { return len(h.paths(slot)) > 0 }

func (h host) Load(slot render.Slot) (render.Session, error) {
	var passedOver error
	for _, path := range h.paths(slot) {
		game, _, err := load(path)
		if err == nil {
			if passedOver != nil {
				passedOver = fmt.Errorf("opened the older %s, as the newest save would not: %w", filepath.Base(path), passedOver)
			}
			return h.start(game, path), passedOver
		}
		passedOver = cmp.Or(passedOver, err)
	}
	return nil, cmp.Or(passedOver, errors.New("there is no save to load yet; F5 makes one"))
}

type session struct {
	*sim.Runner
	host   host
	origin string // the file that the game came from, if any
}

func (s session) Save(slot render.Slot) error {
	if s.host.noFolder != nil {
		return s.host.noFolder
	}
	folder, record := s.host.folder, s.Record()
	if slot == render.QuickSlot {
		return folder.Write(folder.QuickPath(), record)
	}
	return folder.Write(folder.ColonyPath(s.origin, record.Summary.Seed), record)
}
