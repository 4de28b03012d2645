package host

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/render"
	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// localSession is a local game in the window.
type localSession struct {
	*sim.Runner
	host      Host
	takeOvers atomic.Int64

	mutex      sync.Mutex           // A failing window saves from whichever goroutine notices.
	files      *savestore.GameFiles // nil for a game that is never saved
	quick      savestore.Origin     // the quick save that this game wrote or came from
	quickSaved progress             // what that holds
}

// progress tells apart the moments of a session's present.
type progress struct {
	tick      protocol.Tick
	commands  int
	takeOvers int64
}

// Unsaved returns a session for a game that is only shown, and never saved.
func Unsaved(runner *sim.Runner) render.Session { return &localSession{Runner: runner} }

func (*localSession) Lacks(render.Ability) string { return "" }

func (s *localSession) Save(slot render.Slot) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.files == nil {
		return errors.New("this game is only shown, and cannot be saved")
	}
	if slot == render.QuickSlot {
		return s.quickSave()
	}
	record, err := s.Record()
	if err == nil {
		_, err = s.files.WriteColony(record)
	}
	return err
}

func (s *localSession) quickSave() error {
	// Should the game move on before it is recorded, it only seems to have been played since.
	before, _ := s.progress()
	record, err := s.Record()
	if err != nil {
		return err
	}
	path, diverted, err := s.host.Store.WriteQuick(record)
	if err != nil {
		return err
	}
	s.quick, s.quickSaved = savestore.OriginAt(path), before
	if diverted {
		s.Tell(fmt.Sprintf("The quick save is in play elsewhere, so this window has its own: “%s”.", saves.TitleWithTown(filepath.Base(path), record.Summary.Name)))
	}
	return nil
}

func (s *localSession) progress() (now progress, known bool) {
	takeOvers := s.takeOvers.Load()
	err := s.Do(func(g *sim.Game) { now = progress{g.Tick(), g.Commands(), takeOvers} })
	return now, err == nil
}

// MatchesQuickSave reports whether the quick save holds the present, so that loading it loses nothing.
func (s *localSession) MatchesQuickSave() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	now, known := s.progress()
	return known && now == s.quickSaved && s.quick.OwnFile() != ""
}

func (s *localSession) TakeOver() {
	s.Runner.TakeOver()
	s.takeOvers.Add(1)
}

func (s *localSession) SetAutosave(every time.Duration) {
	s.Runner.SetAutosave(*cmp.Or(s.host.AutosaveEvery, &every))
}

func (s *localSession) SaveAs(name string) error {
	record, err := s.Record()
	if err != nil {
		return err
	}
	return s.host.Store.WriteNamed(name, record)
}

func (s *localSession) KeepFuture() (title string, err error) {
	record, err := s.Record()
	if err != nil {
		return "", err
	}
	path, err := s.host.Store.WriteNew(saves.Future, record)
	return saves.TitleWithTown(filepath.Base(path), record.Summary.Name), err
}

// Snapshots copies the game, so that it goes on while the copy is drawn.
func (s *localSession) Snapshots() (func(protocol.View) *protocol.Snapshot, error) {
	record, err := s.Record()
	if err != nil {
		return nil, err
	}
	game, err := sim.Restore(record)
	if err != nil {
		return nil, err
	}
	return game.Snapshots(), nil
}

func (s *localSession) Close() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.Runner.Close()
	if s.files != nil {
		s.files.Release()
	}
}
