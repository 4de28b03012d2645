package main

import (
	"cmp"
	"os"
	"path/filepath"
	"time"

	"hearthgrid/render"
	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/state"
)

// session is a local game in the window.
type session struct {
	*sim.Runner
	host   host
	origin string      // the file that the game came from, if any
	seen   os.FileInfo // of that file when it was read or last written
}

// write saves the present where pathFor says, and returns that path.
func (s *session) write(pathFor func(*state.Record) (string, error)) (string, error) {
	record, err := s.Record()
	if err != nil {
		return "", err
	}
	path, err := pathFor(record)
	if err != nil {
		return "", err
	}
	return path, s.host.write(path, record)
}

func (s *session) Save(slot render.Slot) error {
	folder := s.host.folder
	path, err := s.write(func(r *state.Record) (string, error) {
		if slot == render.QuickSlot {
			return folder.QuickPath(), nil
		}
		return folder.ColonyPath(s.ownFile(), r.Summary.Seed), nil
	})
	if err == nil && slot == render.LatestSlot {
		s.cameFrom(path)
	}
	return err
}

func (s *session) cameFrom(path string) {
	s.origin = path
	s.seen, _ = os.Stat(path) // a scenario's name is no file
}

// ownFile returns the origin, unless another game has been saved there since.
func (s *session) ownFile() string {
	if now, err := os.Stat(s.origin); err == nil && s.seen != nil && os.SameFile(now, s.seen) && now.ModTime().Equal(s.seen.ModTime()) {
		return s.origin
	}
	return ""
}

func (s *session) SetAutosave(every time.Duration) {
	s.Runner.SetAutosave(*cmp.Or(s.host.autosaveEvery, &every))
}

func (s *session) SaveAs(name string) error {
	_, err := s.write(func(*state.Record) (string, error) { return s.host.folder.NamedPath(name) })
	return err
}

func (s *session) KeepFuture() (title string, err error) {
	path, err := s.write(func(r *state.Record) (string, error) { return s.host.folder.NewPath(saves.Future, r.Summary.Seed), nil })
	return saves.Title(filepath.Base(path)), err
}
