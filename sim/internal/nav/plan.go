package nav

import "hearthgrid/sim/protocol"

// Plan returns the steps of the route that a person should take.
func (s *Searcher) Plan(from, to protocol.Tile) (steps []Direction, found bool) {
	return s.Route(from, to)
}
