// Package spatial holds the structures that answer "what is where" without a scan of
// the map: directories of places, sets of chunks and tiles, and a value for each tile.
// It knows nothing of people or buildings, and imports only nav and protocol.
package spatial

import (
	"cmp"
	"math"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// LargestSide is the longest that a map's side can be, in tiles.
const LargestSide = 4096

// Query is a search for the nearest of something, by straight-line distance.
type Query struct {
	From   protocol.Tile
	Region nav.Region // What is found must be usable from this region.
	Within nav.Cost   // Zero means no limit.
}

func (q Query) limit() nav.Cost { return cmp.Or(q.Within, math.MaxInt32) }

// ChunkOf returns the index of the chunk that a tile is in.
func ChunkOf(terrain *protocol.Terrain, t protocol.Tile) int32 {
	return t.Y/protocol.ChunkSize*terrain.ChunksAcross() + t.X/protocol.ChunkSize
}

// ChunkCount returns the number of chunks in a map.
func ChunkCount(terrain *protocol.Terrain) int32 {
	return ChunkOf(terrain, protocol.Tile{X: terrain.Width - 1, Y: terrain.Height - 1}) + 1
}
