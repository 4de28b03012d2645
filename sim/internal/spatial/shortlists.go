package spatial

import "hearthgrid/sim/protocol"

// Shortlists keeps, for each chunk, the tiles that a search has yet to rule out. A list lasts until
// something near the chunk changes in a way that could bring a tile back.
type Shortlists struct {
	revisions *Revisions
	reach     int32
	chunks    []shortlist
}

type shortlist struct {
	listed   bool
	revision uint64 // of the chunks within reach, when it was listed
	tiles    []protocol.Tile
}

// NewShortlists returns lists for a test that depends only on the tiles within some reach.
func NewShortlists(revisions *Revisions, reach int32) *Shortlists {
	return &Shortlists{revisions, reach, make([]shortlist, len(revisions.byChunk))}
}

// Of returns a chunk's list, which the caller may shorten. If there is none that is up to date, it calls
// list for a new one.
func (s *Shortlists) Of(chunk protocol.Rect, list func(protocol.Rect) []protocol.Tile) *[]protocol.Tile {
	own, revision := &s.chunks[ChunkOf(s.revisions.terrain, chunk.Min)], s.revisions.sum(chunk.Grow(s.reach))
	if !own.listed || own.revision != revision {
		*own = shortlist{true, revision, list(chunk)}
	}
	return &own.tiles
}

// Revisions counts some kind of change in each chunk of a map.
type Revisions struct {
	terrain *protocol.Terrain
	byChunk []uint64
}

// NewRevisions returns the counts of a map that has not changed.
func NewRevisions(terrain *protocol.Terrain) *Revisions {
	return &Revisions{terrain, make([]uint64, ChunkCount(terrain))}
}

// Note counts a change to a tile.
func (r *Revisions) Note(t protocol.Tile) { r.byChunk[ChunkOf(r.terrain, t)]++ }

func (r *Revisions) sum(area protocol.Rect) (sum uint64) {
	for chunk := range ChunksOf(area.Intersect(r.terrain.Bounds())) {
		sum += r.byChunk[ChunkOf(r.terrain, chunk.Min)]
	}
	return sum
}
