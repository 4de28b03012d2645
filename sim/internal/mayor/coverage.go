package mayor

import "hearthgrid/sim/protocol"

// aFewBlocks is how many homes make a quarter that is worth a service of its own.
const aFewBlocks = 16

// apart returns roughly how many tiles it is from one to another, as the crow flies.
func apart(a, b protocol.Tile) int32 {
	x, y := max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)
	return max(x, y) + min(x, y)*2/5
}

// within returns how many of the buildings are no further than reach from a tile.
func within(buildings []protocol.Outline, reach int32, of protocol.Tile) int32 {
	return howMany(buildings, func(b protocol.Outline) bool { return apart(b.Area.Centre(), of) <= reach })
}

// uncovered returns the buildings that have none of the services within reach.
func uncovered(buildings, services []protocol.Outline, reach int32) []protocol.Outline {
	return those(buildings, func(b protocol.Outline) bool {
		for _, service := range services {
			if apart(service.Area.Centre(), b.Area.Centre()) <= reach {
				return false
			}
		}
		return true
	})
}

// middleOf returns the area of the building that has the most of the others within half a reach. It
// tries only a sample of them.
func middleOf(buildings []protocol.Outline, reach int32) (middle protocol.Rect) {
	const samples = 32
	var most int32
	for i := 0; i < len(buildings); i += 1 + len(buildings)/samples {
		if n := within(buildings, reach/2, buildings[i].Area.Centre()); n > most {
			middle, most = buildings[i].Area, n
		}
	}
	return middle
}
