package render

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/library"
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
	start    Start
	fromSave bool        // the game is loaded, not new
	quick    bool        // the game is loaded from the quick save
	failed   func(error) // called in place of the usual warning; may be nil
	discard  bool        // do not save the game in play first
}

// open replaces the game in play with another, after saving it. If the other will
// not open, play goes on.
func (w *window) open(o openRequest) {
	if w.loading != nil {
		return
	}
	progress := &loadProgress{began: time.Now()}
	w.loading = progress
	keep := w.keeperFor(o)
	w.tasks.add(func() func() {
		session, err := o.start(progress.report)
		var future string
		if session != nil {
			var unsaved error
			if future, unsaved = keep(session); unsaved != nil {
				session.Close()
				o.discard = true
				return func() { w.loading, w.unsaved = nil, &failedSave{unsaved, func() { w.open(o) }} }
			}
		}
		return func() {
			w.loading = nil
			if session != nil {
				w.replace(session)
				w.play.ownsQuickSave = o.quick
			}
			if future != "" {
				w.toasts.Say(fmt.Sprintf("The play that you left is saved as “%s”.", future))
			}
			if err != nil && o.failed != nil {
				o.failed(err)
			} else if err != nil {
				w.toasts.Warn(err)
			}
		}
	})
}

// keeper saves the game in play before the next takes its place. If it does so as an abandoned
// future, it returns that save's title.
type keeper func(next Session) (future string, err error)

// quickSaveMatcher is a Session that can tell whether the quick save holds its present.
type quickSaveMatcher interface{ MatchesQuickSave() bool }

// keeperFor returns the keeper for a request. Going back to an earlier save of the same colony
// abandons a future, as taking over in the past does, and Continue should not return to that.
func (w *window) keeperFor(o openRequest) keeper {
	p := w.play
	if p == nil || !p.changed || o.discard || p.session.Lacks(Saving) != "" {
		return func(Session) (string, error) { return "", nil }
	}
	// The keeper runs off the draw loop, so it may not read the play.
	session, leave := p.session, p.saveOnLeaving()
	colony, present, ownQuickSave := colonyOf(p.catalog, p.snapshot), p.snapshot.Timeline.End, o.quick && p.ownsQuickSave
	return func(next Session) (string, error) {
		if matcher, can := session.(quickSaveMatcher); can && ownQuickSave && matcher.MatchesQuickSave() {
			return "", nil
		}
		loaded := next.Snapshot() // The draw loop does not read these snapshots yet.
		if ownQuickSave || o.fromSave && colonyOf(next.Catalog(), loaded) == colony && loaded.Timeline.End <= present {
			return session.KeepFuture()
		}
		return "", leave()
	}
}

// colonyKey is what the moments of one colony have in common. Two colonies that were founded alike
// share it too.
type colonyKey struct {
	seed   int64
	bounds protocol.Rect
}

func colonyOf(catalog *protocol.Catalog, snapshot *protocol.Snapshot) colonyKey {
	return colonyKey{catalog.Seed, snapshot.Terrain.Bounds()}
}

// replace switches to another session. It keeps the camera's position if the map seems to be the
// same.
func (w *window) replace(session Session) {
	old := w.play
	w.close()
	w.enter(session)
	if old != nil && colonyOf(old.catalog, old.snapshot) == colonyOf(w.play.catalog, w.play.snapshot) {
		w.play.scene.Camera = old.scene.Camera
	}
}

// load opens a slot.
func (w *window) load(slot Slot) {
	w.open(openRequest{
		start:    func(func(protocol.Permille)) (Session, error) { return w.host.Load(slot) },
		fromSave: true, quick: slot == QuickSlot,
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
					return panels.OtherColony(w.ui, &files[i].Summary, p.snapshot.Stats.Name, p.catalog.Seed, !p.snapshot.Timeline.Lost)
				}
			}
		}
	})
}

// openDroppedFile opens a save that has been dropped on the window, or keeps the blueprints that were.
func (w *window) openDroppedFile() {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return
	}
	if texts := library.Texts(dropped); len(texts) > 0 {
		w.importBlueprints(dropped, texts)
		return
	}
	if w.host == nil {
		w.toasts.Say("Only a blueprint's text file can be dropped here.")
		return
	}
	w.open(openRequest{fromSave: true, start: func(func(protocol.Permille)) (Session, error) {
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
