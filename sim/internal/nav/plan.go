package nav

import (
	"math"

	"hearthgrid/sim/protocol"
)

const (
	// shortTrip is the Distance up to which Plan searches exactly.
	shortTrip = 40 * Straight

	// shortDetour is the length, at the quickest pace, beyond which a trip that
	// looked short is planned as a long one after all.
	shortDetour = 128 * Straight
)

// Plan returns the steps of a whole route: a quickest one
// for a short trip, and one that is steered by waypoints for a long one.
//
// Someone who walks a Path of it and plans again always arrives. A route that fits
// in a Path gets there, so only the others matter. Of those:
//
//   - From a tile whose quickest route costs no more than the goal's approach (see
//     abstractSearch.search), Plan returns that route. Each step of it leads to another such
//     tile, strictly nearer.
//   - From any other tile, each step that steer takes strictly lowers the cost of
//     the quickest chain of waypoints. It stops on a tile that an end waypoint covers,
//     which is one of the first kind.
func (s *Searcher) Plan(from, to protocol.Tile) (steps []Direction, found bool) {
	g := s.grid
	if !g.connected(from, to) {
		return nil, false
	}
	if Distance(from, to) <= shortTrip {
		steps, found = s.appendRoute(s.steps[:0], from, to, shortDetour*Cost(g.quickest))
		if found && fits(steps) {
			return steps, true
		}
	}

	g.Settle()
	first, approach := s.abstractSearch.search(from, to, 0)
	stretch := s.steer(first, from, to, math.MaxInt, shortTrip)
	steps, _ = s.appendRoute(stretch.steps, stretch.end, to, approach)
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

// steered is the part of a route that follows waypoints.
type steered struct {
	steps     []Direction
	end       protocol.Tile
	gain      Cost // by how much the cost of the chain is lower at the end than at the start
	handsOver bool // Only the last stretch is left.
}

// steer follows the chain of waypoints until only the last stretch to the goal is left, or the route has as many straight
// legs as it may. It heads for the furthest waypoint that covers the current tile, so it seldom passes through
// one, and its route bends far less than the chain.
func (s *Searcher) steer(w *waypoint, at, goal protocol.Tile, legs int, lastStretch Cost) steered {
	g, a, steps := s.grid, &s.abstractSearch, s.steps[:0]
	whole, _ := w.costs(g, at)
	whole += a.remaining(w)
	var heading directionSet
	for left, run := whole, 0; ; {
		w, left = a.lookAhead(w, at, left)
		last := a.next(w) == nil
		// Windows are made of chunks, so no more waypoints come into view within one.
		here, _ := w.indexOf(at)
		for chunk := g.chunks.of(at); chunk == g.chunks.of(at); {
			ways := w.ways[here]
			if last && (ways == 0 || Distance(at, goal) <= lastStretch) {
				return steered{steps, at, whole - left, true}
			}
			if ways == 0 {
				break
			}
			if ways&heading == 0 {
				heading, run = a.turn(w, at, ways, goal).set(), 0
			}
			if run == 0 {
				if legs == 0 {
					return steered{steps, at, whole - left, false}
				}
				legs, run = legs-1, LongestLeg
			}
			d := heading.first()
			steps, at, here = append(steps, d), at.Add(d.Offset()), here+windowStride[d]
			left, run = left-d.Cost()*Cost(g.Pace(at)), run-1
		}
	}
}

// lookAhead advances along the chain from w for as long as that does not raise left, the remaining
// cost from t. The cost can rise where the way to a later waypoint must make a detour to stay
// within that waypoint's window.
func (a *abstractSearch) lookAhead(w *waypoint, t protocol.Tile, left Cost) (*waypoint, Cost) {
	for next := a.next(w); next != nil && next.covers(t); next = a.next(w) {
		there, _ := next.costs(a.grid, t)
		if there+a.remaining(next) > left {
			break
		}
		w, left = next, there+a.remaining(next)
	}
	return w, left
}

// turn chooses, among equally quick steps towards w, the one that best suits where the chain goes
// next.
func (a *abstractSearch) turn(w *waypoint, t protocol.Tile, ways directionSet, goal protocol.Tile) Direction {
	if ways.single() {
		return ways.first()
	}
	aim := goal
	if next := a.next(w); next != nil && a.next(next) != nil {
		aim = a.next(next).at
	}
	best, _ := leastAstray(t, aim, ways)
	return best
}
