package nav

import (
	"math"
	"runtime"

	"hearthgrid/sim/protocol"
)

// Pace is the time that it takes to step straight onto a tile.
type Pace uint8

// Blocked is the pace of a tile that nobody can stand on.
const Blocked Pace = 0

// Grid gives the pace of every tile. Everything off the map is blocked.
type Grid struct {
	// OnSplit, unless it is nil, is told when an edit cuts a region in two. It is given the corner of
	// each chunk that has some of the smaller part, perhaps more than once.
	OnSplit func(corner protocol.Tile)

	bounds     protocol.Rect
	stride     int32             // the width, plus a blocked border that spares searches their edge tests
	cellStride [Directions]int32 // what a step in each direction adds to a cell's index
	pace       []Pace            // by cell
	around     []directionSet    // by cell: its open neighbours
	tiles      [256]int32        // the number of tiles of each pace
	quickest   Pace              // the lowest pace of any open tile
	even       bool              // see evenPaces

	chunks        chunking
	rows, columns bitRows
	regions       regions
	journal       journal
	waypoints     waypoints
	barriers      barriers
	chainSearches chainSearches
}

// NewGrid returns a grid on which every tile is blocked.
func NewGrid(width, height int32) *Grid {
	g := &Grid{
		bounds: protocol.Rect{Max: protocol.Tile{X: width, Y: height}}, stride: width + 2,
		chunks: newChunking(width, height), rows: newBitRows(height, width), columns: newBitRows(width, height),
	}
	for d, offset := range offsets {
		g.cellStride[d] = offset.Y*g.stride + offset.X
	}
	g.pace = make([]Pace, g.stride*(height+2))
	g.around = make([]directionSet, len(g.pace))
	g.tiles[Blocked] = width * height
	g.regions = newRegions(g)
	g.journal = newJournal(g.chunks)
	g.waypoints.init(g)
	g.barriers.init(g)
	return g
}

func (g *Grid) cell(t protocol.Tile) int32 { return (t.Y+1)*g.stride + t.X + 1 }

func (g *Grid) contains(t protocol.Tile) bool {
	return uint32(t.X) < uint32(g.bounds.Max.X) && uint32(t.Y) < uint32(g.bounds.Max.Y)
}

// Open reports whether someone can stand on t.
func (g *Grid) Open(t protocol.Tile) bool { return g.contains(t) && g.rows.isOpen(t.Y, t.X) }

// Pace returns the pace of a tile of the map.
func (g *Grid) Pace(t protocol.Tile) Pace { return g.pace[g.cell(t)] }

// CanStep reports whether someone on from may step in direction d. A diagonal
// needs both tiles beside it open.
func (g *Grid) CanStep(from protocol.Tile, d Direction) bool {
	return g.contains(from) && g.around[g.cell(from)].steps().has(d)
}

// SetPace changes a tile of the map.
func (g *Grid) SetPace(t protocol.Tile, pace Pace) {
	cell := g.cell(t)
	old := g.pace[cell]
	if old == pace {
		return
	}
	g.pace[cell] = pace
	g.recount(old, pace)
	g.journal.record(t)
	if old == Blocked || pace == Blocked {
		g.toggle(t, cell)
	}
	if g.rows.isSeam(t.Y, t.X) || g.onSeam(cell) {
		g.markSeams(t)
	}
}

// Settle readies the grid to be read by many goroutines, until the next SetPace.
// A lone goroutine need not call it.
func (g *Grid) Settle() {
	if g.waypoints.seen != g.journal.edits {
		g.waypoints.catchUp()
		g.regions.settle()
	}
}

// toggle updates the derived data after a tile has been opened or blocked.
func (g *Grid) toggle(t protocol.Tile, cell int32) {
	for d, step := range &g.cellStride {
		g.around[cell-step] ^= 1 << d
	}
	g.barriers.invalidate(t)
	g.rows.toggle(t.Y, t.X)
	g.columns.toggle(t.X, t.Y)
	if g.pace[cell] == Blocked {
		g.regions.remove(t)
	} else {
		g.regions.add(t)
	}
}

func (g *Grid) recount(old, pace Pace) {
	g.tiles[old]--
	g.tiles[pace]++
	if g.tiles[old] != 0 && g.tiles[pace] != 1 {
		return
	}
	quickest, slowest := Pace(math.MaxUint8), Blocked
	for p := Pace(math.MaxUint8); p != Blocked; p-- {
		if g.tiles[p] > 0 {
			quickest, slowest = p, max(slowest, p)
		}
	}
	g.quickest, g.even = quickest, evenPaces(quickest, slowest)
}

// onSeam reports whether a cell is open and has an open neighbour of another pace.
func (g *Grid) onSeam(cell int32) bool {
	pace := g.pace[cell]
	for open := g.around[cell]; open != 0 && pace != Blocked; open = open.rest() {
		if g.pace[cell+g.cellStride[open.first()]] != pace {
			return true
		}
	}
	return false
}

func (g *Grid) markSeams(edited protocol.Tile) {
	for t := range g.neighbourhood(edited).Tiles() {
		seam := g.onSeam(g.cell(t))
		g.rows.setSeam(t.Y, t.X, seam)
		g.columns.setSeam(t.X, t.Y, seam)
	}
}

// neighbourhood returns the tiles whose steps an edit can change.
func (g *Grid) neighbourhood(edited protocol.Tile) protocol.Rect {
	return protocol.Square(edited, 1).Grow(1).Intersect(g.bounds)
}

// prefetchBetween brings the rows between two tiles into the processor's cache, near the straight line. Read together, the
// cache misses overlap. Read as a search comes to them, each waits for the last.
func (g *Grid) prefetchBetween(a, b protocol.Tile) {
	if a.Y > b.Y {
		a, b = b, a
	}
	const unit = 1 << 8
	var sum uint8
	x, lean := a.X*unit, (b.X-a.X)*unit/max(b.Y-a.Y, 1)
	for y := a.Y; y <= b.Y; y, x = y+1, x+lean {
		cell := g.cell(protocol.Tile{X: x / unit, Y: y})
		sum += uint8(g.pace[cell]) + uint8(g.around[cell])
	}
	runtime.KeepAlive(sum)
}
