package render

import (
	"fmt"

	"hearthgrid/render/internal/keys"
)

// inBackground runs work as a task. Afterwards it shows the error, or calls then if there was none.
func (w *window) inBackground(work func() error, then func()) {
	w.tasks.add(func() func() {
		if err := work(); err != nil {
			return func() { w.toasts.Warn(err) }
		}
		return then
	})
}

// savingChecker is a Host that can tell beforehand whether games can be saved.
type savingChecker interface{ CheckSaving() error }

// warnIfUnsavable tells the player as a game begins, rather than when there is play to lose.
func (w *window) warnIfUnsavable() {
	if host, can := w.host.(savingChecker); can && w.play.session.Lacks(Saving) == "" {
		w.inBackground(host.CheckSaving, func() {})
	}
}

func (w *window) quickSave() {
	if w.play.refuseIfLacking(Saving) {
		return
	}
	if w.play.snapshot.Timeline.Lost {
		w.toasts.Say("A lost colony is not quick-saved.")
		return
	}
	p, words := w.play, "Saved. "+w.preferences.Keys.Label(keys.QuickLoad)+" comes back to this moment."
	if line := &p.snapshot.Timeline; line.Future {
		words = "Saved the present."
	} else if line.Past {
		words = "Saved the present, with this moment in its past."
	}
	w.inBackground(func() error { return p.session.Save(QuickSlot) }, func() {
		w.saved[QuickSlot], p.ownsQuickSave = true, true
		w.toasts.Say(words)
	})
}

// failedSave is a save that failed, with the action that was waiting for it.
type failedSave struct {
	err  error
	then func()
}

// afterSaving pauses the game, saves it and calls then. If the save fails, the player chooses
// whether to go on.
func (w *window) afterSaving(save func() error, then func()) {
	w.blockingSaves++
	w.tasks.add(func() func() {
		err := save()
		return func() {
			w.blockingSaves--
			if err != nil {
				w.unsaved = &failedSave{err, then}
			} else {
				then()
			}
		}
	})
}

// leave saves the game in play, if any, and then goes on.
func (w *window) leave(then func()) {
	if w.play == nil {
		then()
		return
	}
	w.afterSaving(w.play.saveOnLeaving(), then)
}

func (w *window) takeOver() {
	p, words := w.play, "This is the present now; "+w.preferences.Keys.Label(keys.Pause)+" carries on."
	p.Seek(p.hud.Moment())
	w.afterSaving(func() error {
		title, err := p.session.KeepFuture()
		if err == nil {
			words += fmt.Sprintf(" What came after is saved as “%s”.", title)
		}
		return err
	}, func() {
		p.session.TakeOver()
		w.toasts.Say(words)
	})
}

func (w *window) lookForSaves() {
	if w.host == nil {
		return
	}
	for slot := range w.saved {
		w.saved[slot] = w.host.Has(Slot(slot))
	}
}
