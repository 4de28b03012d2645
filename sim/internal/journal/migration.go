package journal

import "hearthgrid/sim/internal/world"

// Migrate forgets every order, as none can be taken back under other rules than it was given under.
func Migrate(w *world.World, _ *world.Migration) {
	for len(*entries.In(w)) > 0 {
		drop(w, len(*entries.In(w))-1)
	}
}
