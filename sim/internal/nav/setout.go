package nav

import "hearthgrid/sim/protocol"

const (
	// openTrip is the Distance up to which SetOut does without waypoints, if no barrier is in the way.
	openTrip = 80 * Straight

	// lastStretch is the Distance from its goal at which a long trip leaves the waypoints. The search for the rest grows with its square.
	lastStretch = 20 * Straight

	// longTripSlack is how much slower than the quickest chain of waypoints that of SetOut may be, as a
	// length at the expected pace. A full Path is usually much longer.
	longTripSlack = 112 * Straight
)

// SetOut returns the first Path of a good route between two connected tiles. It is several times cheaper than
// Plan, because its searches count on an expected pace for the rest of the trip, and so do not try every way
// that could turn out quicker. The further that pace is above the quickest, the less far they look for a road.
//
// Someone who walks the Path and sets out again always arrives. It either leads to the goal, or is
// the start of Plan's route, or lowers the cost of the quickest chain as Plan's does.
func (s *Searcher) SetOut(from, to protocol.Tile, expected Pace) Path {
	g := s.grid
	if !g.connected(from, to) {
		return Path{}
	}
	expected = max(expected, g.quickest)
	if way := Distance(from, to); way <= shortTrip || way <= openTrip && !g.CrossesBarrier(from, to) {
		if path, whole := s.finish(s.steps[:0], from, to, expected); whole {
			return path
		}
	}
	if path, sure := s.setOutFar(from, to, expected); sure {
		return path
	}
	steps, _ := s.Plan(from, to)
	return NewPath(steps)
}

// finish adds the last stretch to the steps of a route, and reports whether it has found one and all fits in the Path.
func (s *Searcher) finish(steps []Direction, from, to protocol.Tile, expected Pace) (path Path, whole bool) {
	s.grid.prefetchBetween(from, to)
	steps, found := s.appendExpecting(expected, steps, from, to, shortDetour*Cost(expected))
	if !found {
		return Path{}, false
	}
	return pack(steps)
}

// setOutFar steers by a chain of waypoints that is nearly the quickest, and no further than a Path goes. It
// reports whether that is sure to bring the goal nearer.
func (s *Searcher) setOutFar(from, to protocol.Tile, expected Pace) (path Path, sure bool) {
	g, way := s.grid, Distance(from, to)
	g.Settle()
	slack := min(longTripSlack*Cost(expected), way*Cost(expected-g.quickest))
	first, approach := s.abstractSearch.search(from, to, slack)
	stretch := s.steer(first, from, to, len(path), lastStretch)
	if stretch.handsOver {
		if path, whole := s.finish(stretch.steps, stretch.end, to, expected); whole {
			return path, true
		}
	}
	return NewPath(stretch.steps), stretch.gain > slack && way*Cost(g.quickest) > approach
}
