package nav

import "hearthgrid/sim/protocol"

// Settle brings the field up to date with the grid and the sources, in time that
// follows the number of tiles whose way changes. It only reads the grid, so
// different fields may settle at once.
func (f *Field) Settle() {
	g := f.grid
	if f.seen == g.journal.edits && len(f.dirty) == 0 {
		return
	}
	for area := range g.journal.since(f.seen) {
		for t := range area.Grow(1).Intersect(g.bounds).Tiles() {
			f.dirty = append(f.dirty, t)
		}
	}
	f.seen = g.journal.edits

	f.clearInvalidWays()
	f.queue.reset(0, Straight*Cost(max(g.quickest, 1)))
	for _, t := range f.dirty {
		f.relaxFromNeighbours(t)
	}
	f.dirty = f.dirty[:0]
	f.propagate()
}

// clearInvalidWays clears each dirty tile whose way is no longer valid. The tiles that led through
// it become dirty, and are cleared in turn.
func (f *Field) clearInvalidWays() {
	g := f.grid
	for i := 0; i < len(f.dirty); i++ {
		t := f.dirty[i]
		slot := f.pages.slot(t)
		if f.isValid(t, slot) {
			continue
		}
		f.ways[slot], f.costs[slot] = noWay, 0
		for open := g.around[g.cell(t)]; open != 0; open = open.rest() {
			d := open.first()
			if next := t.Add(d.Offset()); f.way(next) == stepping(d.Reverse()) {
				f.dirty = append(f.dirty, next)
			}
		}
	}
}

func (f *Field) isValid(t protocol.Tile, slot int32) bool {
	switch w := f.ways[slot]; {
	case w == noWay:
		return true
	case f.grid.Pace(t) == Blocked:
		return false
	case w == arrived:
		return f.sources[slot]
	default:
		return f.grid.CanStep(t, w.direction()) && f.costVia(t, w.direction()) == Cost(f.costs[slot])
	}
}

// costVia returns the cost from t to a source by way of its neighbour in direction d.
func (f *Field) costVia(t protocol.Tile, d Direction) Cost {
	next := t.Add(d.Offset())
	slot := f.pages.slot(next)
	if f.ways[slot] == noWay {
		return unreached
	}
	return Cost(f.costs[slot]) + d.Cost()*Cost(f.grid.Pace(next))
}

// relaxFromNeighbours gives a tile the best way through any of its neighbours.
func (f *Field) relaxFromNeighbours(t protocol.Tile) {
	g := f.grid
	if g.Pace(t) == Blocked {
		return
	}
	if f.sources[f.pages.slot(t)] {
		f.relax(t, arrived, 0)
		return
	}
	best, least := noWay, unreached
	for steps := g.around[g.cell(t)].steps(); steps != 0; steps = steps.rest() {
		if cost := f.costVia(t, steps.first()); cost < least {
			best, least = stepping(steps.first()), cost
		}
	}
	f.relax(t, best, least)
}

// relax gives a tile a way if it is in range and better than the one it has.
func (f *Field) relax(t protocol.Tile, w way, cost Cost) {
	if cost > FieldRange {
		return
	}
	switch slot := f.writableSlot(t); {
	case f.ways[slot] == noWay, cost < Cost(f.costs[slot]):
		f.ways[slot], f.costs[slot] = w, uint16(cost)
		f.queue.push(cost, t, cost)
	case cost == Cost(f.costs[slot]):
		f.ways[slot] = min(f.ways[slot], w)
	}
}

// propagate is Dijkstra's algorithm, outwards from the tiles that got cheaper.
func (f *Field) propagate() {
	g := f.grid
	for f.queue.size > 0 {
		t, cost := f.queue.pop()
		slot, cell := f.pages.slot(t), g.cell(t)
		if cost != Cost(f.costs[slot]) {
			continue
		}
		steps := g.around[cell].steps()
		if w := f.ways[slot]; w != arrived {
			steps = g.onward(w.direction().Reverse(), g.around[cell])
		}
		for ; steps != 0; steps = steps.rest() {
			d := steps.first()
			next, total := t.Add(d.Offset()), cost+d.Cost()*Cost(g.pace[cell])
			if slot := f.pages.slot(next); f.ways[slot] == noWay || total <= Cost(f.costs[slot]) {
				f.relax(next, stepping(d.Reverse()), total)
			}
		}
	}
}
