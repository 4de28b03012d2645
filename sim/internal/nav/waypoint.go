package nav

import (
	"sync"
	"sync/atomic"

	"hearthgrid/sim/protocol"
)

// A waypoint's window is its own chunk and the eight chunks around it.
const (
	windowSide  = 3 * chunkSide
	windowTiles = windowSide * windowSide
)

// waypoint is the tile that represents a patch in the search for a long trip. Once computed, it
// holds every quickest way to itself that stays within its window. It is said to cover the tiles
// that have such a way, so it covers a patch wholly or not at all.
type waypoint struct {
	at       protocol.Tile
	id       int32 // an index into arrays; it depends on the order of edits, so it must never affect a route
	computed atomic.Bool

	links    []link // from the waypoints of the covered patches on the window's edge
	*window         // nil until it is first computed
	farthest Cost   // the highest cost from any covered tile

	computing sync.Mutex
	sibling   *waypoint // the next waypoint of the same chunk, or of the free list
}

// window is the part of a waypoint that a search seldom reads.
type window struct {
	ways       [windowTiles]directionSet // by windowIndex: the first steps of the quickest ways to the waypoint
	farthestAt windowIndex               // a tile whose cost is the waypoint's farthest

	// The ways are worth repairing if these are all the tiles that have changed since they were found.
	repairable bool
	editCount  uint8
	edits      [mostRepairedEdits]windowIndex
}

// mostRepairedEdits is more than the tiles of a building. After more edits than this, the ways are found afresh.
const mostRepairedEdits = 24

// noteEdit tells a waypoint that a tile of its window has changed.
func (w *waypoint) noteEdit(t protocol.Tile) {
	if w.window == nil || !w.repairable || w.editCount == mostRepairedEdits || t == w.at {
		w.forget()
		return
	}
	w.computed.Store(false)
	w.edits[w.editCount], _ = w.indexOf(t)
	w.editCount++
}

// forget makes a waypoint's ways be found afresh when they are next needed.
func (w *waypoint) forget() {
	w.computed.Store(false)
	if w.window != nil {
		w.repairable = false
	}
}

// link is an edge from another waypoint. Any route that leaves a window does so from a patch on the
// window's edge, so the links connect all the waypoints of a region.
//
// A search passes over most links, so a link repeats what that needs of its waypoint and spares it a cache miss.
type link struct {
	from *waypoint
	at   protocol.Tile
	id   int32
	cost Cost
}

// windowIndex numbers the tiles of a window row by row.
type windowIndex int32

// windowStride is what a step in each direction adds to a windowIndex.
var windowStride = func() (reach [Directions]windowIndex) {
	for d, offset := range offsets {
		reach[d] = windowIndex(offset.Y*windowSide + offset.X)
	}
	return reach
}()

// offset returns where a tile is from the window's corner.
func (at windowIndex) offset() protocol.Tile {
	return protocol.Tile{X: int32(uint32(at) % windowSide), Y: int32(uint32(at) / windowSide)}
}

// corner returns the north-west tile of the window, which may be off the map.
func (w *waypoint) corner() protocol.Tile {
	return protocol.Tile{X: w.at.X&^(chunkSide-1) - chunkSide, Y: w.at.Y&^(chunkSide-1) - chunkSide}
}

// indexOf returns a tile's index, which is meaningful only if the tile is inside the window.
func (w *waypoint) indexOf(t protocol.Tile) (at windowIndex, inside bool) {
	corner := w.corner()
	x, y := t.X-corner.X, t.Y-corner.Y
	return windowIndex(y*windowSide + x), uint32(x) < windowSide && uint32(y) < windowSide
}

func (w *waypoint) covers(t protocol.Tile) bool {
	at, inside := w.indexOf(t)
	return inside && (w.ways[at] != 0 || t == w.at)
}

// costs returns the cost of the way here from a covered tile, and of the same way back. It walks
// the way on each call, so that a waypoint need store only one byte for each tile.
func (w *waypoint) costs(g *Grid, from protocol.Tile) (here, back Cost) {
	at, _ := w.indexOf(from)
	cell := g.cell(from)
	for w.ways[at] != 0 {
		// Going straight for as long as possible lets the processor load the next step without
		// waiting for this one.
		d := w.ways[at].first()
		length, indexStep, cells := d.Cost(), windowStride[d], g.cellStride[d]
		for ; w.ways[at].has(d); at += indexStep {
			back += length * Cost(g.pace[cell])
			cell += cells
			here += length * Cost(g.pace[cell])
		}
	}
	return here, back
}
