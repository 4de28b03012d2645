// Package host gives the window what it asks of the outside: local games, a server's
// game, the player's saves and their mods. It joins render to sim, saves and assets/mods.
package host

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"hearthgrid/cmd/hearthgrid/internal/modrules"
	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/cmd/hearthgrid/internal/source"
	"hearthgrid/internal/ruleset"
	"hearthgrid/render"
	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
)

// metropolis is the built-in scenario of a hundred thousand people.
const metropolis = "river_metropolis"

// Morning is the time of day by which people are up and about.
const Morning protocol.Tick = 600

// dayASecond holds Max back, or a camp would live and die between two frames.
const dayASecond = protocol.Speed(protocol.TicksPerDay / protocol.TicksPerSecond)

// Host joins the window to local games and to the player's saves.
type Host struct {
	Store         savestore.Store
	Mods          *ModList       // nil for none
	AutosaveEvery *time.Duration // in place of the player's setting
	Wins          string         // the folder that remembers which scenarios are won; empty for none
}

// Starter returns a start that opens a source. A new game gets the seed unless the source has one.
func (h Host) Starter(from source.Source, seed int64, mayor bool) render.Start {
	return func(progress func(protocol.Permille)) (render.Session, error) {
		return h.startFrom(from.File, func() (*sim.Game, error) {
			var opensAt protocol.Tick
			game, err := from.Open(source.Options{Seed: seed, Progress: progress, LoadMods: h.Mods.checkedRules, Opening: func(at protocol.Tick) { opensAt = at }})
			if err == nil {
				playUpTo(game, opensAt, progress)
				game.SetMayor(mayor)
			}
			return game, err
		})
	}
}

// startFrom claims the file that a game will be saved back to before it reads the game.
func (h Host) startFrom(path string, read func() (*sim.Game, error)) (render.Session, error) {
	files, origin := h.Store.FilesOf(path), savestore.OriginAt(path)
	game, err := read()
	if err != nil {
		files.Release()
		return nil, err
	}
	opened := progress{tick: game.Tick(), commands: game.Commands()}
	s := h.run(game, files)
	if slices.ContainsFunc(h.candidates(render.QuickSlot), func(e saves.Entry) bool { return e.Path == path }) {
		h.Store.AdoptQuick(path)
		s.quick, s.quickSaved = origin, opened
	}
	return s, nil
}

// start runs a game that comes from no file.
func (h Host) start(game *sim.Game) render.Session { return h.run(game, h.Store.FilesOf("")) }

// run runs a game. One that is under way starts paused, so that the player
// can find their bearings.
func (h Host) run(game *sim.Game, files *savestore.GameFiles) *localSession {
	game.SetWorkers(runtime.GOMAXPROCS(0))
	options := sim.Options{Speed: protocol.Normal, TopSpeed: dayASecond, Autosave: files.Autosave, Crashed: savestore.ReportCrash}
	if game.Tick() > 0 {
		options.Speed = protocol.Paused
	}
	newVersion := game.Earliest() == game.Tick() && protocol.CauseAt(game.Gaps(), game.Tick()-1) == protocol.OtherVersion
	s := &localSession{Runner: sim.Start(game, options), host: h, files: files}
	if files.Notice != "" {
		s.Tell(files.Notice)
	}
	for _, note := range h.Mods.notesOn(game.Mods()) {
		s.Tell(note)
	}
	if newVersion {
		s.Tell("Another version of the game played this far. You can go back to its stored moments, but not watch the time between them.")
	}
	return s
}

func (h Host) setupOf(colony render.Colony) (sim.Setup, error) {
	rules, err := sim.Difficulty(colony.Difficulty)
	if err != nil {
		return sim.Setup{}, err
	}
	layers, err := h.Mods.rules(colony.Ruleset, nil)
	if err != nil {
		return sim.Setup{}, err
	}
	setup := sim.Setup{Seed: colony.Seed, Size: colony.Size, Ruleset: colony.Ruleset, Rules: rules, Mods: layers, Sandbox: colony.Sandbox, NoHazards: colony.NoHazards}
	if colony.Sandbox {
		setup.OnlyNeeds = []string{}
	}
	return setup, nil
}

// Survey returns the map that New would give a colony.
func (h Host) Survey(colony render.Colony) (*protocol.Terrain, error) {
	setup, err := h.setupOf(colony)
	if err != nil {
		return nil, err
	}
	return sim.Survey(setup)
}

// New starts the colony that the player chose.
func (h Host) New(colony render.Colony) (render.Session, error) {
	setup, err := h.setupOf(colony)
	if err != nil {
		return nil, err
	}
	game, err := sim.New(setup)
	if err != nil {
		return nil, err
	}
	return h.start(game), nil
}

// Preview returns the map of a seed and a size.
func (Host) Preview(seed int64, size int32) (*protocol.Terrain, error) {
	return sim.Preview(seed, size)
}

// Showcase is under the built-in rules, which no mod can then spoil, and is never saved.
func (Host) Showcase() (render.Session, error) {
	game, err := scenario.Builtin("river_town", scenario.Options{})
	if err != nil {
		return nil, err
	}
	for range Morning {
		game.Step()
	}
	return Unsaved(sim.Start(game, sim.Options{Speed: protocol.Normal})), nil
}

// Metropolis opens the built-in scenario, whatever files the working folder holds.
func (h Host) Metropolis(progress func(protocol.Permille)) (render.Session, error) {
	game, err := scenario.Builtin(metropolis, scenario.Options{Progress: progress, LoadMods: h.Mods.rules})
	if err != nil {
		return nil, err
	}
	return h.start(game), nil
}

// candidates returns the files that a slot could open, the best first. A window that has
// a quick save of its own loads no other's.
func (h Host) candidates(slot render.Slot) []saves.Entry {
	own := h.Store.OwnQuick()
	return slices.DeleteFunc(h.Store.Folder.List(), func(e saves.Entry) bool {
		if slot == render.QuickSlot {
			return e.Kind != saves.Quick || own != "" && e.Path != own
		}
		return e.Kind == saves.Future || e.Kind == saves.Crash
	})
}

// Has reports whether a slot has a save to load.
func (h Host) Has(slot render.Slot) bool { return len(h.candidates(slot)) > 0 }

// Load opens a slot's newest save that will open.
func (h Host) Load(slot render.Slot) (render.Session, error) {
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

// Saves lists the player's saves.
func (h Host) Saves() (files []render.SaveFile) {
	own := h.Store.OwnQuick()
	for _, entry := range h.Store.Folder.List() {
		header, err := saves.Peek(entry.Path)
		files = append(files, render.SaveFile{
			ID: entry.Path, Title: saves.TitleWithTown(filepath.Base(entry.Path), header.Summary.Name), Typed: entry.Kind == saves.Named, Written: entry.Written,
			Quick:   entry.Kind == saves.Quick && (own == "" || entry.Path == own),
			Version: header.Version, Summary: header.Summary, Problem: errors.Unwrap(err),
			Ruleset: cmp.Or(header.Ruleset, ruleset.Classic), Mods: modrules.Named(header.Mods),
			MissingMods: modrules.Named(modrules.Missing(header.Mods, h.Mods.stack().Reports)),
		})
	}
	return files
}

// Open opens one of those that Saves lists.
func (h Host) Open(id string) (render.Session, error) {
	return h.startFrom(id, func() (*sim.Game, error) {
		game, save, err := savestore.Load(id)
		if err != nil {
			return nil, err
		}
		return game, h.Mods.useForSave(save.Record)
	})
}

// Read opens a save that was dropped on the window.
func (h Host) Read(name string, file io.Reader) (render.Session, error) {
	save, err := saves.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", name, err)
	}
	game, err := sim.Restore(save.Record)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", name, err)
	}
	if err := h.Mods.useForSave(save.Record); err != nil {
		return nil, err
	}
	return h.start(game), nil
}

// Taken reports whether a save has that name already.
func (h Host) Taken(name string) bool {
	path, err := h.Store.Folder.NamedPath(name)
	if err == nil {
		_, err = os.Lstat(path)
	}
	return err == nil
}

// Delete removes one of those that Saves lists.
func (h Host) Delete(id string) error { return h.Store.Delete(id) }

// CheckSaving returns why no game could be saved.
func (h Host) CheckSaving() error { return h.Store.Check() }
