package panels

import (
	"testing"

	"hearthgrid/render/internal/ui"
)

func TestABrowserIsOfferedNothingThatNeedsADesktop(t *testing.T) {
	defer func() { inBrowser = false }()
	catalog, state := village()
	s := newScreen(t, ui.Smallest, catalog, state)
	remote := Lacks{Saving: "No.", Rewinding: "No.", Waiting: "No."}
	for _, dialog := range []struct {
		layOut              func()
		always, desktopOnly []string
	}{
		{func() { Pause(s.ui, s.catalog, remote) }, []string{"Resume", "Settings", "Controls"}, []string{"Saves", "Quick-", "Mods", "Main menu", "Quit"}},
		{func() { Ending(s.ui, s.state, s.catalog, true, remote) }, []string{"Look around"}, []string{"Rewind", "New colony", "Quick-", "Main menu"}},
		{func() { Preferences(s.ui, s.settings) }, []string{"Volume", "Minimap"}, []string{"Autosave", "Full screen"}},
		{func() { new(Keyboard).Update(s.ui, &s.settings.Keys) }, []string{"Demolish", "Step one tick"}, []string{"Quick-", "Ten seconds", "Full screen"}},
	} {
		for _, inBrowser = range []bool{false, true} {
			s.ui.BeginWith(ui.Smallest, false)
			dialog.layOut()
			s.ui.End()
			s.expect(dialog.always...)
			if inBrowser {
				s.expectNo(dialog.desktopOnly...)
			} else {
				s.expect(dialog.desktopOnly...)
			}
		}
	}
}

func TestAServerThatOffersNothingToBuildLeavesDemolish(t *testing.T) {
	catalog, state := village()
	for i := range catalog.Kinds {
		catalog.Kinds[i].Hidden = true
	}
	s := newScreen(t, ui.Smallest, catalog, state)
	s.NextPage()
	s.Pick(0)
	s.look()
	s.expect("Demolish")
}
