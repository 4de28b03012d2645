package nav

import (
	"math/bits"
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
	filling  sync.Mutex          // guards the filling of rows, and the field below
	surveyed bool                // While this is false, edits have nothing to invalidate.
}

const (
	unsurveyed uint32 = iota
	noBarrier
	someBarrier
)

func (b *barriers) init(g *Grid) {
	b.grid, b.states, b.rows = g, make([]atomic.Uint32, g.chunks.count), make([][chunkSide]uint16, g.chunks.count)
}

// invalidate forgets the chunks in which opening or blocking a tile can make a difference.
func (b *barriers) invalidate(edited protocol.Tile) {
	if !b.surveyed {
		return
	}
	g := b.grid
	near := protocol.Square(edited, 1).Grow(smallObstacle).Intersect(g.bounds)
	for chunk := range g.chunks.overlapping(near) {
		if state := &b.states[chunk]; state.Load() != unsurveyed {
			state.Store(unsurveyed)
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

// noBarriers stands for the rows of every chunk that has none, so that those need not be in the processor's cache.
var noBarriers [chunkSide]uint16

func (b *barriers) rowsOf(chunk int32) *[chunkSide]uint16 {
	if !b.inChunk(chunk) {
		return &noBarriers
	}
	return &b.rows[chunk]
}

// tileRows has a bit for each tile of a window, with a spare row above and below.
type tileRows [windowSide + 2]uint64

// survey finds the barriers in a chunk, and returns the chunk's new state.
func (b *barriers) survey(chunk int32) uint32 {
	b.filling.Lock()
	defer b.filling.Unlock()
	if state := b.states[chunk].Load(); state != unsurveyed {
		return state
	}
	g, area, state := b.grid, b.grid.regions.area(chunk), noBarrier
	window := area.Grow(chunkSide).Intersect(g.bounds)
	var blocked, large tileRows
	for y := window.Min.Y; y < window.Max.Y; y++ {
		blocked[y-window.Min.Y+1] = ^g.rows.from(y, window.Min.X) & (1<<(window.Max.X-window.Min.X) - 1)
	}
	b.rows[chunk], b.surveyed = [chunkSide]uint16{}, true
	left, top := area.Min.X-window.Min.X, area.Min.Y-window.Min.Y+1
	const chunkRow = 1<<chunkSide - 1
	for y := range area.Max.Y - area.Min.Y {
		for row := &blocked[top+y]; *row>>left&chunkRow != 0; {
			blocked.takeGroup(top+y, 1<<(int(left)+bits.TrailingZeros64(*row>>left)), &large)
		}
		if b.rows[chunk][y] = uint16(large[top+y] >> left); b.rows[chunk][y] != 0 {
			state = someBarrier
		}
	}
	b.states[chunk].Store(state)
	return state
}

// takeGroup removes the tiles that are joined to a first one by sides or corners. If they make more than a
// small obstacle, it adds them to large.
func (rows *tileRows) takeGroup(row int32, first uint64, large *tileRows) {
	var group tileRows
	group[row] = first
	top, bottom, columns := row, row, first
	for grown := true; grown; {
		grown = false
		for y := max(top-1, 1); y <= min(bottom+1, windowSide); y++ {
			near := group[y-1] | group[y] | group[y+1]
			if joined := (near | near<<1 | near>>1) & rows[y]; joined != group[y] {
				group[y], grown = joined, true
				top, bottom, columns = min(top, y), max(bottom, y), columns|joined
			}
		}
	}
	isLarge := max(bottom-top+1, int32(bits.OnesCount64(columns))) > smallObstacle
	for y := top; y <= bottom; y++ {
		rows[y] &^= group[y]
		if isLarge {
			large[y] |= group[y]
		}
	}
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
	var rows *[chunkSide]uint16
	for at, lean, chunk := from, dx-dy, int32(-1); at != to; {
		if lean > 0 {
			at.X, lean = at.X+step.X, lean-2*dy
		} else {
			at.Y, lean = at.Y+step.Y, lean+2*dx
		}
		if entered := g.chunks.of(at); entered != chunk {
			chunk, rows = entered, g.barriers.rowsOf(entered)
		}
		if rows[at.Y&(chunkSide-1)]>>(at.X&(chunkSide-1))&1 != 0 {
			return true
		}
	}
	return false
}
