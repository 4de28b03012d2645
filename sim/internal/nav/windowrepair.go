package nav

import (
	"runtime"

	"hearthgrid/sim/protocol"
)

// windowRepair brings a waypoint's ways up to date after a few edits, in time that follows the number of
// tiles whose way changes. It comes to just what a search of the whole window would.
//
// A waypoint stores no costs, so they are worked out from its ways as they are needed.
type windowRepair struct {
	grid       *Grid
	w          *waypoint
	cornerCell int32
	costs      *[windowTiles]Cost // by windowIndex; unreached until it has been worked out
	dirty      []windowIndex
	queue      queue[windowIndex]
}

func (r *windowRepair) init(g *Grid, costs *[windowTiles]Cost) {
	r.grid, r.costs = g, costs
	r.dirty, r.queue.entries = make([]windowIndex, 0, 2*windowTiles), make([]entry[windowIndex], 0, windowTiles)
}

// begin turns to a waypoint, none of whose costs are known.
func (r *windowRepair) begin(w *waypoint) {
	own, _ := w.indexOf(w.at)
	r.w, r.cornerCell, r.costs[own] = w, r.grid.cell(w.corner()), 0
}

func (r *windowRepair) cell(at windowIndex) int32 {
	offset := at.offset()
	return r.cornerCell + offset.Y*r.grid.stride + offset.X
}

func (r *windowRepair) pace(at windowIndex) Cost { return Cost(r.grid.pace[r.cell(at)]) }

// open returns a tile's open neighbours within the window.
func (r *windowRepair) open(at windowIndex) directionSet {
	return r.grid.around[r.cell(at)] & inWindow[at]
}

// cost returns the cost of a tile's way, or unreached if it has none.
func (r *windowRepair) cost(at windowIndex) Cost {
	if ways := r.w.ways[at]; r.costs[at] == unreached && ways != 0 {
		next := at + windowStride[ways.first()]
		r.costs[at] = r.cost(next) + ways.first().Cost()*r.pace(next)
	}
	return r.costs[at]
}

// mend repairs the ways after the waypoint's edits.
func (r *windowRepair) mend() {
	w := r.w
	r.prefetch()
	r.cutWays()
	farthestWas := r.cost(w.farthestAt)
	r.queue.reset(AnyDistance, Straight*Cost(r.grid.quickest))
	for _, at := range r.dirty {
		r.relaxFromNeighbours(at)
	}
	for _, edited := range w.edits[:w.editCount] { // An opened tile also opens the diagonals past its corners.
		for sides := r.open(edited) & straightDirections; sides != 0; sides = sides.rest() {
			r.relaxFromNeighbours(edited + windowStride[sides.first()])
		}
	}
	r.propagate()
	if farthestWas == unreached || r.costs[w.farthestAt] != farthestWas {
		r.findFarthest()
		return
	}
	for _, at := range r.dirty {
		r.noteFarthest(at)
	}
}

// prefetch brings the ways and paces of the window into the processor's cache. Read together, the cache misses overlap.
func (r *windowRepair) prefetch() {
	g, sum := r.grid, uint8(0)
	for at := 0; at < windowTiles; at += windowSide {
		sum += uint8(r.w.ways[at])
	}
	area := protocol.Square(r.w.corner(), windowSide).Intersect(g.bounds)
	for t := area.Min; t.Y < area.Max.Y; t.Y++ {
		sum += uint8(g.pace[g.cell(t)]) + uint8(g.pace[g.cell(t)+area.Max.X-area.Min.X-1])
	}
	runtime.KeepAlive(sum)
}

// cutWays removes every step that an edit may have spoilt, and in turn every step onto a tile that has
// no way left. Those tiles become dirty.
func (r *windowRepair) cutWays() {
	w := r.w
	r.dirty = r.dirty[:0]
	for _, edited := range w.edits[:w.editCount] {
		w.ways[edited], r.dirty = 0, append(r.dirty, edited)
		for sides := r.open(edited) & straightDirections; sides != 0; sides = sides.rest() {
			side := edited + windowStride[sides.first()]
			r.cut(side, ^r.open(side).steps())
		}
	}
	for i := 0; i < len(r.dirty); i++ { //nolint:intrange // The list grows meanwhile.
		at := r.dirty[i]
		for around := inWindow[at]; around != 0; around = around.rest() {
			r.cut(at+windowStride[around.first()], around.first().Reverse().set())
		}
	}
}

func (r *windowRepair) cut(at windowIndex, steps directionSet) {
	if ways := &r.w.ways[at]; *ways&steps != 0 {
		if *ways &^= steps; *ways == 0 {
			r.dirty = append(r.dirty, at)
		}
	}
}

// relaxFromNeighbours offers a tile the ways through all its neighbours.
func (r *windowRepair) relaxFromNeighbours(at windowIndex) {
	if r.pace(at) == Cost(Blocked) {
		return
	}
	for steps := r.open(at).steps(); steps != 0; steps = steps.rest() {
		d := steps.first()
		if next := at + windowStride[d]; r.cost(next) != unreached {
			r.relax(at, d, r.costs[next]+d.Cost()*r.pace(next))
		}
	}
}

// relax gives a tile a first step, if the way that it begins is as quick as any.
func (r *windowRepair) relax(at windowIndex, step Direction, cost Cost) {
	switch old := r.cost(at); {
	case cost == old:
		r.w.ways[at] |= step.set()
	case cost < old:
		if old == unreached {
			r.dirty = append(r.dirty, at)
		}
		// The neighbours' costs are worked out while this one is as it was, or they would not be seen to fall.
		for steps := r.open(at).steps(); steps != 0 && old != unreached; steps = steps.rest() {
			r.cost(at + windowStride[steps.first()])
		}
		r.w.ways[at], r.costs[at] = step.set(), cost
		r.queue.lowerFloor(cost)
		r.queue.push(cost, at, cost)
	}
}

// propagate is Dijkstra's algorithm, outwards from the tiles that got cheaper.
func (r *windowRepair) propagate() {
	for r.queue.size > 0 {
		at, cost := r.queue.pop()
		if cost != r.costs[at] {
			continue
		}
		for steps, pace := r.open(at).steps(), r.pace(at); steps != 0; steps = steps.rest() {
			d := steps.first()
			if next, total := at+windowStride[d], cost+d.Cost()*pace; total <= r.costs[next] {
				r.relax(next, d.Reverse(), total)
			}
		}
	}
}

func (r *windowRepair) findFarthest() {
	r.w.farthest = -1
	for at := range windowIndex(windowTiles) {
		r.noteFarthest(at)
	}
}

func (r *windowRepair) noteFarthest(at windowIndex) {
	if cost := r.cost(at); cost != unreached && cost > r.w.farthest {
		r.w.farthest, r.w.farthestAt = cost, at
	}
}
