package nav

import (
	"sync"
	"sync/atomic"

	"hearthgrid/sim/protocol"
)

// A beacon's window is its own chunk and the eight around that.
const (
	windowSide  = 3 * chunkSide
	windowTiles = windowSide * windowSide
)

// beacon is a tile that stands for its patch on long trips. Once lit, it knows
// every quickest way to itself that stays within its window. It covers the tiles
// that have such a way, and so covers a patch wholly or not at all.
type beacon struct {
	at  protocol.Tile
	id  int32 // small, for arrays; depends on history, so it must decide nothing
	lit atomic.Bool

	links    []link                     // from the beacons of the covered patches on the window's rim
	ways     *[windowTiles]directionSet // by spot: the first steps of the quickest ways here
	farthest Cost                       // from any covered tile

	lighting sync.Mutex
	sibling  *beacon // the next of the same chunk, or the next spare one
}

// link is a way from another beacon. Any route that leaves a window does so from a
// patch on its rim, so links join up every region.
type link struct {
	from *beacon
	cost Cost
}

// spot numbers the tiles of a window row by row.
type spot int32

// spotReach is how a step changes a spot.
var spotReach = func() (reach [Directions]spot) {
	for d, offset := range offsets {
		reach[d] = spot(offset.Y*windowSide + offset.X)
	}
	return reach
}()

// corner returns the north-west tile of the window, which may be off the map.
func (b *beacon) corner() protocol.Tile {
	return protocol.Tile{X: b.at.X&^(chunkSide-1) - chunkSide, Y: b.at.Y&^(chunkSide-1) - chunkSide}
}

// spot is meaningful only for a tile inside the window.
func (b *beacon) spot(t protocol.Tile) (at spot, inside bool) {
	corner := b.corner()
	x, y := t.X-corner.X, t.Y-corner.Y
	return spot(y*windowSide + x), uint32(x) < windowSide && uint32(y) < windowSide
}

func (b *beacon) covers(t protocol.Tile) bool {
	at, inside := b.spot(t)
	return inside && (b.ways[at] != 0 || t == b.at)
}

// costs returns the cost of the way here from a covered tile, and of the same way
// back. Walking it each time keeps a beacon to a byte for each tile.
func (b *beacon) costs(g *Grid, from protocol.Tile) (here, back Cost) {
	at, _ := b.spot(from)
	cell := g.cell(from)
	for b.ways[at] != 0 {
		// Going straight on for as long as possible spares the processor a wait for each step.
		d := b.ways[at].first()
		length, spots, cells := d.Cost(), spotReach[d], g.reach[d]
		for ; b.ways[at].has(d); at += spots {
			back += length * Cost(g.pace[cell])
			cell += cells
			here += length * Cost(g.pace[cell])
		}
	}
	return here, back
}
