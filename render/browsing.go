package render

import (
	"fmt"

	"hearthgrid/render/internal/panels"
	"hearthgrid/sim/protocol"
)

func (w *window) openBrowser() {
	w.migration.dialog = nil
	w.browser = panels.NewBrowser(w.play != nil, w.host.Taken)
	if w.play != nil {
		w.browser.Unsavable = w.play.session.Lacks(Saving)
	}
	w.listSaves()
}

func (w *window) listSaves() {
	w.tasks.add(func() func() {
		var files []panels.SaveFile
		for _, file := range w.host.Saves() {
			files = append(files, panels.SaveFile(file))
		}
		return func() {
			w.lookForSaves()
			if w.browser != nil {
				w.browser.List(files)
			}
		}
	})
}

// updateBrowser lays out the save browser and carries out what the player asks for in it.
func (w *window) updateBrowser() {
	if w.migration.dialog != nil {
		w.updateMigration()
		return
	}
	browser := w.browser
	switch action, subject := browser.Update(w.ui); action {
	case panels.CloseBrowser:
		w.browser = nil
	case panels.OpenSave:
		w.open(openRequest{
			start:    func(func(protocol.Permille)) (Session, error) { return w.host.Open(subject) },
			fromSave: true,
			failed:   func(err error) { browser.MarkFailed(subject, err) },
		})
	case panels.ChangeRules:
		w.offerNewRules(browser.File(subject))
	case panels.DeleteSave:
		w.inBackground(func() error { return w.host.Delete(subject) }, w.listSaves)
	case panels.SaveAs:
		session := w.play.session
		w.inBackground(func() error { return session.SaveAs(subject) }, func() {
			w.toasts.Say(fmt.Sprintf("Saved as “%s”.", subject))
			w.listSaves()
		})
	default:
	}
}
