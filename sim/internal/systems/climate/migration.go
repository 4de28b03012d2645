package climate

import "hearthgrid/sim/internal/world"

// Migrate keeps a game in its season if the calendar changes. One that had no seasons finds itself in spring.
func Migrate(w *world.World, m *world.Migration) {
	now, wanted := state.In(w), Today(m.Was).Season
	for now.First = 0; Today(w).HasSeasons() && Today(w).Season != wanted; {
		now.First++
	}
	now.ColdPercent = 0
	settle(w)
}
