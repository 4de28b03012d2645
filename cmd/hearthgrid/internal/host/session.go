package host

import (
	"cmp"
	"path/filepath"
	"time"

	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/render"
	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/state"
)

// localSession is a local game in the window.
type localSession struct {
	*sim.Runner
	host   Host
	origin savestore.Origin
}

// Unsaved returns a session for a game that is only shown, and never saved.
func Unsaved(runner *sim.Runner) render.Session { return &localSession{Runner: runner} }

func (*localSession) Lacks(render.Ability) string { return "" }

// write saves the present where pathFor says, and returns that path.
func (s *localSession) write(pathFor func(*state.Record) (string, error)) (string, error) {
	record, err := s.Record()
	if err != nil {
		return "", err
	}
	path, err := pathFor(record)
	if err != nil {
		return "", err
	}
	return path, s.host.Store.Write(path, record)
}

func (s *localSession) Save(slot render.Slot) error {
	folder := s.host.Store.Folder
	path, err := s.write(func(r *state.Record) (string, error) {
		if slot == render.QuickSlot {
			return folder.QuickPath(), nil
		}
		return folder.ColonyPath(s.origin.OwnFile(), r.Summary.Seed), nil
	})
	if err == nil && slot == render.LatestSlot {
		s.origin = savestore.OriginAt(path)
	}
	return err
}

func (s *localSession) SetAutosave(every time.Duration) {
	s.Runner.SetAutosave(*cmp.Or(s.host.AutosaveEvery, &every))
}

func (s *localSession) SaveAs(name string) error {
	_, err := s.write(func(*state.Record) (string, error) { return s.host.Store.Folder.NamedPath(name) })
	return err
}

func (s *localSession) KeepFuture() (title string, err error) {
	path, err := s.write(func(r *state.Record) (string, error) {
		return s.host.Store.Folder.NewPath(saves.Future, r.Summary.Seed), nil
	})
	return saves.Title(filepath.Base(path)), err
}
