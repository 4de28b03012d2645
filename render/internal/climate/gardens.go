package climate

import "hearthgrid/render/internal/raster"

// gardenLeaves are the colours of the trees and shrubs in a design's yard, as 0xRRGGBB. Other greens, such
// as a roof's or a hedge's, stay all year.
var gardenLeaves = [...]uint32{0x2c603e, 0x448243, 0x74a950, 0xb0d26a}

// Gardens returns the treatment of the trees in the yard of a design.
func (l Look) Gardens() Treatment {
	const forward = 0xb0
	if foliage := l.Foliage(forward); foliage != Green {
		return Treatment{method: onGarden, foliage: foliage}
	}
	return Treatment{}
}

var twigs = ramp{{50, 0x4f382f}, {135, 0x8c7460}, {190, 0xe8ecf4}}

func (f Foliage) gardenColour(c raster.Colour) raster.Colour {
	for _, leaf := range gardenLeaves {
		switch {
		case c != raster.RGB(leaf):
		case f == Bare:
			return twigs.of(c)
		default:
			return leafRamps[f].of(c)
		}
	}
	return c
}
