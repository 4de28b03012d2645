package outlook

import "hearthgrid/sim/internal/world"

// Migrate drops the accounts under rules that will not keep them up.
func Migrate(w *world.World, _ *world.Migration) {
	if !w.Rules.Year.HasSeasons() {
		*accounts.In(w) = nil
	}
}
