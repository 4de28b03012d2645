package viewer

import (
	"math/bits"

	"hearthgrid/sim/protocol"
)

// relief is a height for every tile of a map. It knows the highest in any cell of a
// raster at once, and sinks as a whole at no cost. Its memory follows the chunks
// in which anything was raised.
type relief struct {
	across  int32   // chunks in a row
	pages   []*page // by chunk
	sunk    uint64  // how often all heights have been halved
	highest height
}

type height uint32

// page is the heights of one chunk's tiles, then of its cells of twice the side,
// and so on up to the whole chunk.
type page struct {
	sunk    uint64 // the relief's, when the heights were last brought up to date
	heights [(4*chunkTiles - 1) / 3]height
}

const chunkTiles = protocol.ChunkSize * protocol.ChunkSize

// flat is how many halvings leave nothing of any height.
const flat = 32

func newRelief(terrain *protocol.Terrain) *relief {
	return &relief{across: terrain.ChunksAcross(), pages: make([]*page, len(terrain.Revisions))}
}

func (r *relief) sink(halvings uint64) {
	r.sunk += halvings
	r.highest >>= halvings
}

func (r *relief) pageOf(t protocol.Tile) **page {
	return &r.pages[t.Y/protocol.ChunkSize*r.across+t.X/protocol.ChunkSize]
}

// slot returns where a page keeps the cell of a side that a tile is in.
func slot(t protocol.Tile, side int32) uint32 {
	level := bits.TrailingZeros32(uint32(side))
	finer := (4*chunkTiles - 4*chunkTiles>>(2*level)) / uint32(3)
	x, y := uint32(t.X)%protocol.ChunkSize>>level, uint32(t.Y)%protocol.ChunkSize>>level
	return finer + y*(protocol.ChunkSize>>level) + x
}

// at returns the greatest height in the cell of a side that a tile is in.
func (r *relief) at(t protocol.Tile, side int32) height {
	p := *r.pageOf(t)
	if p == nil {
		return 0
	}
	return p.heights[slot(t, side)] >> (r.sunk - p.sunk)
}

// raise makes a tile at least so high.
func (r *relief) raise(t protocol.Tile, h height) {
	kept := r.pageOf(t)
	if *kept == nil {
		*kept = &page{sunk: r.sunk}
	}
	p := *kept
	if halvings := r.sunk - p.sunk; halvings > 0 {
		for i := range p.heights {
			p.heights[i] >>= halvings
		}
		p.sunk = r.sunk
	}
	for side := int32(1); side <= protocol.ChunkSize && p.heights[slot(t, side)] < h; side *= 2 {
		p.heights[slot(t, side)] = h
	}
	r.highest = max(r.highest, h)
}
