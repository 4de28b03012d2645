package nav

import (
	"sync"
	"sync/atomic"

	"hearthgrid/sim/protocol"
)

// smallObstacle is the longest side of a group of blocked tiles that is quickly walked round, such as
// a house or a block of lots. It is less than chunkSide, so the chunks around a tile decide whether
// that tile is part of anything larger.
const smallObstacle = 14

// barriers is the cache of which blocked tiles belong to something larger than a small obstacle, such
// as a river, a wood or a long wall. Concurrent readers fill it in, a chunk at a time.
type barriers struct {
	grid     *Grid
	states   []atomic.Uint32     // by chunk: unsurveyed, noBarrier or someBarrier
	rows     [][chunkSide]uint16 // by chunk: a bit for each tile of a barrier
	filling  sync.Mutex          // guards the filling of rows, and the fields below
	surveyed bool                // While this is false, edits have nothing to invalidate.
	group    []protocol.Tile
}

const (
	unsurveyed uint32 = iota
	noBarrier
	someBarrier
)

func (b *barriers) init(g *Grid) {
	b.grid, b.states, b.rows = g, make([]atomic.Uint32, g.chunks.count), make([][chunkSide]uint16, g.chunks.count)
	b.group = make([]protocol.Tile, 0, windowTiles)
}

// invalidate forgets the chunks in which opening or blocking a tile can make a difference.
func (b *barriers) invalidate(edited protocol.Tile) {
	if !b.surveyed {
		return
	}
	g := b.grid
	near := protocol.Square(edited, 1).Grow(smallObstacle).Intersect(g.bounds)
	for y := near.Min.Y >> chunkShift; y <= (near.Max.Y-1)>>chunkShift; y++ {
		for x := near.Min.X >> chunkShift; x <= (near.Max.X-1)>>chunkShift; x++ {
			if state := &b.states[y*g.chunks.across+x]; state.Load() != unsurveyed {
				state.Store(unsurveyed)
			}
		}
	}
}

func (b *barriers) inChunk(chunk int32) bool {
	state := b.states[chunk].Load()
	if state == unsurveyed {
		state = b.survey(chunk)
	}
	return state == someBarrier
}

func (b *barriers) at(t protocol.Tile) bool {
	chunk := b.grid.chunks.of(t)
	return b.inChunk(chunk) && b.rows[chunk][t.Y%chunkSide]>>(t.X%chunkSide)&1 != 0
}

// survey finds the barriers in a chunk, and returns the chunk's new state.
func (b *barriers) survey(chunk int32) uint32 {
	b.filling.Lock()
	defer b.filling.Unlock()
	if state := b.states[chunk].Load(); state != unsurveyed {
		return state
	}
	g, area, state := b.grid, b.grid.regions.area(chunk), noBarrier
	window := area.Grow(chunkSide).Intersect(g.bounds)
	var seen [windowSide]uint64
	b.rows[chunk], b.surveyed = [chunkSide]uint16{}, true
	for t := range area.Tiles() {
		if g.Pace(t) != Blocked || seen[t.Y-window.Min.Y]>>(t.X-window.Min.X)&1 != 0 || !b.gather(t, window, &seen) {
			continue
		}
		state = someBarrier
		for _, member := range b.group {
			if area.Contains(member) {
				b.rows[chunk][member.Y%chunkSide] |= 1 << (member.X % chunkSide)
			}
		}
	}
	b.states[chunk].Store(state)
	return state
}

// gather lists in b.group the blocked tiles of a window that are joined to first by sides or corners,
// and reports whether they make more than a small obstacle.
func (b *barriers) gather(first protocol.Tile, window protocol.Rect, seen *[windowSide]uint64) (large bool) {
	g, low, high := b.grid, first, first
	b.group = append(b.group[:0], first)
	seen[first.Y-window.Min.Y] |= 1 << (first.X - window.Min.X)
	for i := 0; i < len(b.group); i++ {
		t := b.group[i]
		low, high = protocol.Tile{X: min(low.X, t.X), Y: min(low.Y, t.Y)}, protocol.Tile{X: max(high.X, t.X), Y: max(high.Y, t.Y)}
		for blocked := ^g.around[g.cell(t)]; blocked != 0; blocked = blocked.rest() {
			next := t.Add(blocked.first().Offset())
			if window.Contains(next) && seen[next.Y-window.Min.Y]>>(next.X-window.Min.X)&1 == 0 {
				seen[next.Y-window.Min.Y] |= 1 << (next.X - window.Min.X)
				b.group = append(b.group, next)
			}
		}
	}
	return max(high.X-low.X, high.Y-low.Y) >= smallObstacle
}

// OpenCountry reports whether there is no barrier in any chunk between two tiles of the map. If so, a
// [Gauge] would measure the straight line between any tiles of those chunks.
func (g *Grid) OpenCountry(a, b protocol.Tile) bool {
	west, east := min(a.X, b.X)>>chunkShift, max(a.X, b.X)>>chunkShift
	for y := min(a.Y, b.Y) >> chunkShift; y <= max(a.Y, b.Y)>>chunkShift; y++ {
		for x := west; x <= east; x++ {
			if g.barriers.inChunk(y*g.chunks.across + x) {
				return false
			}
		}
	}
	return true
}

// CrossesBarrier reports whether the straight line between two tiles meets a barrier. The line moves
// by sides only, so it cannot slip between two tiles that touch at a corner.
func (g *Grid) CrossesBarrier(from, to protocol.Tile) bool {
	dx, dy, step := to.X-from.X, to.Y-from.Y, protocol.Tile{X: 1, Y: 1}
	if dx < 0 {
		dx, step.X = -dx, -1
	}
	if dy < 0 {
		dy, step.Y = -dy, -1
	}
	for at, lean := from, dx-dy; at != to; {
		if lean > 0 {
			at.X, lean = at.X+step.X, lean-2*dy
		} else {
			at.Y, lean = at.Y+step.Y, lean+2*dx
		}
		if g.barriers.at(at) {
			return true
		}
	}
	return false
}
