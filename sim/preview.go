package sim

import (
	"hearthgrid/sim/internal/mapgen"
	"hearthgrid/sim/protocol"
)

// Preview returns the ground that New would generate for a seed and a size, with
// nothing on it. The camp would stand in the middle.
func Preview(seed int64, size int32) (*protocol.Terrain, error) { return mapgen.Wilderness(seed, size) }
