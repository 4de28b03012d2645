package spatial

import (
	"iter"
	"math/bits"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// ChunkSet is the chunks that have something in them, row by row.
type ChunkSet []chunkRow

// chunkRow has a bit for each chunk across the largest map.
type chunkRow [LargestSide / protocol.ChunkSize / 64]uint64

// NewChunkSet returns an empty set for a map.
func NewChunkSet(terrain *protocol.Terrain) ChunkSet {
	return make(ChunkSet, (terrain.Height+protocol.ChunkSize-1)/protocol.ChunkSize)
}

// Put adds the chunk of a tile to the set or removes it.
func (s ChunkSet) Put(t protocol.Tile, member bool) {
	x := uint32(t.X) / protocol.ChunkSize
	word := &s[t.Y/protocol.ChunkSize][x/64]
	*word &^= 1 << (x % 64)
	if member {
		*word |= 1 << (x % 64)
	}
}

// Has reports whether the chunk of a tile is in the set.
func (s ChunkSet) Has(t protocol.Tile) bool {
	x := uint32(t.X) / protocol.ChunkSize
	return s[uint32(t.Y)/protocol.ChunkSize][x/64]>>(x%64)&1 != 0
}

// Meets reports whether any member has a tile in an area of the map.
func (s ChunkSet) Meets(area protocol.Rect) bool {
	for y := area.Min.Y / protocol.ChunkSize; y*protocol.ChunkSize < area.Max.Y; y++ {
		if x := s[y].after(area.Min.X / protocol.ChunkSize); x >= 0 && x*protocol.ChunkSize < area.Max.X {
			return true
		}
	}
	return false
}

// after returns the first member from x on, or -1.
func (r *chunkRow) after(x int32) int32 {
	for ; x < int32(len(r))*64; x = x&^63 + 64 {
		if word := r[x/64] >> (x & 63); word != 0 {
			return x + int32(bits.TrailingZeros64(word))
		}
	}
	return -1
}

// before returns the last member up to x, or -1.
func (r *chunkRow) before(x int32) int32 {
	for ; x >= 0; x = x&^63 - 1 {
		if word := r[x/64] << (63 - x&63); word != 0 {
			return x - int32(bits.LeadingZeros64(word))
		}
	}
	return -1
}

// gap returns how many tiles lie between a coordinate and a row or column of chunks.
func gap(at, chunk int32) int32 {
	return max(chunk*protocol.ChunkSize-at, at-(chunk+1)*protocol.ChunkSize+1, 0)
}

// around visits, in chunk coordinates, every member with a tile within limit of
// from. The near ones tend to come first, and the loop may lower the limit.
func (s ChunkSet) around(from protocol.Tile, limit *nav.Cost) iter.Seq[protocol.Tile] {
	return func(yield func(protocol.Tile) bool) {
		home := protocol.Tile{X: from.X / protocol.ChunkSize, Y: from.Y / protocol.ChunkSize}
		north, south := home.Y-1, home.Y
		for north >= 0 || south < int32(len(s)) {
			y := south
			if south == int32(len(s)) || north >= 0 && gap(from.Y, north) < gap(from.Y, south) {
				y, north = north, north-1
			} else {
				south++
			}
			dy, row := gap(from.Y, y), &s[y]
			if nav.Tiles(dy) > *limit {
				return
			}
			for west, east := row.before(home.X-1), row.after(home.X); west >= 0 || east >= 0; {
				x := east
				if east < 0 || west >= 0 && gap(from.X, west) < gap(from.X, east) {
					x, west = west, row.before(west-1)
				} else {
					east = row.after(east + 1)
				}
				if nav.Distance(protocol.Tile{}, protocol.Tile{X: gap(from.X, x), Y: dy}) > *limit {
					break
				}
				if !yield(protocol.Tile{X: x, Y: y}) {
					return
				}
			}
		}
	}
}
