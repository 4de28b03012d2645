package host

import (
	"errors"

	"hearthgrid/cmd/hearthgrid/internal/modrules"
	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/render"
	"hearthgrid/saves"
	"hearthgrid/sim"
)

var _ render.Migrator = Host{}

// PreviewMigration says what new rules would do to a save, and writes nothing.
func (h Host) PreviewMigration(id string, to render.NewRules) (changes []string, removes bool, err error) {
	game, _, err := savestore.Load(id)
	if err != nil {
		return nil, false, err
	}
	_, changes, err = game.Migrate(h.migration(to, false))
	if _, removes = errors.AsType[*sim.MigrationError](err); removes {
		_, changes, err = game.Migrate(h.migration(to, true))
	}
	return changes, removes, err
}

// Migrate writes a save under new rules to a new file, and opens that.
func (h Host) Migrate(id string, to render.NewRules, remove bool) (render.Session, error) {
	game, _, err := savestore.Load(id)
	if err != nil {
		return nil, err
	}
	if game, _, err = game.Migrate(h.migration(to, remove)); err != nil {
		return nil, err
	}
	path, err := h.Store.WriteNew(saves.Colony, game.Record())
	if err != nil {
		return nil, err
	}
	return h.Open(path)
}

func (h Host) migration(to render.NewRules, force bool) sim.Migration {
	m := sim.Migration{Ruleset: to.Ruleset, Difficulty: to.Difficulty, Force: force}
	if to.WithMods {
		m.Mods = modrules.Layers(h.Mods.stack().Rules)
	}
	return m
}
