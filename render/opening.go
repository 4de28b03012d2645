package render

import (
	"errors"
	"fmt"
	"io/fs"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/sim/protocol"
)

// wait is for a game that is being made or loaded.
type wait struct {
	began time.Time
	done  atomic.Int32 // a Permille, written by the goroutine that does the work
}

func (o *wait) report(done protocol.Permille) { o.done.Store(int32(done)) }

// begin opens the game that the window was started for. If that fails there is
// nothing to go back to, so the window closes.
func (w *window) begin(start Start) {
	progress := &wait{began: time.Now()}
	w.opening = progress
	w.chores.add(func() func() {
		session, err := start(progress.report)
		return func() {
			if w.opening, w.failure = nil, err; err == nil {
				w.session = session
			}
		}
	})
}

// opening is a way to another game.
type opening struct {
	start   Start
	retries bool        // it goes back to a quick save, for which that colony's play since is given up
	failed  func(error) // in place of a warning; may be nil
}

// open replaces the game in play with another, after saving it. If either fails,
// play goes on.
func (w *window) open(o opening) {
	if w.opening != nil {
		return
	}
	progress := &wait{began: time.Now()}
	w.opening = progress
	old, keep := w.play, func() error { return nil }
	if old != nil && old.played {
		keep = old.keep()
	}
	w.chores.add(func() func() {
		session, err := o.start(progress.report)
		same := old != nil && session != nil && old.session.Catalog().Seed == session.Catalog().Seed
		if session != nil && (!same || !o.retries) {
			if unsaved := keep(); unsaved != nil {
				session.Close()
				session, err, o.failed = nil, unsaved, nil
			}
		}
		return func() {
			if w.opening = nil; session != nil {
				w.close()
				w.enter(session)
			}
			if same && old.snapshot.Terrain.Bounds() == w.play.snapshot.Terrain.Bounds() {
				w.play.scene.Camera = old.scene.Camera
			}
			if err != nil && o.failed != nil {
				o.failed(err)
			} else if err != nil {
				w.toasts.Warn(err)
			}
		}
	})
}

func (w *window) load(slot Slot) {
	w.open(opening{start: func(func(protocol.Permille)) (Session, error) { return w.host.Load(slot) }, retries: slot == QuickSlot})
}

// takeDrop opens a file that has been dropped on the window.
func (w *window) takeDrop() {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return
	}
	w.open(opening{start: func(func(protocol.Permille)) (Session, error) {
		entries, err := fs.ReadDir(dropped, ".")
		if err != nil {
			return nil, fmt.Errorf("cannot read what was dropped: %w", err)
		}
		if len(entries) != 1 || entries[0].IsDir() {
			return nil, errors.New("drop one save at a time, and not a folder")
		}
		file, err := dropped.Open(entries[0].Name())
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }() // nothing was written
		return w.host.Read(entries[0].Name(), file)
	}})
}
