package economy

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// These are how many sites are followed in search of the end of a bridge that can be worked on: in all, and
// on land. The second is small, as a whole district may be out of reach.
const (
	longestSpan     = 256
	longestApproach = 16
)

// whyOutOfReach returns the status of a site that nobody can get to. A bridge is built outwards from a
// bank, so there is nothing wrong with a tile of one, or of the road just beyond it, that leads to such an end.
func (e *Systems) whyOutOfReach(site world.Place) protocol.Reason {
	if e.w.KindOf(site).Ground.IsRoad() {
		for heading := range nav.Sides {
			if e.leadsToBuilders(e.w.Centre(site), heading) {
				return protocol.NeedsSpan
			}
		}
	}
	return protocol.Unreachable
}

// leadsToBuilders follows the sites of a way from a tile, straight on where it can and otherwise round a corner.
func (e *Systems) leadsToBuilders(from protocol.Tile, heading int) bool {
	w, onLand := e.w, 0
	for range longestSpan {
		var next world.Place
		for _, turn := range [...]int{0, 1, len(nav.Sides) - 1} {
			towards := (heading + turn) % len(nav.Sides)
			if site := w.Occupant(from.Add(nav.Sides[towards])); site != 0 && w.KindOf(site).Ground.IsRoad() {
				next, from, heading = site, w.Centre(site), towards
				break
			}
		}
		switch {
		case next == 0, onLand == longestApproach:
			return false
		case w.KindOf(next).Ground != protocol.Bridge:
			onLand++
		case !e.census.Deserted(e.census.Of(next)):
			return true
		}
	}
	return false
}
