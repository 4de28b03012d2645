package hazard

import (
	"slices"

	"hearthgrid/sim/internal/world"
)

// Migrate forgets the events, past and to come, of the hazards that the new rules lack.
func Migrate(w *world.World, _ *world.Migration) {
	all := events.In(w)
	*all = slices.DeleteFunc(*all, func(e Event) bool { return !w.Rules.Hazards.Has(e.Kind) })
}
