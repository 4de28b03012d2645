package hazard

import (
	"slices"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
)

// Migrate forgets the events, past and to come, of the hazards that the new rules lack, and renumbers the others.
func Migrate(w *world.World, m *world.Migration) {
	all := events.In(w)
	*all = slices.DeleteFunc(*all, func(e Event) bool {
		return !rules.Keeps(m.Hazards, e.Kind) || !w.Rules.Hazards.Has(rules.NewNumber(m.Hazards, e.Kind))
	})
	for i, e := range *all {
		(*all)[i].Kind = rules.NewNumber(m.Hazards, e.Kind)
	}
}
