package nav

import "hearthgrid/sim/protocol"

// Settle brings the field up to date with the grid and the sources, in time that
// follows the number of tiles whose way changes. It only reads the grid, so
// different fields may settle at once.
func (f *Field) Settle() {
	g := f.grid
	if f.seen == g.journal.edits && len(f.suspects) == 0 {
		return
	}
	for area := range g.journal.since(f.seen) {
		for t := range area.Grow(1).Intersect(g.bounds).Tiles() {
			f.suspects = append(f.suspects, t)
		}
	}
	f.seen = g.journal.edits

	f.forgetBrokenWays()
	f.queue.reset(0, Straight*Cost(max(g.quickest, 1)))
	for _, t := range f.suspects {
		f.reconsider(t)
	}
	f.suspects = f.suspects[:0]
	f.spread()
}

// forgetBrokenWays clears each suspect whose way no longer holds. The tiles that
// led through it become suspects, and break in their turn.
func (f *Field) forgetBrokenWays() {
	g := f.grid
	for i := 0; i < len(f.suspects); i++ {
		t := f.suspects[i]
		slot := f.pages.slot(t)
		if f.holds(t, slot) {
			continue
		}
		f.ways[slot], f.costs[slot] = noWay, 0
		for open := g.around[g.cell(t)]; open != 0; open = open.rest() {
			d := open.first()
			if next := t.Add(d.Offset()); f.way(next) == stepping(d.Reverse()) {
				f.suspects = append(f.suspects, next)
			}
		}
	}
}

func (f *Field) holds(t protocol.Tile, slot int32) bool {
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

// reconsider offers a tile the best of its neighbours' ways.
func (f *Field) reconsider(t protocol.Tile) {
	g := f.grid
	if g.Pace(t) == Blocked {
		return
	}
	if f.sources[f.pages.slot(t)] {
		f.offer(t, arrived, 0)
		return
	}
	best, least := noWay, unreached
	for steps := g.around[g.cell(t)].steps(); steps != 0; steps = steps.rest() {
		if cost := f.costVia(t, steps.first()); cost < least {
			best, least = stepping(steps.first()), cost
		}
	}
	f.offer(t, best, least)
}

// offer gives a tile a way if it is in range and better than the one it has.
func (f *Field) offer(t protocol.Tile, w way, cost Cost) {
	if cost > FieldRange {
		return
	}
	switch slot := f.claim(t); {
	case f.ways[slot] == noWay, cost < Cost(f.costs[slot]):
		f.ways[slot], f.costs[slot] = w, uint16(cost)
		f.queue.push(cost, t, cost)
	case cost == Cost(f.costs[slot]):
		f.ways[slot] = min(f.ways[slot], w)
	}
}

// spread is Dijkstra's algorithm, outwards from the tiles that got cheaper.
func (f *Field) spread() {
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
				f.offer(next, stepping(d.Reverse()), total)
			}
		}
	}
}
