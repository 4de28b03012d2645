package render

import (
	"fmt"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/panels"
	"hearthgrid/sim/protocol"
)

// attempt does slow work as a chore, and shows its error or goes on.
func (w *window) attempt(work func() error, then func()) {
	w.chores.add(func() func() {
		if err := work(); err != nil {
			return func() { w.toasts.Warn(err) }
		}
		return then
	})
}

func (w *window) quickSave() {
	if w.play.snapshot.Timeline.Lost {
		w.toasts.Say("A lost colony is not quick-saved.")
		return
	}
	session, words := w.play.session, "Saved. "+w.preferences.Keys.Label(keys.QuickLoad)+" comes back to this moment."
	if w.play.snapshot.Timeline.Past {
		words = "Saved the present, with this moment in its past."
	}
	w.attempt(func() error { return session.Save(QuickSlot) }, func() {
		w.saved[QuickSlot] = true
		w.toasts.Say(words)
	})
}

// leave saves the game in play and then goes on, unless it could not be saved.
func (w *window) leave(then func()) {
	if w.play == nil {
		then()
		return
	}
	save := w.play.keep()
	w.chores.add(func() func() {
		err := save()
		return func() {
			if w.unsaved = err; err == nil {
				then()
			}
		}
	})
}

func (w *window) takeOver() {
	p := w.play
	p.Seek(p.hud.Moment())
	w.branching = true
	w.chores.add(func() func() {
		kept, err := p.session.TakeOver()
		return func() {
			if w.branching = false; err != nil {
				w.toasts.Warn(fmt.Errorf("not taken over, as the future could not be kept: %w", err))
			} else {
				w.toasts.Say(fmt.Sprintf("This is the present now; %s carries on. What came after is saved as “%s”.", w.preferences.Keys.Label(keys.Pause), kept))
			}
		}
	})
}

func (w *window) lookForSaves() {
	for slot := range w.saved {
		w.saved[slot] = w.host.Has(Slot(slot))
	}
}

func (w *window) openBrowser() {
	w.browser = panels.NewBrowser(w.play != nil, w.host.Taken)
	w.listSaves()
}

func (w *window) listSaves() {
	w.chores.add(func() func() {
		var files []panels.SaveFile
		for _, file := range w.host.Saves() {
			files = append(files, panels.SaveFile(file))
		}
		return func() {
			if w.lookForSaves(); w.browser != nil {
				w.browser.List(files)
			}
		}
	})
}

// browse carries out what is asked for in the browser.
func (w *window) browse() {
	browser := w.browser
	switch wish, subject := browser.Update(w.ui); wish {
	case panels.CloseBrowser:
		w.browser = nil
	case panels.OpenSave:
		w.open(opening{
			start:  func(func(protocol.Permille)) (Session, error) { return w.host.Open(subject) },
			failed: func(err error) { browser.Mark(subject, err) },
		})
	case panels.DeleteSave:
		w.attempt(func() error { return w.host.Delete(subject) }, w.listSaves)
	case panels.SaveAs:
		session := w.play.session
		w.attempt(func() error { return session.SaveAs(subject) }, func() {
			w.toasts.Say(fmt.Sprintf("Saved as “%s”.", subject))
			w.listSaves()
		})
	default:
	}
}
