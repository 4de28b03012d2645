package stakes

import (
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// sparseLayer is a value for each tile of a map, which takes memory only for the chunks where one is set.
type sparseLayer[T any] struct {
	terrain *protocol.Terrain
	chunks  []*[protocol.ChunkSize][protocol.ChunkSize]T // nil until a value is set
}

func newSparseLayer[T any](terrain *protocol.Terrain) sparseLayer[T] {
	return sparseLayer[T]{terrain: terrain}
}

// at returns the value of a tile, which must be on the map.
func (l *sparseLayer[T]) at(t protocol.Tile) (value T) {
	if l.chunks == nil {
		return value
	}
	if chunk := l.chunks[spatial.ChunkOf(l.terrain, t)]; chunk != nil {
		value = chunk[t.Y%protocol.ChunkSize][t.X%protocol.ChunkSize]
	}
	return value
}

func (l *sparseLayer[T]) set(t protocol.Tile, value T) {
	if l.chunks == nil {
		l.chunks = make([]*[protocol.ChunkSize][protocol.ChunkSize]T, spatial.ChunkCount(l.terrain))
	}
	chunk := &l.chunks[spatial.ChunkOf(l.terrain, t)]
	if *chunk == nil {
		*chunk = new([protocol.ChunkSize][protocol.ChunkSize]T)
	}
	(*chunk)[t.Y%protocol.ChunkSize][t.X%protocol.ChunkSize] = value
}
