package main

import (
	"errors"
	"math/rand/v2"
	"os"
	"runtime"

	"hearthgrid/render"
	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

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

func (h host) New() (render.Session, error) {
	game, err := sim.New(sim.Setup{Seed: rand.Int64N(playSeeds)})
	if err != nil {
		return nil, err
	}
	return h.start(game, ""), nil
}

// path returns the file in a slot, or "" if it is empty.
func (h host) path(slot render.Slot) string {
	if h.noFolder != nil {
		return ""
	}
	if slot == render.LatestSlot {
		return h.folder.Newest()
	}
	if _, err := os.Stat(h.folder.QuickPath()); err != nil {
		return ""
	}
	return h.folder.QuickPath()
}

func (h host) Has(slot render.Slot) bool { return h.path(slot) != "" }

func (h host) Load(slot render.Slot) (render.Session, error) {
	path := h.path(slot)
	if path == "" {
		return nil, errors.New("there is no save to load yet; F5 makes one")
	}
	game, _, err := load(path)
	if err != nil {
		return nil, err
	}
	return h.start(game, path), nil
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
