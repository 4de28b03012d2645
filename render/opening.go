package render

import (
	"sync/atomic"
	"time"

	"hearthgrid/sim/protocol"
)

// opening is a game that is being made or loaded.
type opening struct {
	began time.Time
	done  atomic.Int32 // a Permille, written by the goroutine that does the work
}

func (o *opening) report(done protocol.Permille) { o.done.Store(int32(done)) }

// begin opens the game that the window was started for. If that fails there is
// nothing to go back to, so the window closes.
func (w *window) begin(start Start) {
	progress := &opening{began: time.Now()}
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

// open replaces the game in play with another, after saving it if it is a
// different colony. If either fails, play goes on.
func (w *window) open(start Start) {
	if w.opening != nil {
		return
	}
	progress := &opening{began: time.Now()}
	w.opening = progress
	old, keep := w.play, func() error { return nil }
	if old != nil {
		keep = old.keep()
	}
	w.chores.add(func() func() {
		session, err := start(progress.report)
		same := old != nil && session != nil && old.session.Catalog().Seed == session.Catalog().Seed
		if session != nil && !same {
			if unsaved := keep(); unsaved != nil {
				session.Close()
				session, err = nil, unsaved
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
			if err != nil {
				w.toasts.Warn(err)
			}
		}
	})
}

func (w *window) load(slot Slot) {
	w.open(func(func(protocol.Permille)) (Session, error) { return w.host.Load(slot) })
}
