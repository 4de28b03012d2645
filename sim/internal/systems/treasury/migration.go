package treasury

import "hearthgrid/sim/internal/world"

// Migrate gives a town that had no money what a new one of its size would have, and empties the treasury under
// rules that have none. Whatever was closed opens, until the next payday decides again.
func Migrate(w *world.World, m *world.Migration) {
	treasury.In(w).Closed = 0
	if m.From.Money.InUse() != m.To.Money.InUse() {
		*treasury.In(w), *dawns.In(w) = books{}, nil
		_ = Start(w, nil) // Only a sum that is given can be refused.
	}
}
