package spatial

import "hearthgrid/sim/protocol"

// ChunkTiles has a bit for each tile of one chunk, row by row.
type ChunkTiles [protocol.ChunkSize]uint32

// Add puts a tile of the chunk in the set.
func (c *ChunkTiles) Add(t protocol.Tile) {
	c[t.Y%protocol.ChunkSize] |= 1 << (t.X % protocol.ChunkSize)
}

// AppendOthers appends the tiles of an area within the chunk that are not in the set.
func (c *ChunkTiles) AppendOthers(tiles []protocol.Tile, area protocol.Rect) []protocol.Tile {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		others := ^c[y%protocol.ChunkSize] >> (area.Min.X % protocol.ChunkSize)
		for x := area.Min.X; others != 0 && x < area.Max.X; x, others = x+1, others>>1 {
			if others&1 != 0 {
				tiles = append(tiles, protocol.Tile{X: x, Y: y})
			}
		}
	}
	return tiles
}

// EditCounts counts the edits to each chunk of a map.
type EditCounts struct {
	terrain *protocol.Terrain
	byChunk []uint64
}

// NewEditCounts returns the counts of a map that has not been edited.
func NewEditCounts(terrain *protocol.Terrain) EditCounts {
	return EditCounts{terrain, make([]uint64, ChunkCount(terrain))}
}

// Note counts an edit to a tile.
func (e *EditCounts) Note(t protocol.Tile) { e.byChunk[ChunkOf(e.terrain, t)]++ }

func (e *EditCounts) in(area protocol.Rect) (sum uint64) {
	for chunk := range ChunksOf(area.Intersect(e.terrain.Bounds())) {
		sum += e.byChunk[ChunkOf(e.terrain, chunk.Min)]
	}
	return sum
}

// TileMemo remembers the tiles that have failed some test, until there is an edit near them. The test
// may depend only on the tiles within a fixed reach.
type TileMemo struct {
	edits  *EditCounts
	reach  int32
	chunks []*chunkMemo // nil where nothing has been tested
}

type chunkMemo struct {
	edits  uint64 // within reach of the chunk, when failed was last emptied
	failed ChunkTiles
}

// NewTileMemo returns a memo in which no tile has failed.
func NewTileMemo(edits *EditCounts, reach int32) *TileMemo {
	return &TileMemo{edits, reach, make([]*chunkMemo, len(edits.byChunk))}
}

// Failed returns the tiles of a chunk that are known to fail. The caller adds those that it finds.
func (m *TileMemo) Failed(chunk protocol.Rect) *ChunkTiles {
	memo, edits := &m.chunks[ChunkOf(m.edits.terrain, chunk.Min)], m.edits.in(chunk.Grow(m.reach))
	if *memo == nil || (*memo).edits != edits {
		*memo = &chunkMemo{edits: edits}
	}
	return &(*memo).failed
}
