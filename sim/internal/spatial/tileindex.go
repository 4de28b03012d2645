package spatial

import (
	"math/bits"
	"slices"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// TileIndex is a set of tiles, such as all the trees. If they are blocked, the nearest can be found.
type TileIndex struct {
	terrain *protocol.Terrain
	chunks  [][protocol.ChunkSize]uint32 // Each tile has one bit.
	used    ChunkSet
}

// NewTileIndex returns an empty index for a map.
func NewTileIndex(terrain *protocol.Terrain) TileIndex {
	return TileIndex{terrain, make([][protocol.ChunkSize]uint32, ChunkCount(terrain)), NewChunkSet(terrain)}
}

// Put adds a tile to the set or removes it.
func (x *TileIndex) Put(t protocol.Tile, member bool) {
	rows, bit := &x.chunks[ChunkOf(x.terrain, t)], uint32(1)<<(t.X%protocol.ChunkSize)
	rows[t.Y%protocol.ChunkSize] &^= bit
	if member {
		rows[t.Y%protocol.ChunkSize] |= bit
	}
	x.used.Put(t, member || *rows != [protocol.ChunkSize]uint32{})
}

// InChunksOf reports whether the set has a tile in any chunk of an area of the map.
func (x *TileIndex) InChunksOf(area protocol.Rect) bool { return x.used.Meets(area) }

// Equal reports whether two indexes hold the same tiles.
func (x *TileIndex) Equal(other *TileIndex) bool {
	return slices.Equal(x.chunks, other.chunks) && slices.Equal(x.used, other.used)
}

// Nearest returns the nearest tile by a measure. It may pass over tiles that nobody can stand beside.
func (x *TileIndex) Nearest(q Query, measure Measure[protocol.Tile]) (best protocol.Tile, found bool) {
	radius, limit := q.InLine(), q.OnFoot()
	for chunk := range x.used.around(q.From, &radius) {
		rows := &x.chunks[chunk.Y*x.terrain.ChunksAcross()+chunk.X]
		for y, row := range rows {
			if y > 0 && y < len(rows)-1 {
				// Nobody can stand beside a tile whose four neighbours are all in the set.
				row &^= row << 1 & (row >> 1) & rows[y-1] & rows[y+1]
			}
			for ; row != 0; row &= row - 1 {
				t := protocol.Tile{X: chunk.X*protocol.ChunkSize + int32(bits.TrailingZeros32(row)), Y: chunk.Y*protocol.ChunkSize + int32(y)}
				straight := nav.Distance(q.From, t)
				if straight > radius {
					continue
				}
				if d := measure(t, straight, limit); d <= limit {
					best, found, radius, limit = t, true, min(radius, d-1), d-1
				}
			}
		}
	}
	return best, found
}
