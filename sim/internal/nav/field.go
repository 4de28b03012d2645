package nav

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// FieldRange is the greatest cost, in length times pace, from which a Field leads
// to a source: 80 tiles at a pace of 9.
const FieldRange Cost = 80 * 9 * Straight

// Field knows the first step from every tile towards the source that is nearest
// on foot. Of equally quick steps it takes the lowest Direction, so it is the same
// however it came about. Its memory follows the area within range of its sources.
//
// After an edit of the grid or the sources, call Settle before reading. Any number
// of goroutines may then read until the next edit.
type Field struct {
	grid    *Grid
	pages   pageTable
	ways    []way    // by slot
	costs   []uint16 // by slot: to the source; 0 where there is no way
	sources []bool   // by slot

	seen  uint64          // the grid's edits that are accounted for
	dirty []protocol.Tile // tiles whose way must be checked again
	queue queue[protocol.Tile]
}

// way is what to do on a tile. Of two that cost the same, the lower is kept.
type way uint8

const (
	noWay way = iota
	arrived
	firstStep // plus a Direction
)

func stepping(d Direction) way { return firstStep + way(d) }

func (w way) direction() Direction { return Direction(w - firstStep) }

// NewField returns a field over g with no sources.
func NewField(g *Grid) *Field {
	f := &Field{grid: g, pages: newPageTable(g.chunks), seen: g.journal.edits}
	slots := f.pages.reserved()
	f.ways, f.costs, f.sources = make([]way, chunkTiles, slots), make([]uint16, chunkTiles, slots), make([]bool, chunkTiles, slots)
	f.dirty, f.queue.entries = make([]protocol.Tile, 0, slots/2), make([]entry[protocol.Tile], 0, 4*buckets)
	return f
}

// SetSource says whether a tile is a source. One that is blocked counts for nothing
// until it opens, and one off the map for nothing at all.
func (f *Field) SetSource(t protocol.Tile, source bool) {
	if f.grid.contains(t) && f.sources[f.pages.slot(t)] != source {
		slot := f.writableSlot(t)
		f.sources[slot] = source
		f.dirty = append(f.dirty, t)
	}
}

// writableSlot returns a slot for t that may be written to.
func (f *Field) writableSlot(t protocol.Tile) int32 {
	slot := f.pages.slot(t)
	if slot < chunkTiles {
		slot = f.pages.add(t)
		n := f.pages.slots()
		f.ways, f.costs, f.sources = growTo(f.ways, n), growTo(f.costs, n), growTo(f.sources, n)
	}
	return slot
}

func (f *Field) way(t protocol.Tile) way { return f.ways[f.pages.slot(t)] }

// Lead returns the source that is quickest to walk to, if any is within FieldRange.
func (f *Field) Lead(from protocol.Tile) (source protocol.Tile, found bool) {
	if !f.grid.contains(from) {
		return protocol.Tile{}, false
	}
	w := f.way(from)
	if w == noWay {
		return protocol.Tile{}, false
	}
	for w != arrived {
		// Going straight for as long as possible lets the processor load the next step without waiting for this one.
		for same, offset := w, w.direction().Offset(); w == same; w = f.way(from) {
			from = from.Add(offset)
		}
	}
	return from, true
}

// Way returns the first step from a tile of the map, which on a source is no step,
// and the cost of the whole way.
func (f *Field) Way(from protocol.Tile) (step protocol.Tile, cost Cost, found bool) {
	slot := f.pages.slot(from)
	w := f.ways[slot]
	if w >= firstStep {
		step = w.direction().Offset()
	}
	return step, Cost(f.costs[slot]), w != noWay
}

// Follow returns the steps of a quickest route to the source that Lead returns.
func (s *Searcher) Follow(f *Field, from protocol.Tile) (steps []Direction, found bool) {
	if !f.grid.contains(from) || f.way(from) == noWay {
		return nil, false
	}
	steps = s.steps[:0]
	for w := f.way(from); w != arrived; w = f.way(from) {
		steps = append(steps, w.direction())
		from = from.Add(w.direction().Offset())
	}
	s.steps = steps
	return steps, true
}

// Equal reports whether two settled fields have the same sources, and the same
// step and cost on every tile.
func (f *Field) Equal(other *Field) bool {
	return f.grid.bounds == other.grid.bounds && f.pagesMatch(other) && other.pagesMatch(f)
}

func (f *Field) pagesMatch(other *Field) bool {
	for _, chunk := range f.pages.paged {
		a, b := f.pages.first[chunk], other.pages.first[chunk]
		if !slices.Equal(f.ways[a:][:chunkTiles], other.ways[b:][:chunkTiles]) ||
			!slices.Equal(f.costs[a:][:chunkTiles], other.costs[b:][:chunkTiles]) ||
			!slices.Equal(f.sources[a:][:chunkTiles], other.sources[b:][:chunkTiles]) {
			return false
		}
	}
	return true
}
