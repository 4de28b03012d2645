package main

import (
	"cmp"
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
	origin origin
}

func (*session) Lacks(render.Ability) string { return "" }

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
		return folder.ColonyPath(s.origin.ownFile(), r.Summary.Seed), nil
	})
	if err == nil && slot == render.LatestSlot {
		s.origin = originAt(path)
	}
	return err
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
