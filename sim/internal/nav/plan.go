package nav

import "hearthgrid/sim/protocol"

const (
	// shortTrip is the Distance up to which Plan searches exactly.
	shortTrip = 40 * Straight

	// shortDetour is the length, at the quickest pace, beyond which a trip that
	// looked short is planned as a long one after all.
	shortDetour = 128 * Straight
)

// Plan returns the steps of the route that a person should take: a quickest one
// for a short trip, and one that is steered by beacons for a long one.
//
// Someone who walks a Path of it and plans again always arrives. A route that fits
// in a Path gets there, so only the others matter. Of those:
//
//   - From a tile whose quickest route costs no more than the goal's approach (see
//     relay.search), Plan returns that route. Each step of it leads to another such
//     tile, strictly nearer.
//   - From any other tile, each step that steer takes strictly lowers the cost of
//     the quickest chain of beacons. It stops on a tile that a finisher covers,
//     which is one of the first kind.
func (s *Searcher) Plan(from, to protocol.Tile) (steps []Direction, found bool) {
	g := s.grid
	if !g.connected(from, to) {
		return nil, false
	}
	if Distance(from, to) <= shortTrip {
		if steps, found = s.appendRoute(s.steps[:0], from, to, shortDetour*Cost(g.quickest)); found && fits(steps) {
			return steps, true
		}
	}

	g.Settle()
	first, approach := s.relay.search(from, to)
	steps, handover := s.steer(first, from, to)
	steps, _ = s.appendRoute(steps, handover, to, approach)
	if Distance(from, to)*Cost(g.quickest) <= approach && !fits(steps) {
		if exact, within := s.appendRoute(steps[:0], from, to, approach); within {
			return exact, true
		}
	}
	return steps, true
}

func fits(steps []Direction) bool {
	if len(steps) <= len(Path{}) {
		return true
	}
	_, whole := pack(steps)
	return whole
}

// steer walks along the relay's chain until the goal is a short trip away. It heads
// for the furthest beacon that covers the tile it is on, so it seldom visits one,
// and its route bends far less than the chain.
func (s *Searcher) steer(b *beacon, at, goal protocol.Tile) (steps []Direction, handover protocol.Tile) {
	g, r := s.grid, &s.relay
	steps = s.steps[:0]
	left, _ := b.costs(g, at)
	left += r.remaining(b)
	var heading directionSet
	for {
		b, left = r.lookAhead(b, at, left)
		last := r.after(b) == nil
		// Windows are made of chunks, so no more beacons come into view within one.
		here, _ := b.spot(at)
		for chunk := g.chunks.of(at); chunk == g.chunks.of(at); {
			ways := b.ways[here]
			if last && (ways == 0 || Distance(at, goal) <= shortTrip) {
				return steps, at
			}
			if ways == 0 {
				break
			}
			if ways&heading == 0 {
				heading = r.turn(b, at, ways, goal).set()
			}
			d := heading.first()
			steps, at, here = append(steps, d), at.Add(d.Offset()), here+spotReach[d]
			left -= d.Cost() * Cost(g.Pace(at))
		}
	}
}

// lookAhead moves on along the chain from b, by which the cost left from t is as
// given, while that makes it no greater. It would be greater where the way to a
// later beacon has to go round something to stay within its window.
func (r *relay) lookAhead(b *beacon, t protocol.Tile, left Cost) (*beacon, Cost) {
	for next := r.after(b); next != nil && next.covers(t); next = r.after(b) {
		there, _ := next.costs(r.grid, t)
		if there+r.remaining(next) > left {
			break
		}
		b, left = next, there+r.remaining(next)
	}
	return b, left
}

// turn chooses, of equally quick steps towards b, the one that best suits where
// the chain goes afterwards.
func (r *relay) turn(b *beacon, t protocol.Tile, ways directionSet, goal protocol.Tile) Direction {
	best, least := ways.first(), unreached
	if ways.single() {
		return best
	}
	aim := goal
	if next := r.after(b); next != nil && r.after(next) != nil {
		aim = r.after(next).at
	}
	for ; ways != 0; ways = ways.rest() {
		d := ways.first()
		if length := d.Cost() + Distance(t.Add(d.Offset()), aim); length < least {
			best, least = d, length
		}
	}
	return best
}
