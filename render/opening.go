package render

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/panels"
	"hearthgrid/sim/protocol"
)

// loadProgress tracks a game that is being created or loaded.
type loadProgress struct {
	began time.Time
	done  atomic.Int32 // a Permille, written by the goroutine that does the work
}

func (o *loadProgress) report(done protocol.Permille) { o.done.Store(int32(done)) }

// openFirstGame opens the game that the window was started for. If that fails there is
// nothing to go back to, so the window closes.
func (w *window) openFirstGame(start Start) {
	progress := &loadProgress{began: time.Now()}
	w.loading = progress
	w.tasks.add(func() func() {
		session, err := start(progress.report)
		return func() {
			w.loading, w.failure = nil, err
			if err == nil {
				w.session = session
			}
		}
	})
}

// openRequest describes a game to open in place of the current one.
type openRequest struct {
	start   Start
	quick   bool        // the game is loaded from the quick save
	failed  func(error) // called in place of the usual warning; may be nil
	discard bool        // do not save the game in play first
}

// open replaces the game in play with another, after saving it. If the other will
// not open, play goes on.
func (w *window) open(o openRequest) {
	if w.loading != nil {
		return
	}
	progress := &loadProgress{began: time.Now()}
	w.loading = progress
	keep := func() error { return nil }
	if w.play != nil && w.play.changed && !o.discard {
		keep = w.play.saveOnLeaving()
	}
	w.tasks.add(func() func() {
		session, err := o.start(progress.report)
		if session != nil {
			if err := keep(); err != nil {
				session.Close()
				o.discard = true
				return func() { w.loading, w.unsaved = nil, &failedSave{err, func() { w.open(o) }} }
			}
		}
		return func() {
			w.loading = nil
			if session != nil {
				w.replace(session)
				w.play.ownsQuickSave = o.quick
			}
			if err != nil && o.failed != nil {
				o.failed(err)
			} else if err != nil {
				w.toasts.Warn(err)
			}
		}
	})
}

// replace switches to another session. It keeps the camera's position if the map seems to be the
// same.
func (w *window) replace(session Session) {
	old := w.play
	w.close()
	w.enter(session)
	if old != nil && old.session.Catalog().Seed == session.Catalog().Seed && old.snapshot.Terrain.Bounds() == w.play.snapshot.Terrain.Bounds() {
		w.play.scene.Camera = old.scene.Camera
	}
}

// load opens a slot. The game in play is saved first, unless the player is going back to its own
// quick save.
func (w *window) load(slot Slot) {
	quick := slot == QuickSlot
	w.open(openRequest{
		start: func(func(protocol.Permille)) (Session, error) { return w.host.Load(slot) },
		quick: quick, discard: quick && w.play != nil && w.play.ownsQuickSave,
	})
}

// quickLoad loads the quick save. It asks first, unless that save is known to belong to the game in
// play.
func (w *window) quickLoad() {
	p := w.play
	if p.refuseIfLacking(Saving) {
		return
	}
	if p.ownsQuickSave {
		w.load(QuickSlot)
		return
	}
	w.tasks.add(func() func() {
		files := w.host.Saves()
		i := slices.IndexFunc(files, func(file SaveFile) bool { return file.Quick && file.Problem == nil })
		return func() {
			switch {
			case w.play != p:
			case i < 0 || p.ownsQuickSave: // loading says what is wrong, or a quick save was under way
				w.load(QuickSlot)
			default:
				w.dialog = func() panels.Choice {
					return panels.OtherColony(w.ui, &files[i].Summary, p.catalog.Seed, !p.snapshot.Timeline.Lost)
				}
			}
		}
	})
}

// openDroppedFile opens a file that has been dropped on the window.
func (w *window) openDroppedFile() {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return
	}
	w.open(openRequest{start: func(func(protocol.Permille)) (Session, error) {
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
