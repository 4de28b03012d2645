package spatial

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// Layer is a value for each tile of a map.
type Layer[T comparable] struct {
	width  int32
	values []T
}

// NewLayer returns a layer of zero values for a map.
func NewLayer[T comparable](terrain *protocol.Terrain) Layer[T] {
	return Layer[T]{terrain.Width, make([]T, len(terrain.Ground))}
}

// At returns the value of a tile, which must be on the map.
func (l *Layer[T]) At(t protocol.Tile) T { return l.values[t.Y*l.width+t.X] }

// Set changes the value of a tile, which must be on the map.
func (l *Layer[T]) Set(t protocol.Tile, value T) { l.values[t.Y*l.width+t.X] = value }

// Equal reports whether two layers have the same values.
func (l *Layer[T]) Equal(other *Layer[T]) bool { return slices.Equal(l.values, other.values) }
