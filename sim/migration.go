package sim

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/engine"
	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/history"
	"hearthgrid/sim/internal/journal"
	"hearthgrid/sim/internal/land"
	"hearthgrid/sim/internal/outlook"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/appeal"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/systems/fire"
	"hearthgrid/sim/internal/systems/progress"
	"hearthgrid/sim/internal/systems/sickness"
	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/systems/trade"
	"hearthgrid/sim/internal/systems/treasury"
	"hearthgrid/sim/internal/world"
)

// Migration says which rules a game is to go on under.
type Migration struct {
	Ruleset    string     // empty for the game's own
	Difficulty string     // empty for the one that the game's rules show it to have
	Mods       []RuleFile // all that it is to have, in place of its own
	Force      bool       // Demolish or drop whatever is in the way.
}

// MigrationError lists all that keeps a game from going on under other rules, unless it is forced.
type MigrationError struct{ Obstacles []string }

func (e *MigrationError) Error() string { return strings.Join(e.Obstacles, "; ") }

// A subject whose tables hold more than numbers of goods, buildings and needs, or whose checks read the
// rules, has a line in one of these. The first run before the colony is counted afresh, and the second after.
var (
	migrationsBeforeRecount = []func(*world.World, *world.Migration){
		census.Migrate, journal.Migrate, land.Migrate, hazard.Migrate, climate.Migrate, outlook.Migrate,
		fire.Migrate, sickness.Migrate, progress.Migrate, treasury.Migrate, trade.Migrate,
	}
	migrationsAfterRecount = []func(*world.World, *world.Migration){appeal.Migrate, society.Migrate}
)

// Migrate returns the game as it goes on under other rules, with a sentence for each thing that this changes
// in the colony. It leaves g as it is. Unless the rules are the same, replay starts again from the present.
func (g *Game) Migrate(to Migration) (migrated *Game, changes []string, err error) {
	r, err := to.rulesFor(g)
	if err != nil {
		return nil, nil, err
	}
	migrated, err = Restore(g.Record())
	if err != nil {
		return nil, nil, err
	}
	if !bytes.Equal(r.Text(), g.Rules()) {
		numbers := rules.Renumber(migrated.world.Rules.Named(g.inner.Ruleset), r)
		crash := history.Catch(func() { migrated, changes, err = migrated.under(numbers, to.Force) })
		if crash != nil {
			err = fmt.Errorf("changing its rules caused a panic: %s", crash.Cause)
		}
		if err != nil {
			return nil, nil, err
		}
	}
	migrated.inner.Ruleset, migrated.inner.Mods = r.RulesetName(), modsOf(to.Mods)
	return migrated, append(g.describeLostRules(migrated), changes...), nil
}

func (to Migration) rulesFor(g *Game) (*rules.Rules, error) {
	base, err := rules.Ruleset(cmp.Or(to.Ruleset, g.inner.Ruleset))
	if err != nil {
		return nil, err
	}
	difficulty, err := Difficulty(cmp.Or(to.Difficulty, difficultyOf(g.world.Rules)))
	if err != nil {
		return nil, err
	}
	return Setup{Rules: difficulty, Mods: to.Mods}.layered(base)
}

// under uses up g.
func (g *Game) under(numbers *rules.Renumbering, force bool) (*Game, []string, error) {
	was := g.world
	misfits, goals := was.Misfits(numbers), progress.Unjudgeable(was, numbers)
	obstacles := describeObstacles(was, misfits, goals)
	if len(obstacles) > 0 && !force {
		return nil, nil, &MigrationError{obstacles}
	}
	var changes []string
	for _, obstacle := range obstacles {
		changes = append(changes, "Removed "+obstacle+".")
	}
	changes = append(changes, describeLostGoods(was, numbers)...)
	before := censusOf(was)
	for _, misfit := range misfits {
		for _, place := range misfit.Places {
			was.Demolish(place)
		}
	}
	w, m, err := was.Migrate(numbers)
	if err != nil {
		return nil, nil, err
	}
	for _, migrate := range migrationsBeforeRecount {
		migrate(w, m)
	}
	for place := range ecs.Query(w.Buildings) {
		w.RoadChecks = append(w.RoadChecks, place)
	}
	e := engine.New(w, schedule)
	e.Run(engine.EachOrder | engine.AfterOrder)
	for _, migrate := range migrationsAfterRecount {
		migrate(w, m)
	}
	if err := e.Check(); err != nil {
		return nil, nil, fmt.Errorf("it would not be a possible game under those rules: %w", err)
	}
	return wrap(g.inner.Migrate(e, numbers)), append(changes, describeChanges(w, m, before)...), nil
}

// difficultyOf returns the difficulty that rules were made with, which a save does not name: the one with
// which they have most of its values in common.
func difficultyOf(r *rules.Rules) string {
	for _, name := range []string{"gentle", "harsh"} {
		if text, err := Difficulty(name); err == nil && r.HasMostOf(text) {
			return name
		}
	}
	return "normal"
}
