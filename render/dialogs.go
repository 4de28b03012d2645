package render

import (
	"cmp"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/panels"
)

// layOutFrame lays out the main menu or the game, then any dialog over it, and then the toasts over
// everything.
func (w *window) layOutFrame() {
	if w.play != nil {
		w.takeSnapshot()
		w.rememberWin()
		w.fault = cmp.Or(w.play.session.Fault(), w.fault)
	}
	covered := w.unsaved != nil || w.fault != "" || w.dialog != nil || w.browser != nil || w.mods.open || w.blueprints.dialog != nil
	var chosen panels.Choice
	if w.play != nil {
		chosen = w.play.update(w.size, covered || w.blockingSaves > 0, w.saved[QuickSlot])
	} else {
		w.runShowcase()
		if !covered {
			chosen = panels.Title(w.ui, w.art, w.saved[LatestSlot])
		}
	}
	switch bound := &w.preferences.Keys; {
	case w.fault != "":
		chosen = panels.Fault(w.ui, w.fault, w.play.Lacks())
	case w.unsaved != nil:
		chosen = panels.Unsaved(w.ui, w.unsaved.err)
	case w.blockingSaves > 0 || w.loading != nil:
	case w.browser != nil:
		w.updateBrowser()
	case w.blueprints.dialog != nil:
		w.updateLibrary()
	case w.mods.open:
		w.modMenu()
	case w.dialog != nil:
		chosen = w.dialog()
	case w.play != nil && w.play.typing:
	case bound.Pressed(keys.FullScreen):
		w.preferences.FullScreen = !w.preferences.FullScreen
	case w.play != nil && bound.Pressed(keys.QuickSave):
		chosen = panels.QuickSave
	case w.play != nil && bound.Pressed(keys.QuickLoad):
		chosen = panels.QuickLoad
	case w.play != nil:
		w.handlePhotographKeys()
	}
	if (w.fault != "" || w.unsaved != nil) && keys.Escaped() {
		chosen = panels.Resume
	}
	w.layOutToasts(covered)
	w.hideInterface()
	w.choose(chosen)
}

func (w *window) layOutToasts(covered bool) {
	if w.play == nil {
		w.toasts.Update(w.ui, false, panels.MostToasts)
		return
	}
	room := w.play.hud.ToastRoom()
	if w.play.outbox.asking && !covered { // The question stands where they would.
		room = 0
	}
	notice, clicked := w.toasts.Update(w.ui, w.play.paused(), room)
	if clicked && !covered {
		clickedGame{w.play}.OpenNotice(notice)
	}
}

// takeSnapshot fetches the newest snapshot. If the session now has a different game, it resets the
// whole play screen.
func (w *window) takeSnapshot() {
	p := w.play
	p.snapshot = p.session.Snapshot()
	if p.session.Catalog() != p.catalog {
		w.play, w.blueprints.dialog = w.newPlay(p.session), nil
	}
	if w.play.savedOnLeaving() {
		w.rescuer.protect(p.session)
	} else {
		w.rescuer.protect(nil)
	}
}

func (w *window) choose(choice panels.Choice) {
	switch choice {
	case panels.Continue:
		w.load(LatestSlot)
	case panels.QuickLoad:
		w.quickLoad()
	case panels.LoadAnyway:
		w.dialog = nil
		w.load(QuickSlot)
	case panels.NewColony:
		w.askForColony()
	case panels.Settings:
		w.openSettings()
	case panels.Controls:
		w.openControls()
	case panels.Back:
		w.dialog = nil
	case panels.Scenarios:
		w.openScenarios()
	case panels.Metropolis:
		w.open(openRequest{start: w.host.Metropolis})
	case panels.Saves:
		w.openBrowser()
	case panels.Blueprints:
		w.openLibrary()
	case panels.KeepBlueprint:
		w.offerToKeep()
	case panels.Paste:
		w.pasteBlueprint()
	case panels.Mods:
		w.mods.open = true
	case panels.TakeOver:
		w.takeOver()
	case panels.Rewind:
		w.play.rewindFromEnding()
	case panels.QuickSave:
		w.quickSave()
	case panels.Resume, panels.LookAround:
		w.unsaved, w.fault = nil, ""
		w.play.resume()
	case panels.MainMenu:
		w.leave(func() { w.close(); w.lookForSaves() })
	case panels.Quit, panels.SaveAndQuit:
		w.leave(func() { w.done = true })
	case panels.GoOnUnsaved:
		then := w.unsaved.then
		w.unsaved = nil
		then()
	default: // the dialog has handled it
	}
}
