package nav

import (
	"iter"
	"slices"

	"hearthgrid/sim/protocol"
)

// A chunk is the square in which connections are tracked and memory is handed
// out. At this size it has at most 128 patches, so a byte numbers them.
const (
	chunkShift = 4
	chunkSide  = 1 << chunkShift
	chunkTiles = chunkSide * chunkSide
)

// chunking numbers the chunks of a map row by row.
type chunking struct{ across, count int32 }

func newChunking(width, height int32) chunking {
	across := (width + chunkSide - 1) / chunkSide
	return chunking{across: across, count: across * ((height + chunkSide - 1) / chunkSide)}
}

func (c chunking) of(t protocol.Tile) int32 { return t.Y>>chunkShift*c.across + t.X>>chunkShift }

// area may overhang the map's east and south edges.
func (c chunking) area(chunk int32) protocol.Rect {
	return protocol.Square(protocol.Tile{X: chunk % c.across * chunkSide, Y: chunk / c.across * chunkSide}, chunkSide)
}

// overlapping visits the chunks that have a tile of an area of the map.
func (c chunking) overlapping(area protocol.Rect) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for y := area.Min.Y >> chunkShift; y <= (area.Max.Y-1)>>chunkShift; y++ {
			for x := area.Min.X >> chunkShift; x <= (area.Max.X-1)>>chunkShift; x++ {
				if !yield(y*c.across + x) {
					return
				}
			}
		}
	}
}

// withinChunk numbers the tiles of a chunk row by row.
func withinChunk(t protocol.Tile) int32 { return t.Y&(chunkSide-1)<<chunkShift | t.X&(chunkSide-1) }

// inChunk gives, for each tile of a chunk, the directions that stay in the chunk.
var inChunk = [chunkTiles]directionSet(stayingWithin(chunkSide))

// stayingWithin returns, for each tile of a square, row by row, the directions
// that do not leave it.
func stayingWithin(side int32) (sets []directionSet) {
	square := protocol.Square(protocol.Tile{}, side)
	for t := range square.Tiles() {
		var set directionSet
		for d := range Directions {
			if square.Contains(t.Add(d.Offset())) {
				set |= d.set()
			}
		}
		sets = append(sets, set)
	}
	return sets
}

// pageTable gives slots to tiles a chunk at a time, so that an array by slot grows
// with the area in use and not with the map. Chunks with no page share page 0.
type pageTable struct {
	chunks chunking
	first  []int32 // by chunk: the first slot of its page
	paged  []int32 // the chunks that have one
}

// reservedPages is enough pages that a small colony never has to grow an array.
const reservedPages = 256

func newPageTable(chunks chunking) pageTable {
	return pageTable{chunks: chunks, first: make([]int32, chunks.count), paged: make([]int32, 0, min(chunks.count, reservedPages))}
}

// reserved returns the capacity to give an array by slot.
func (p *pageTable) reserved() int { return (cap(p.paged) + 1) * chunkTiles }

// slots returns the length that an array by slot must have.
func (p *pageTable) slots() int { return (len(p.paged) + 1) * chunkTiles }

// slot is less than chunkTiles for a tile with no page.
func (p *pageTable) slot(t protocol.Tile) int32 { return p.first[p.chunks.of(t)] + withinChunk(t) }

// add gives t's chunk a page, and returns t's slot in it.
func (p *pageTable) add(t protocol.Tile) int32 {
	chunk := p.chunks.of(t)
	p.first[chunk] = int32(p.slots())
	p.paged = append(p.paged, chunk)
	return p.slot(t)
}

func (p *pageTable) reset() {
	for _, chunk := range p.paged {
		p.first[chunk] = 0
	}
	p.paged = p.paged[:0]
}

// growTo returns s with zeros added until it has at least n elements.
func growTo[T any](s []T, n int) []T {
	if n <= len(s) {
		return s
	}
	return slices.Grow(s, n-len(s))[:n]
}
