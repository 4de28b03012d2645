package economy

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// longestSpan is how many sites of a bridge are followed in search of the end that can be worked on.
const longestSpan = 256

// whyOutOfReach returns the status of a site that nobody can get to. A bridge is built outwards from a
// bank, so there is nothing wrong with a tile of one that leads to such an end.
func (e *Systems) whyOutOfReach(site world.Place) protocol.Reason {
	if e.w.KindOf(site).Ground == protocol.Bridge {
		for heading := range nav.Sides {
			if e.leadsToBuilders(e.w.Centre(site), heading) {
				return protocol.NeedsSpan
			}
		}
	}
	return protocol.Unreachable
}

// leadsToBuilders follows the sites of a bridge from a tile, straight on where it can and otherwise round a corner.
func (e *Systems) leadsToBuilders(from protocol.Tile, heading int) bool {
	w := e.w
	for range longestSpan {
		var next world.Place
		for _, turn := range [...]int{0, 1, len(nav.Sides) - 1} {
			towards := (heading + turn) % len(nav.Sides)
			if site := w.Occupant(from.Add(nav.Sides[towards])); site != 0 && w.KindOf(site).Ground == protocol.Bridge {
				next, from, heading = site, w.Centre(site), towards
				break
			}
		}
		if next == 0 || !e.census.Deserted(e.census.Of(next)) {
			return next != 0
		}
	}
	return false
}
