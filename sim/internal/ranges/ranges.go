// Package ranges works out from the rules how far people go on foot, and which places are too far for
// anyone. It imports world and what world imports.
package ranges

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Ranges is how far people go on foot.
type Ranges struct {
	// Expedition is as far as someone can go from home, and do a spell of work, before a deadly need
	// makes them desperate.
	Expedition nav.Cost
	// LongestTrip is twice that, as each half of a trip may be an expedition from a different home.
	LongestTrip nav.Cost
	// Outing is the furthest that anyone goes for company, or turns back for a need that can wait.
	Outing nav.Cost
}

// spellOfWork is the least time that an expedition leaves for work at its far end.
const spellOfWork = 15 * protocol.TicksPerSecond

// Of returns the ranges of a world. With no deadly need, there is no limit to a trip.
func Of(w *world.World) Ranges {
	r := w.Rules
	outing, expedition := 2*nav.Tiles(r.Work.Commute)+nav.Leeway, nav.AnyDistance/2
	for n := range r.NeedCount() {
		if need := r.Need(n); deadly(w, n) {
			// They set out with the need below the level at which they would see to it first.
			time := need.Span*protocol.Tick(protocol.Full-need.Seek)/protocol.Tick(protocol.Full) - spellOfWork
			tiles := min(time/protocol.Tick(r.People.Step), protocol.Tick(expedition/nav.Straight))
			expedition = min(expedition, max(nav.Tiles(int32(tiles)), outing))
		}
	}
	return Ranges{Expedition: expedition, LongestTrip: 2 * expedition, Outing: outing}
}

// deadly leaves out the cold, which would shorten every trip all the year round.
func deadly(w *world.World, n protocol.Need) bool {
	return w.Settings.Feels[n] && w.Rules.Need(n).DeathReason != protocol.OK && w.Rules.Need(n).MetBy != rules.ByHeat
}
