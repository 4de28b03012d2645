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
// On a seam between paces that does not hold, and every direction is tried.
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
	onward := open.steps()
	if n.run > 0 && !g.rows.isSeam(at.Y, at.X) {
		onward &= worthTrying(n.heading, open)
	}
	for ; onward != 0; onward = onward.rest() {
		d, run := onward.first(), int32(1)
		if d%2 == 0 {
			if run = g.jump(at, d, goal); run == 0 {
				continue
			}
		}
		// A run passes no seam, so all its tiles have the pace of the first.
		next, cost := at.Add(d.times(run)), n.cost+Cost(run)*d.Cost()*Cost(g.pace[cell+g.reach[d]])
		if s.improve(next, cost, d, run) {
			s.queue.push(cost+Distance(next, goal)*Cost(g.quickest), next, cost)
		}
	}
}

// worthTrying returns the directions in which to go on from a tile that is not on
// a seam. The others lead where the tile before could get as quickly.
func worthTrying(heading Direction, open directionSet) directionSet {
	ahead := heading.set()
	if heading%2 == 1 {
		return ahead | ahead.turned(1) | ahead.turned(-1)
	}
	right, left := ahead.turned(2)&^open.turned(-1), ahead.turned(-2)&^open.turned(1)
	return ahead | right | right.turned(-1) | left | left.turned(1)
}

// jump returns the number of straight steps to the goal or to the next tile that
// may be worth turning on, or 0 if there is neither.
func (g *Grid) jump(from protocol.Tile, d Direction, goal protocol.Tile) int32 {
	l, offset := &g.rows, d.Offset()
	if offset.X == 0 {
		l, from, goal = &g.columns, transposed(from), transposed(goal)
	}
	var run int32
	var deadEnd bool
	ahead := goal.X - from.X
	if offset.X+offset.Y > 0 {
		run, deadEnd = l.runUp(from.Y, from.X)
	} else {
		run, deadEnd = l.runDown(from.Y, from.X)
		ahead = -ahead
	}
	switch {
	case goal.Y == from.Y && ahead > 0 && ahead <= run:
		return ahead
	case deadEnd:
		return 0
	default:
		return run
	}
}

func transposed(t protocol.Tile) protocol.Tile { return protocol.Tile{X: t.Y, Y: t.X} }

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
