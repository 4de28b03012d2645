package spatial

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// Ruler measures how far things are on foot from the start of a query. Every choice of a place goes
// through one. Close it after use.
type Ruler struct {
	grid   *nav.Grid
	from   protocol.Tile
	region nav.Region
	start  protocol.Tile // where the way begins: from, or a tile beside the building that covers it
	gauge  nav.Gauge
}

// NewRuler returns a ruler for a query, whose ways begin at start. If start is not in the query's
// region, there is no way to measure, and the ruler gives straight lines.
func NewRuler(grid *nav.Grid, usual nav.Pace, q Query, start protocol.Tile) Ruler {
	return Ruler{grid: grid, from: q.From, region: q.Region, start: start, gauge: grid.Gauge(start, usual)}
}

// To returns the straight line to the centre of something, plus any detour on the way to its access.
// If that is over the limit, it may return any value over the limit.
func (r *Ruler) To(centre protocol.Tile, access Access, limit nav.Cost) nav.Cost {
	return r.Roughly(centre, access, 0, limit)
}

// Roughly is To, but for any distance up to enough it may return any value up to enough.
func (r *Ruler) Roughly(centre protocol.Tile, access Access, enough, limit nav.Cost) nav.Cost {
	straight := nav.Distance(r.from, centre)
	if straight > limit || r.grid.OpenCountry(r.from, centre) {
		return straight
	}
	end, found := access.Closest(r.grid, r.region, r.start)
	if !found || r.grid.Region(r.start) != r.region {
		return straight
	}
	offset := straight - nav.Distance(r.start, end)
	return offset + r.gauge.Roughly(end, enough-offset, limit-offset)
}

// Close gives back the memory of the ruler's search.
func (r *Ruler) Close() { r.gauge.Close() }
