package nav

import "hearthgrid/sim/protocol"

// abstractSearch is A* over waypoints. It finds the chain of waypoints that a long trip follows. It
// searches backwards from the goal, because a waypoint holds the links that lead to it.
//
// A chain starts at any waypoint that covers the start. It finishes at an end waypoint: the goal's
// own, or one linked to that which also covers the goal.
type abstractSearch struct {
	grid        *Grid
	localSearch localSearch
	nodes       []chainNode // by waypoint id
	generation  uint64      // nodes of an earlier generation count as unvisited
	queue       queue[*waypoint]
}

// chainNode is the quickest chain found from a waypoint to the goal.
type chainNode struct {
	generation uint64
	next       *waypoint // nil at the end
	cost       Cost
}

func (a *abstractSearch) init(g *Grid) {
	a.grid, a.nodes, a.queue.entries = g, make([]chainNode, 0, 2*reservedPages), make([]entry[*waypoint], 0, buckets)
	a.localSearch.init(g)
}

// search returns the first waypoint of a quickest chain between two connected tiles. It also
// returns the approach: an upper bound on the cost to the goal from any tile that an end waypoint
// covers. The approach does not depend on the start.
func (a *abstractSearch) search(from, to protocol.Tile) (first *waypoint, approach Cost) {
	g := a.grid
	a.generation++
	// No chain is quicker than the straight line, so no key is below this.
	a.queue.reset(Distance(from, to)*Cost(g.quickest), 2*Straight*Cost(g.quickest))
	approach = a.queueEndWaypoints(from, to)
	for best := unreached; a.queue.size > 0; {
		w, cost := a.queue.pop()
		if a.queue.floor() >= best {
			break
		}
		if cost != a.nodes[w.id].cost || a.estimate(w, cost, from) >= best {
			continue
		}
		a.localSearch.ensureComputed(w)
		if w.covers(from) {
			if there, _ := w.costs(g, from); there+cost < best {
				first, best = w, there+cost
			}
		}
		for _, k := range w.links {
			if total := cost + k.cost; a.improves(k.from, total) {
				a.record(k.from, total, w, from)
			}
		}
	}
	return first, approach
}

func (a *abstractSearch) queueEndWaypoints(from, to protocol.Tile) (approach Cost) {
	offer := func(w *waypoint) {
		a.localSearch.ensureComputed(w)
		if w.covers(to) {
			_, cost := w.costs(a.grid, to)
			a.record(w, cost, nil, from)
			approach = max(approach, w.farthest+cost)
		}
	}
	own := a.grid.waypoints.of(to)
	offer(own)
	for _, k := range own.links {
		offer(k.from)
	}
	return approach
}

func (a *abstractSearch) estimate(w *waypoint, cost Cost, start protocol.Tile) Cost {
	return Distance(start, w.at)*Cost(a.grid.quickest) + cost
}

func (a *abstractSearch) improves(w *waypoint, cost Cost) bool {
	return int(w.id) >= len(a.nodes) || a.nodes[w.id].generation != a.generation || cost < a.nodes[w.id].cost
}

func (a *abstractSearch) record(w *waypoint, cost Cost, next *waypoint, start protocol.Tile) {
	a.nodes = growTo(a.nodes, int(w.id)+1)
	a.nodes[w.id] = chainNode{generation: a.generation, next: next, cost: cost}
	a.queue.push(a.estimate(w, cost, start), w, cost)
}

// next returns the next waypoint of the chain, or nil.
func (a *abstractSearch) next(w *waypoint) *waypoint { return a.nodes[w.id].next }

// remaining returns the cost of the chain from a waypoint on.
func (a *abstractSearch) remaining(w *waypoint) Cost { return a.nodes[w.id].cost }
