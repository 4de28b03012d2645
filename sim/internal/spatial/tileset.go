package spatial

import "hearthgrid/sim/protocol"

// TileSet is a set of a map's tiles, with one bit for each. Its zero value holds no
// memory, and ignores what is added until it is Reset.
type TileSet struct {
	width int32
	words []uint64
}

// Reset empties the set, and sizes it for a map.
func (s *TileSet) Reset(terrain *protocol.Terrain) {
	s.width, s.words = terrain.Width, append(s.words[:0], make([]uint64, len(terrain.Ground)/64+1)...)
}

// InUse reports whether the set has ever been Reset.
func (s *TileSet) InUse() bool { return len(s.words) > 0 }

// Add puts a tile in the set.
func (s *TileSet) Add(t protocol.Tile) {
	if cell := t.Y*s.width + t.X; s.InUse() {
		s.words[cell/64] |= 1 << (cell % 64)
	}
}

// Meets reports whether any tile of an area is in the set.
func (s *TileSet) Meets(area protocol.Rect) bool {
	for t := range area.Tiles() {
		if cell := t.Y*s.width + t.X; s.words[cell/64]>>(cell%64)&1 != 0 {
			return true
		}
	}
	return false
}
