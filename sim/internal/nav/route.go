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
	quickest, best := Cost(s.grid.quickest), limit+1
	for s.begin(from, Distance(from, to)*quickest, Straight/2*quickest); s.queue.size > 0; {
		at, cost := s.queue.pop()
		if s.queue.floor() >= best {
			break
		}
		switch n := s.node(at); {
		case cost != n.cost, cost+Distance(at, to)*quickest >= best:
		case at == to:
			best = cost
		default:
			s.expand(at, *n, to)
		}
	}
	if best > limit {
		return steps, false
	}
	s.steps = s.retrace(steps, to)
	return s.steps, true
}

func (s *Searcher) expand(at protocol.Tile, n node, goal protocol.Tile) {
	g := s.grid
	cell := g.cell(at)
	open := g.around[cell]
	onward := onwardEarly(n.heading, open)
	if n.run == 0 {
		onward = open.steps()
	} else if g.rows.isSeam(at.Y, at.X) {
		onward = g.onward(n.heading, open)
	}

	// A run passes no seam, so all its tiles have the pace of the first.
	offer := func(d Direction, run int32) {
		next, cost := at.Add(d.times(run)), n.cost+Cost(run)*d.Cost()*Cost(g.pace[cell+g.reach[d%Directions]])
		if run > 0 && s.improve(next, cost, d, run) {
			s.queue.push(cost+Distance(next, goal)*Cost(g.quickest), next, cost)
		}
	}
	if onward.has(south) {
		offer(south, g.columns.runUp(at.X, at.Y, goal.X, goal.Y))
	}
	if onward.has(west) {
		offer(west, g.rows.runDown(at.Y, at.X, goal.Y, goal.X))
	}
	if onward.has(north) {
		offer(north, g.columns.runDown(at.X, at.Y, goal.X, goal.Y))
	}
	if onward.has(east) {
		offer(east, g.rows.runUp(at.Y, at.X, goal.Y, goal.X))
	}
	for diagonals := onward &^ straightDirections; diagonals != 0; diagonals = diagonals.rest() {
		offer(diagonals.first(), 1)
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
