package viewer

import (
	"math/bits"

	"hearthgrid/sim/protocol"
)

// pyramid is a count for every cell that a raster of a map can have, of every side.
// Halving them all costs nothing, and its memory follows the chunks that were counted in.
type pyramid struct {
	across int32   // chunks in a row
	pages  []*page // by chunk
	spare  []page
	halved uint64 // how often
}

// page is the counts of one chunk's tiles, then of its cells of twice the side,
// and so on up to the whole chunk.
type page struct {
	halved uint64 // the pyramid's, when the counts were last brought up to date
	counts [(4*chunkTiles - 1) / 3]uint32
}

const (
	chunkTiles = protocol.ChunkSize * protocol.ChunkSize
	// pagesAtOnce spares an allocation whenever someone walks into a new chunk.
	pagesAtOnce = 64
)

func newPyramid(terrain *protocol.Terrain) pyramid {
	return pyramid{across: terrain.ChunksAcross(), pages: make([]*page, len(terrain.Revisions))}
}

func (p *pyramid) halve(times uint64) { p.halved += times }

func (p *pyramid) clear() { p.halve(32) }

func (p *pyramid) chunkOf(t protocol.Tile) int32 {
	return t.Y/protocol.ChunkSize*p.across + t.X/protocol.ChunkSize
}

// placeOf returns where a page keeps the cell of a side that a tile is in.
func placeOf(t protocol.Tile, side int32) uint32 {
	level := bits.TrailingZeros32(uint32(side))
	finer := (4*chunkTiles - 4*chunkTiles>>(2*level)) / uint32(3)
	x, y := uint32(t.X)%protocol.ChunkSize>>level, uint32(t.Y)%protocol.ChunkSize>>level
	return finer + y*(protocol.ChunkSize>>level) + x
}

// at returns the count of the cell of a side that a tile is in.
func (p *pyramid) at(t protocol.Tile, side int32) uint32 {
	found := p.pages[p.chunkOf(t)]
	if found == nil {
		return 0
	}
	return found.counts[placeOf(t, side)] >> (p.halved - found.halved)
}

// open returns a tile's page, ready to be written to.
func (p *pyramid) open(t protocol.Tile) *page {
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

// addToSums counts one more on a tile, in a pyramid whose cells sum their tiles up.
func (p *pyramid) addToSums(t protocol.Tile) {
	counts := &p.open(t).counts
	for side := int32(1); side <= protocol.ChunkSize; side *= 2 {
		counts[placeOf(t, side)]++
	}
}

// addToPeaks counts one more on a tile, in a pyramid whose cells have the count of
// their highest tile. It returns the tile's.
func (p *pyramid) addToPeaks(t protocol.Tile) uint32 {
	counts := &p.open(t).counts
	count := counts[placeOf(t, 1)] + 1
	for side := int32(1); side <= protocol.ChunkSize && counts[placeOf(t, side)] < count; side *= 2 {
		counts[placeOf(t, side)] = count
	}
	return count
}
