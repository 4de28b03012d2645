package nav

import "hearthgrid/sim/protocol"

// Stroll is SetOut for someone in no hurry. They head straight for the goal and step round what is in
// the way, which takes no search. Only if that leads them too far astray do they set out as others do.
func (s *Searcher) Stroll(from, to protocol.Tile, expected Pace) Path {
	if s.grid.connected(from, to) && Distance(from, to) <= openTrip {
		if steps, arrives := s.headFor(from, to); arrives {
			if path, whole := pack(steps); whole {
				return path
			}
		}
	}
	return s.SetOut(from, to, expected)
}

// strollLeeway is how much longer than the straight line a stroll may be, besides a quarter of that.
const strollLeeway = 6 * Straight

// headFor takes one step after another that looks best, and never turns back.
func (s *Searcher) headFor(at, to protocol.Tile) (steps []Direction, arrives bool) {
	g, left := s.grid, Distance(at, to)
	g.prefetchBetween(at, to)
	steps, heading := s.steps[:0], directionSet(0)
	for cell, spare := g.cell(at), strollLeeway+left/4; left > 0; {
		open := g.around[cell].steps() &^ (heading.turned(3) | heading.turned(4) | heading.turned(5))
		d, found := g.quickestStep(cell, open&direct(at, to), heading)
		if !found {
			if d, found = leastAstray(at, to, open); !found {
				return nil, false
			}
		}
		steps, heading, at, cell = append(steps, d), d.set(), at.Add(d.Offset()), cell+g.cellStride[d]
		now := Distance(at, to)
		if spare, left = spare-(d.Cost()+now-left), now; spare < 0 {
			return nil, false
		}
	}
	return steps, true
}

// direct returns the one or two steps that begin a shortest way across open ground.
func direct(from, to protocol.Tile) directionSet {
	dx, dy := to.X-from.X, to.Y-from.Y
	across, down := east.set(), south.set()
	if dx < 0 {
		dx, across = -dx, west.set()
	}
	if dy < 0 {
		dy, down = -dy, north.set()
	}
	var steps directionSet
	if dx > 0 && dy > 0 {
		steps = (across.turned(1) | across.turned(-1)) & (down.turned(1) | down.turned(-1))
	}
	if dx > dy {
		steps |= across
	} else if dy > dx {
		steps |= down
	}
	return steps
}

// quickestStep returns which of at most two steps leads to the quicker ground. If they are alike, it keeps to the heading.
func (g *Grid) quickestStep(cell int32, steps, heading directionSet) (d Direction, found bool) {
	if steps.rest() == 0 {
		return steps.first(), steps != 0
	}
	a, b := steps.first(), steps.rest().first()
	if paceA, paceB := g.pace[cell+g.cellStride[a]], g.pace[cell+g.cellStride[b]]; paceB < paceA || paceB == paceA && heading.has(b) {
		return b, true
	}
	return a, true
}

// leastAstray returns the step that adds least to the way to a goal.
func leastAstray(at, to protocol.Tile, steps directionSet) (best Direction, found bool) {
	for least := unreached; steps != 0; steps = steps.rest() {
		d := steps.first()
		if length := d.Cost() + Distance(at.Add(d.Offset()), to); length < least {
			best, least, found = d, length, true
		}
	}
	return best, found
}
