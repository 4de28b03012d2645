package sprites

import "hearthgrid/sim/protocol"

// The bits of a mask of sides.
const (
	north = 1 << iota
	east
	south
	west

	// AllSides is the mask of a tile that is surrounded.
	AllSides = north | east | south | west
)

// Sides returns the frame number of a sprite that joins up with its neighbours:
// a bit for each side that joins, clockwise from the north.
func Sides(t protocol.Tile, joins func(protocol.Tile) bool) (mask int) {
	for i, side := range [...]protocol.Tile{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}} {
		if joins(t.Add(side)) {
			mask |= 1 << i
		}
	}
	return mask
}

// DoorFrame returns the door that suits the Sides on which there are walls.
func DoorFrame(walls int) int {
	if walls&(east|west) != east|west && walls&(north|south) != 0 {
		return 1
	}
	return 0
}

// TileHash returns a number that looks random but is fixed for each tile.
func TileHash(t protocol.Tile) int {
	h := uint32(t.X)*0x9e3779b1 ^ uint32(t.Y)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	return int(h >> 12)
}
