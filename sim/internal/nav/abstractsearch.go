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
	slack       Cost  // the most that counting on the expected pace may add to an estimate
	expected    int64 // the pace counted on for the way to the start, in parts of paceUnit
}

const paceUnit = 256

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

// search returns the first waypoint of a chain between two connected tiles, which costs at most slack more than
// the quickest. It also returns the approach: an upper bound on the cost to the goal from any tile that an end waypoint
// covers. The approach does not depend on the start.
func (a *abstractSearch) search(from, to protocol.Tile, slack Cost) (first *waypoint, approach Cost) {
	g := a.grid
	a.generation++
	a.expected, a.slack = int64(g.quickest)*paceUnit+int64(slack)*paceUnit/int64(max(Distance(from, to), 1)), slack
	// No chain is quicker than the straight line, so no key is below this.
	a.queue.reset(Distance(from, to)*Cost(g.quickest), 2*Straight*Cost(g.quickest))
	approach = a.queueEndWaypoints(from, to)
	for best := unreached; a.queue.size > 0; {
		w, cost := a.queue.pop()
		if a.queue.floor() >= best {
			break
		}
		if cost != a.nodes[w.id].cost || a.estimate(w.at, cost, from) >= best {
			continue
		}
		a.localSearch.ensureComputed(w)
		if w.covers(from) {
			if there, _ := w.costs(g, from); there+cost < best {
				first, best = w, there+cost
			}
		}
		for _, k := range w.links {
			if k.cost += cost; a.improves(k.id, k.cost) {
				a.record(k, w, from)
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
			a.record(link{from: w, at: w.at, id: w.id, cost: cost}, nil, from)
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

func (a *abstractSearch) estimate(at protocol.Tile, cost Cost, start protocol.Tile) Cost {
	way := Distance(start, at)
	return min(Cost(int64(way)*a.expected/paceUnit), way*Cost(a.grid.quickest)+a.slack) + cost
}

func (a *abstractSearch) improves(id int32, cost Cost) bool {
	return int(id) >= len(a.nodes) || a.nodes[id].generation != a.generation || cost < a.nodes[id].cost
}

// record notes a chain to the goal. The link has the cost of the whole of it.
func (a *abstractSearch) record(k link, next *waypoint, start protocol.Tile) {
	a.nodes = growTo(a.nodes, int(k.id)+1)
	a.nodes[k.id] = chainNode{generation: a.generation, next: next, cost: k.cost}
	key := a.estimate(k.at, k.cost, start)
	a.queue.lowerFloor(key)
	a.queue.push(key, k.from, k.cost)
}

// next returns the next waypoint of the chain, or nil.
func (a *abstractSearch) next(w *waypoint) *waypoint { return a.nodes[w.id].next }

// remaining returns the cost of the chain from a waypoint on.
func (a *abstractSearch) remaining(w *waypoint) Cost { return a.nodes[w.id].cost }
