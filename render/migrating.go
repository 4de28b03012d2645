package render

import (
	"slices"

	"hearthgrid/render/internal/panels"
	"hearthgrid/sim/protocol"
)

// Migrator is a Host that can carry one of its Saves on under other rules.
type Migrator interface {
	// PreviewMigration returns a sentence for each thing that would change. It also reports whether some
	// buildings or goals would have to be removed.
	PreviewMigration(id string, to NewRules) (changes []string, removes bool, err error)
	// Migrate opens the game under the new rules, in a new file. Without remove, it fails if anything is in the way.
	Migrate(id string, to NewRules, remove bool) (Session, error)
}

// NewRules is what a player chooses for a save to go on under.
type NewRules struct {
	Ruleset    string
	Difficulty string // empty for the save's own
	WithMods   bool   // those that are on; otherwise none
}

// migrationState is the dialog of new rules, which lies over the save browser.
type migrationState struct {
	dialog     *panels.Migration // nil unless it is open
	previewing bool              // A preview is being worked out, and the next has to wait for it.
}

func (w *window) offerNewRules(file panels.SaveFile) {
	if _, can := w.host.(Migrator); !can {
		w.toasts.Say("Saves cannot be given new rules here.")
		return
	}
	on := slices.DeleteFunc(rowsOf(w.mods.news.Mods), func(mod panels.Mod) bool { return !mod.On })
	w.migration.dialog = panels.NewMigration(file, on)
}

// updateMigration lays out the dialog, and keeps its preview up with the player's choices.
func (w *window) updateMigration() {
	state, host := &w.migration, w.host.(Migrator)
	dialog := state.dialog
	chosen := dialog.Update(w.ui)
	id, rules := dialog.ID(), dialog.Rules()
	switch {
	case chosen == panels.Back:
		state.dialog = nil
	case chosen == panels.Begin:
		remove := dialog.Removes()
		state.dialog = nil
		w.open(openRequest{start: func(func(protocol.Permille)) (Session, error) { return host.Migrate(id, NewRules(rules), remove) }})
	case !dialog.Previewed() && !state.previewing:
		state.previewing = true
		w.tasks.add(func() func() {
			changes, removes, err := host.PreviewMigration(id, NewRules(rules))
			return func() {
				state.previewing = false
				dialog.Show(panels.MigrationPreview{Of: rules, Changes: changes, Removes: removes, Problem: err})
			}
		})
	}
}
