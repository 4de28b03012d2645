package climate

import (
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
)

// Migrate keeps a game in its season if the calendar changes, or in the one that it is like if the new rules lack
// that. A game that had no seasons finds itself in spring.
func Migrate(w *world.World, m *world.Migration) {
	now := state.In(w)
	now.First, now.Shift, now.ColdPercent = 0, 0, 0
	var wanted rules.SeasonID
	if was := SeasonAt(m.Was, w.Tick); was != nil && rules.Keeps(m.Seasons, was.ID) {
		wanted = rules.NewNumber(m.Seasons, was.ID)
	} else if was != nil {
		wanted = rules.SeasonID(was.Like)
	}
	if w.Rules.Year.HasSeasons() {
		turnTo(w, wanted)
	}
	settle(w)
}

// turnTo makes it some season now. Where the seasons differ in length, no first season need lead to that one, and
// the year is shifted to its start.
func turnTo(w *world.World, wanted rules.SeasonID) {
	now, year := state.In(w), &w.Rules.Year
	for first := range year.Seasons {
		if now.First = rules.SeasonID(first); SeasonAt(w, w.Tick).ID == wanted {
			return
		}
	}
	now.First = 0
	_, into := position(w, w.Tick)
	now.Shift = (year.Seasons[wanted].Begins - into + year.Length) % year.Length
}
