package climate

import "hearthgrid/render/internal/raster"

var (
	freshGrass  = ramp{{50, 0x1e4a34}, {120, 0x58a04a}, {145, 0x78bc58}, {170, 0xa0d068}, {255, 0xf4ffd0}}
	autumnGrass = ramp{{50, 0x443828}, {120, 0x86843c}, {145, 0xa49c48}, {170, 0xc4b060}, {255, 0xfff0c8}}
	winterGrass = ramp{{50, 0x38383a}, {120, 0x74806a}, {145, 0x8e977a}, {170, 0xaaac90}, {255, 0xf0f0e8}}
	straw       = ramp{{50, 0x54382a}, {120, 0xa88a48}, {145, 0xc8a858}, {170, 0xe0c47c}, {255, 0xfff4d0}}
)

// turfs says which way the grass has turned in each phase, and how far out of 255.
var turfs = [phaseCount]struct {
	towards ramp
	share   uint8
}{
	EarlySpring: {freshGrass, 170}, MidSpring: {freshGrass, 230}, LateSpring: {freshGrass, 130},
	LateSummer:  {autumnGrass, 45},
	EarlyAutumn: {autumnGrass, 115}, MidAutumn: {autumnGrass, 175}, LateAutumn: {autumnGrass, 225},
	EarlyWinter: {winterGrass, 215}, MidWinter: {winterGrass, 230}, LateWinter: {winterGrass, 190},
}

func turf(c raster.Colour, phase Phase) raster.Colour {
	if turned := turfs[phase]; turned.share > 0 {
		return c.Towards(turned.towards.of(c), turned.share)
	}
	return c
}

func parch(c raster.Colour, by Depth) raster.Colour {
	return c.Towards(straw.of(c), uint8(by.share(235)))
}

func isGreen(c raster.Colour) bool {
	r, g, b := c.Channels()
	return g > r && g > b
}
