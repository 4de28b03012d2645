package planning

import "hearthgrid/sim/protocol"

// Apart returns roughly how many tiles it is from one to another, as the crow flies.
func Apart(a, b protocol.Tile) int32 {
	x, y := max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)
	return max(x, y) + min(x, y)*2/5
}

// Within returns how many of the buildings are no further than reach from a tile.
func Within(buildings []protocol.Outline, reach int32, of protocol.Tile) int32 {
	return HowMany(buildings, func(b protocol.Outline) bool { return Apart(b.Area.Centre(), of) <= reach })
}

// Uncovered returns the buildings that have none of the services within reach.
func Uncovered(buildings, services []protocol.Outline, reach int32) []protocol.Outline {
	return Those(buildings, func(b protocol.Outline) bool {
		for _, service := range services {
			if Apart(service.Area.Centre(), b.Area.Centre()) <= reach {
				return false
			}
		}
		return true
	})
}

// Bounds returns the smallest area that holds one or more buildings.
func Bounds(buildings []protocol.Outline) protocol.Rect {
	area := buildings[0].Area
	for _, b := range buildings {
		area = enclosing(area, b.Area)
	}
	return area
}

// MiddleOf returns the area of the building that has the most of the others within half a reach. It
// tries only a sample of them.
func MiddleOf(buildings []protocol.Outline, reach int32) (middle protocol.Rect) {
	const samples = 32
	var most int32
	for i := 0; i < len(buildings); i += 1 + len(buildings)/samples {
		if n := Within(buildings, reach/2, buildings[i].Area.Centre()); n > most {
			middle, most = buildings[i].Area, n
		}
	}
	return middle
}
