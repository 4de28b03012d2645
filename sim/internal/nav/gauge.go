package nav

import (
	"math"

	"hearthgrid/sim/protocol"
)

// Leeway is how much of a detour a Gauge overlooks. A chain of waypoints strays by about this much
// from the way that someone would really walk.
const Leeway = chunkSide * Straight

// AnyDistance is a limit that no way exceeds.
const AnyDistance Cost = math.MaxInt32 / 2

// Gauge estimates how far it is on foot from one tile to others, far more cheaply than finding
// routes would. If the straight line meets nothing but small obstacles, that is the distance.
// Otherwise it is the length of the shortest chain of waypoints, less the Leeway.
//
// The measurements of one Gauge share a search, but no result depends on the others. Close it after
// use, and do not edit the grid before then.
type Gauge struct {
	grid   *Grid
	from   protocol.Tile
	pace   Cost
	search *chainSearch // nil until a barrier is in the way
}

// Gauge returns a gauge from an open tile. Ground that is quicker than the usual pace makes a detour
// count for less, but nothing is ever nearer than its straight line.
func (g *Grid) Gauge(from protocol.Tile, usual Pace) Gauge {
	return Gauge{grid: g, from: from, pace: Cost(usual)}
}

// To returns the distance to an open tile of the same region. If that is over the limit, it may
// return any value over the limit.
func (m *Gauge) To(to protocol.Tile, limit Cost) Cost { return m.Roughly(to, 0, limit) }

// Roughly is To for a caller to whom all distances up to enough are alike: for one of those, it may
// return any value up to enough. That saves looking for the shortest way once a short one is found.
func (m *Gauge) Roughly(to protocol.Tile, enough, limit Cost) Cost {
	g, straight := m.grid, Distance(m.from, to)
	if straight > limit || !g.CrossesBarrier(m.from, to) {
		return straight
	}
	limit = min(limit, AnyDistance) + Leeway
	enough = min(max(straight, enough)+Leeway, limit)
	if m.search == nil {
		g.Settle()
		m.search = g.chainSearches.take(g)
		m.search.reset(m.from, m.pace)
	}
	return max(straight, m.search.shortest(to, enough, limit)-Leeway)
}

// Close gives the gauge's memory back to the grid.
func (m *Gauge) Close() {
	if m.search != nil {
		m.grid.chainSearches.give(m.search)
		m.search = nil
	}
}
