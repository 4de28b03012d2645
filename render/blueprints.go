package render

import (
	"fmt"
	"io/fs"

	"hearthgrid/internal/blueprint"
	"hearthgrid/render/internal/library"
	"hearthgrid/render/internal/panels"
)

// blueprintState is the player's blueprints, which stay from one game to the next.
type blueprintState struct {
	folder library.Folder
	draft  library.Entry   // the last one copied or pasted, until it is kept; zero if there is none
	dialog *panels.Library // nil unless it is open
}

func (w *window) openLibrary() {
	w.blueprints.dialog = panels.NewLibrary(w.play.hud, w.blueprints.folder)
	w.changeLibrary(func(library.Folder) (library.Entry, error) { return library.Entry{}, nil }, nil)
}

// offerToKeep opens the library, and asks for a name for the draft.
func (w *window) offerToKeep() {
	w.openLibrary()
	w.blueprints.dialog.AskToKeepDraft()
}

// changeLibrary runs a change as a task, and then lists the library again with the changed blueprint selected.
// done may be nil, and is called only if the change succeeded.
func (w *window) changeLibrary(change func(library.Folder) (library.Entry, error), done func(changed library.Entry)) {
	folder := w.blueprints.folder
	w.tasks.add(func() func() {
		changed, err := change(folder)
		entries, listErr := folder.List()
		return func() {
			if err == nil && done != nil {
				done(changed)
			}
			if listErr != nil {
				w.toasts.Warn(listErr)
			}
			if dialog := w.blueprints.dialog; dialog != nil {
				dialog.List(w.blueprints.draft, append(entries, w.modBlueprints()...), changed.File)
			}
			if err != nil {
				w.reportLibraryError(err)
			}
		}
	})
}

func (w *window) modBlueprints() (entries []library.Entry) {
	for _, b := range w.mods.news.Blueprints {
		entries = append(entries, library.FromMod(b.Mod, b.File, b.Text))
	}
	return entries
}

func (w *window) reportLibraryError(err error) {
	if dialog := w.blueprints.dialog; dialog != nil {
		dialog.Fail(err)
	} else {
		w.toasts.Warn(err)
	}
}

// updateLibrary lays out the library and carries out what the player asks for in it.
func (w *window) updateLibrary() {
	state := &w.blueprints
	dialog := state.dialog
	switch request := dialog.Update(); request.Action {
	case panels.CloseLibrary:
		state.dialog = nil
	case panels.PasteText:
		w.pasteBlueprint()
	case panels.CopyText:
		w.tasks.add(func() func() {
			if err := writeClipboard(request.Entry.Text); err != nil {
				return func() { w.reportLibraryError(err) }
			}
			return func() { dialog.Tell("Its text is on the clipboard, to paste into a message.") }
		})
	case panels.NameBlueprint:
		hud := w.play.hud
		w.changeLibrary(func(f library.Folder) (library.Entry, error) { return f.Keep(request.Entry, request.Name) }, func(kept library.Entry) {
			if request.Entry == state.draft {
				state.draft = library.Entry{}
			}
			hud.Kept(request.Entry, kept)
			dialog.Named()
		})
	case panels.DeleteBlueprint:
		w.changeLibrary(func(f library.Folder) (library.Entry, error) { return library.Entry{}, f.Delete(request.Entry.File) }, nil)
	default:
	}
}

// pasteBlueprint makes the clipboard's text the draft. In the library it is offered for keeping, and on the
// map it is taken in hand.
func (w *window) pasteBlueprint() {
	p := w.play
	w.tasks.add(func() func() {
		text, err := readClipboard()
		var design *blueprint.Blueprint
		if err == nil {
			if design, err = blueprint.Parse(text, p.catalog.Kinds); err != nil {
				err = fmt.Errorf("the clipboard's text is no blueprint for this game: %w", err)
			}
		}
		if err == nil { // Writing it afresh drops the marks that e-mail and chat have put round it.
			text, err = design.Text(p.catalog.Kinds)
		}
		return func() {
			switch draft := (library.Entry{Name: blueprint.NameIn(text), Text: text}); {
			case err != nil:
				w.reportLibraryError(err)
			case w.play != p:
			case w.blueprints.dialog != nil:
				w.blueprints.draft = draft
				w.offerToKeep()
			default:
				p.takeDraft(draft)
			}
		}
	})
}

// importBlueprints keeps the text files that were dropped on the window. A game has to be open, as they are
// checked against its buildings.
func (w *window) importBlueprints(dropped fs.FS, files []string) {
	if w.play == nil {
		w.toasts.Say("Start or load a game, and then drop the blueprint on it.")
		return
	}
	kinds := w.play.catalog.Kinds
	w.openLibrary()
	w.changeLibrary(func(f library.Folder) (library.Entry, error) { return f.ImportFiles(dropped, files, kinds) }, nil)
}
