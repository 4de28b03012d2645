// Package ranges works out from the rules how far people go on foot, and which places are too far for
// anyone. It imports world and what world imports.
package ranges

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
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
		if need := r.Need(n); need.DeathReason != protocol.OK && w.Settings.Feels[n] {
			// They set out with the need below the level at which they would see to it first.
			time := need.Span*protocol.Tick(protocol.Full-need.Seek)/protocol.Tick(protocol.Full) - spellOfWork
			tiles := min(time/protocol.Tick(r.People.Step), protocol.Tick(expedition/nav.Straight))
			expedition = min(expedition, max(nav.Tiles(int32(tiles)), outing))
		}
	}
	return Ranges{Expedition: expedition, LongestTrip: 2 * expedition, Outing: outing}
}

// JudgeRemoteness marks a building or site as remote if people live in a region that can use it, but
// none of them within an expedition of it.
func (r Ranges) JudgeRemoteness(w *world.World, place world.Place) {
	w.SetRemote(place, !w.Offers(place, world.Dwelling) && r.farFromEveryHome(w, place))
}

func (r Ranges) farFromEveryHome(w *world.World, place world.Place) (far bool) {
	dwellings, last := w.Offering(world.Dwelling), nav.Nowhere
	for side := range w.AccessOf(place).Tiles() {
		region := w.Grid.Region(side)
		if region == nav.Nowhere || region == last {
			continue
		}
		last = region
		// People set out from somewhere near their home, not from its door.
		q := spatial.Query{From: w.Centre(place), Region: region, Within: r.Expedition - nav.Leeway, EvenRemote: true}
		if w.Nearest(dwellings, q) != 0 {
			return false
		}
		far = far || w.NearestInLine(dwellings, spatial.Query{From: q.From, Region: region}) != 0
	}
	return far
}
