package nav

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// Route returns the steps of a quickest route.
//
// It is A* with jump points (Harabor and Grastien, 2011). Among tiles of one pace,
// some quickest route takes its diagonal steps as early as it can, so it leaves a
// straight line only where a side opens, and the tiles between need no queueing.
// On a seam between paces that does not hold, and the search goes tile by tile.
func (s *Searcher) Route(from, to protocol.Tile) (steps []Direction, found bool) {
	if !s.grid.connected(from, to) {
		return nil, false
	}
	return s.appendRoute(s.steps[:0], from, to, anyCost)
}

const anyCost = unreached - 1

// appendRoute appends a quickest route, unless it would cost more than limit.
func (s *Searcher) appendRoute(steps []Direction, from, to protocol.Tile, limit Cost) ([]Direction, bool) {
	return s.appendExpecting(s.grid.quickest, steps, from, to, limit)
}

// appendExpecting is appendRoute with a pace assumed for the remaining distance. If any tile is quicker
// than that, the route may not be the quickest, and one that is within the limit may be missed.
func (s *Searcher) appendExpecting(pace Pace, steps []Direction, from, to protocol.Tile, limit Cost) ([]Direction, bool) {
	estimate := Cost(pace)
	s.begin(from, searchGoal{goal: to, estimate: estimate, toBeat: limit + 1}, Straight/2*estimate)
	for s.queue.size > 0 {
		at, cost := s.queue.pop()
		if s.queue.floor() >= s.toBeat {
			break
		}
		if n := s.node(at); cost == n.cost && (s.toBeat > limit || cost+Distance(at, to)*estimate < s.toBeat) {
			s.expand(at, cost, n.heading)
		}
	}
	if s.toBeat > limit {
		return steps, false
	}
	s.steps = s.retrace(steps, to)
	return s.steps, true
}

func (s *Searcher) expand(at protocol.Tile, cost Cost, heading Direction) {
	g := s.grid
	switch open := g.around[g.cell(at)]; {
	case cost == 0:
		s.step(at, cost, open.steps())
	case g.rows.isSeam(at.Y, at.X):
		s.step(at, cost, g.onward(heading, open))
	default:
		onward := onwardEarly(heading, open)
		s.jump(at, cost, onward)
		s.step(at, cost, onward&^straightDirections)
	}
}

// jump offers the ends of the straight runs from a tile that is not on a seam.
// They pass none, so all their tiles have its pace.
func (s *Searcher) jump(at protocol.Tile, cost Cost, onward directionSet) {
	g, goal := s.grid, s.goal
	each := Straight * Cost(g.Pace(at))
	if onward.has(south) {
		if run := g.columns.runUp(at.X, at.Y, goal.X, goal.Y); run > 0 {
			s.relax(protocol.Tile{X: at.X, Y: at.Y + run}, cost+Cost(run)*each, south, run)
		}
	}
	if onward.has(west) {
		if run := g.rows.runDown(at.Y, at.X, goal.Y, goal.X); run > 0 {
			s.relax(protocol.Tile{X: at.X - run, Y: at.Y}, cost+Cost(run)*each, west, run)
		}
	}
	if onward.has(north) {
		if run := g.columns.runDown(at.X, at.Y, goal.X, goal.Y); run > 0 {
			s.relax(protocol.Tile{X: at.X, Y: at.Y - run}, cost+Cost(run)*each, north, run)
		}
	}
	if onward.has(east) {
		if run := g.rows.runUp(at.Y, at.X, goal.Y, goal.X); run > 0 {
			s.relax(protocol.Tile{X: at.X + run, Y: at.Y}, cost+Cost(run)*each, east, run)
		}
	}
}

func (s *Searcher) retrace(steps []Direction, at protocol.Tile) []Direction {
	before := len(steps)
	for n := s.node(at); n.run > 0; n = s.node(at) {
		for range n.run {
			steps = append(steps, n.heading)
		}
		at = at.Add(n.heading.times(-int32(n.run)))
	}
	slices.Reverse(steps[before:])
	return steps
}
