package viewer

import (
	"math/bits"

	"hearthgrid/sim/protocol"
)

// countGrid keeps a count for each cell of a map at every raster resolution, from one tile to a whole
// chunk. Halving is applied lazily, so it costs nothing up front, and memory is allocated only for
// chunks that have been counted in.
type countGrid struct {
	across int32   // chunks in a row
	pages  []*page // by chunk
	spare  []page
	halved uint64 // how many times the counts have been halved
}

// page is the counts of one chunk's tiles, then of its cells of twice the side,
// and so on up to the whole chunk.
type page struct {
	halved uint64 // the grid's halved when these counts were last brought up to date
	counts [(4*chunkTiles - 1) / 3]uint32
}

const (
	chunkTiles = protocol.ChunkSize * protocol.ChunkSize
	// pagesAtOnce is how many pages are allocated together, to avoid an allocation each time someone walks
	// into a new chunk.
	pagesAtOnce = 64
)

func newCountGrid(terrain *protocol.Terrain) countGrid {
	return countGrid{across: terrain.ChunksAcross(), pages: make([]*page, len(terrain.Revisions))}
}

func (p *countGrid) halve(times uint64) { p.halved += times }

func (p *countGrid) clear() { p.halve(32) }

func (p *countGrid) chunkOf(t protocol.Tile) int32 {
	return t.Y/protocol.ChunkSize*p.across + t.X/protocol.ChunkSize
}

// cellIndex returns the index in a page of the cell with the given side that contains a tile.
func cellIndex(t protocol.Tile, side int32) uint32 {
	level := bits.TrailingZeros32(uint32(side))
	finer := (4*chunkTiles - 4*chunkTiles>>(2*level)) / uint32(3)
	x, y := uint32(t.X)%protocol.ChunkSize>>level, uint32(t.Y)%protocol.ChunkSize>>level
	return finer + y*(protocol.ChunkSize>>level) + x
}

// at returns the count of the cell with the given side that contains a tile.
func (p *countGrid) at(t protocol.Tile, side int32) uint32 {
	found := p.pages[p.chunkOf(t)]
	if found == nil {
		return 0
	}
	return found.counts[cellIndex(t, side)] >> (p.halved - found.halved)
}

// open returns a tile's page, ready to be written to.
func (p *countGrid) open(t protocol.Tile) *page {
	chunk := p.chunkOf(t)
	if p.pages[chunk] == nil {
		if len(p.spare) == 0 {
			p.spare = make([]page, min(len(p.pages), pagesAtOnce))
		}
		p.pages[chunk], p.spare = &p.spare[0], p.spare[1:]
	}
	found := p.pages[chunk]
	if times := p.halved - found.halved; times > 0 {
		for i := range found.counts {
			found.counts[i] >>= times
		}
		found.halved = p.halved
	}
	return found
}

// addToSums adds one to a tile, in a grid whose cells hold the sum of their tiles.
func (p *countGrid) addToSums(t protocol.Tile) {
	counts := &p.open(t).counts
	for side := int32(1); side <= protocol.ChunkSize; side *= 2 {
		counts[cellIndex(t, side)]++
	}
}

// addToPeaks adds one to a tile, in a grid whose cells hold the maximum of their tiles. It returns the
// tile's new count.
func (p *countGrid) addToPeaks(t protocol.Tile) uint32 {
	counts := &p.open(t).counts
	count := counts[cellIndex(t, 1)] + 1
	for side := int32(1); side <= protocol.ChunkSize && counts[cellIndex(t, side)] < count; side *= 2 {
		counts[cellIndex(t, side)] = count
	}
	return count
}
