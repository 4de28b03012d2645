package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"hearthgrid/cmd/hearthgrid/internal/modrules"
	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/cmd/hearthgrid/internal/source"
	"hearthgrid/saves"
	"hearthgrid/sim"
)

type migrateCommand struct {
	Save string `arg:"" help:"A save of any format."`
	Out  string `arg:"" help:"Where to write it. This may be the same file, unless the rules change."`

	Ruleset    string   `placeholder:"NAME" help:"Go on under this ruleset: classic or full."`
	Difficulty string   `placeholder:"NAME" help:"Go on at this difficulty: gentle, normal or harsh."`
	Mods       []string `name:"mod" sep:"none" placeholder:"PATH" help:"Go on with this mod. It may be repeated. With any of these three flags, the game has only the mods that are given."`
	Force      bool     `help:"Demolish the buildings and drop the goals that the new rules cannot have."`
}

func (migrateCommand) Help() string {
	return "Example: hearthgrid migrate day2.hgsave full.hgsave --ruleset full"
}

func (c migrateCommand) changesRules() bool {
	return c.Ruleset != "" || c.Difficulty != "" || len(c.Mods) > 0
}

// Run writes the record as it was read unless the rules change, so that even a history which this version
// cannot replay is kept.
func (c migrateCommand) Run(to console) error {
	switch {
	case c.Force && !c.changesRules():
		return errors.New("--force is for new rules, so it needs --ruleset, --difficulty or --mod")
	case c.changesRules() && samePath(c.Save, c.Out):
		return fmt.Errorf("cannot write to %s: a game goes on under new rules in a new file, so that the old one is kept", c.Out)
	}
	out, err := claimOutput(c.Out)
	if err != nil {
		return err
	}
	defer out.Release()
	game, save, err := savestore.Load(c.Save)
	if err != nil {
		return err
	}
	record, text := save.Record, fmt.Sprintf("Wrote %s in format %d, from format %d.\n", c.Out, saves.Version, save.Version)
	record.Summary, record.Rules = game.Summary(), game.Rules()
	if c.changesRules() {
		migrated, changes, err := c.migrate(game, cmp.Or(c.Ruleset, source.RulesetOf(record)))
		if err != nil {
			return err
		}
		record = migrated.Record()
		rules := fmt.Sprintf("It goes on under %s, with %s.", record.Ruleset, cmp.Or(modrules.Named(record.Mods), "no mods"))
		text += strings.Join(append([]string{rules}, changes...), "\n") + "\n"
	}
	if err := out.Write(record); err != nil {
		return err
	}
	_, err = io.WriteString(to.out, text)
	return err
}

func (c migrateCommand) migrate(game *sim.Game, ruleset string) (migrated *sim.Game, changes []string, err error) {
	loader := modrules.Loader{Given: c.Mods}
	layers, err := loader.Load(ruleset, nil)
	if err != nil {
		return nil, nil, err
	}
	migrated, changes, err = game.Migrate(sim.Migration{Ruleset: ruleset, Difficulty: c.Difficulty, Mods: layers, Force: c.Force})
	if _, blocked := errors.AsType[*sim.MigrationError](err); blocked {
		advice := "Add --force to remove them"
		if missing := modrules.Missing(game.Mods(), loader.Reports); len(missing) > 0 {
			advice = "It was played with " + modrules.Named(missing) + ": give each with --mod, or add --force to remove what is in the way"
		}
		return nil, nil, fmt.Errorf("%s cannot go on under those rules, because of %w. %s", c.Save, err, advice)
	} else if err == nil {
		noteClashes(&loader)
	}
	return migrated, changes, err
}
