package nav

import "hearthgrid/sim/protocol"

// relay finds the chain of beacons that a long trip goes by. It searches from the
// goal backwards, as links lead towards the beacon that holds them.
//
// A chain starts at any beacon that covers the start. It ends at one of the goal's
// finishers: its own beacon, and those linked to that which also cover it.
type relay struct {
	grid   *Grid
	lamp   lamp
	stages []stage // by beacon id
	round  uint64  // stages of another round are unvisited
	queue  queue[*beacon]
}

// stage is the quickest chain found from a beacon to the goal.
type stage struct {
	round uint64
	next  *beacon // nil at the end
	cost  Cost
}

func (r *relay) init(g *Grid) {
	r.grid, r.stages, r.queue.entries = g, make([]stage, 0, 2*reservedPages), make([]entry[*beacon], 0, buckets)
	r.lamp.init(g)
}

// search returns the first beacon of a quickest chain between two connected tiles.
// It also returns the approach: a cost within which the goal can be reached from
// whatever its finishers cover. That does not depend on the start.
func (r *relay) search(from, to protocol.Tile) (first *beacon, approach Cost) {
	g := r.grid
	r.round++
	// No chain is quicker than the straight line, so no key is below this.
	r.queue.reset(Distance(from, to)*Cost(g.quickest), 2*Straight*Cost(g.quickest))
	approach = r.offerFinishers(from, to)
	for best := unreached; r.queue.size > 0; {
		b, cost := r.queue.pop()
		if r.queue.floor() >= best {
			break
		}
		if cost != r.stages[b.id].cost || r.estimate(b, cost, from) >= best {
			continue
		}
		r.lamp.light(b)
		if b.covers(from) {
			if there, _ := b.costs(g, from); there+cost < best {
				first, best = b, there+cost
			}
		}
		for _, k := range b.links {
			if total := cost + k.cost; r.improves(k.from, total) {
				r.record(k.from, total, b, from)
			}
		}
	}
	return first, approach
}

func (r *relay) offerFinishers(from, to protocol.Tile) (approach Cost) {
	offer := func(b *beacon) {
		if r.lamp.light(b); b.covers(to) {
			_, cost := b.costs(r.grid, to)
			r.record(b, cost, nil, from)
			approach = max(approach, b.farthest+cost)
		}
	}
	own := r.grid.beacons.of(to)
	offer(own)
	for _, k := range own.links {
		offer(k.from)
	}
	return approach
}

func (r *relay) estimate(b *beacon, cost Cost, start protocol.Tile) Cost {
	return Distance(start, b.at)*Cost(r.grid.quickest) + cost
}

func (r *relay) improves(b *beacon, cost Cost) bool {
	return int(b.id) >= len(r.stages) || r.stages[b.id].round != r.round || cost < r.stages[b.id].cost
}

func (r *relay) record(b *beacon, cost Cost, next *beacon, start protocol.Tile) {
	r.stages = lengthened(r.stages, int(b.id)+1)
	r.stages[b.id] = stage{round: r.round, next: next, cost: cost}
	r.queue.push(r.estimate(b, cost, start), b, cost)
}

// after returns the next beacon of the chain, or nil.
func (r *relay) after(b *beacon) *beacon { return r.stages[b.id].next }

// remaining returns the cost of the chain from a beacon on.
func (r *relay) remaining(b *beacon) Cost { return r.stages[b.id].cost }
