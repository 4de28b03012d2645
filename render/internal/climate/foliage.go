package climate

import (
	"image"

	"hearthgrid/render/internal/raster"
)

// Foliage is what a broadleaved tree wears.
type Foliage uint8

// The kinds of foliage.
const (
	Green Foliage = iota
	Bare
	youngLeaves
	pinkBlossom
	whiteBlossom
	yellowing
	gold
	orange
	red
	foliageCount
)

var leafRamps = [foliageCount]ramp{
	youngLeaves:  {{50, 0x245038}, {77, 0x3c7c40}, {104, 0x5ca048}, {135, 0x88c058}, {190, 0xcce880}},
	pinkBlossom:  {{50, 0x6c3858}, {77, 0xb8648c}, {104, 0xe08cac}, {135, 0xf4b4c8}, {190, 0xffe8ec}},
	whiteBlossom: {{50, 0x3c5848}, {77, 0x8ca888}, {104, 0xd0d4c0}, {135, 0xf4ece4}, {190, 0xfffcf4}},
	yellowing:    {{50, 0x34402c}, {77, 0x5c6c34}, {104, 0x8c9438}, {135, 0xbcb844}, {190, 0xece078}},
	gold:         {{50, 0x54342a}, {77, 0x98642c}, {104, 0xcc9430}, {135, 0xecbc44}, {190, 0xfce888}},
	orange:       {{50, 0x542828}, {77, 0x944430}, {104, 0xc86830}, {135, 0xe8903c}, {190, 0xfcc870}},
	red:          {{50, 0x44202c}, {77, 0x7c2c34}, {104, 0xac3c36}, {135, 0xd45c40}, {190, 0xf49c60}},
}

// woods has each phase's mix of foliage, from the trees that turn last to those that turn first.
var woods = [phaseCount][8]Foliage{
	EarlySpring: {youngLeaves, youngLeaves, youngLeaves, youngLeaves, youngLeaves, whiteBlossom, pinkBlossom, pinkBlossom},
	MidSpring:   {youngLeaves, Green, youngLeaves, youngLeaves, whiteBlossom, pinkBlossom, whiteBlossom, pinkBlossom},
	LateSpring:  {Green, Green, youngLeaves, Green, youngLeaves, youngLeaves, youngLeaves, whiteBlossom},
	LateSummer:  {7: yellowing},
	EarlyAutumn: {Green, yellowing, Green, yellowing, gold, gold, orange, red},
	MidAutumn:   {yellowing, gold, orange, gold, orange, red, gold, red},
	LateAutumn:  {gold, orange, red, gold, Bare, orange, Bare, Bare},
	EarlyWinter: {Bare, Bare, Bare, Bare, Bare, Bare, Bare, Bare},
	MidWinter:   {Bare, Bare, Bare, Bare, Bare, Bare, Bare, Bare},
	LateWinter:  {Bare, Bare, Bare, Bare, Bare, Bare, Bare, Bare},
}

// Foliage returns what a tree wears. The more forward it is, from 0 to 255, the sooner it flowers and turns.
func (l Look) Foliage(forward uint8) Foliage {
	mix := &woods[l.Phase]
	foliage := mix[int(forward)*len(mix)>>8]
	if foliage == Green && int(forward) > 0xff-l.Parched.share(0xa0) {
		return yellowing
	}
	return foliage
}

// Treatment returns what gives a green tree this foliage. A Bare tree needs a picture of its own.
func (f Foliage) Treatment() Treatment {
	if leafRamps[f] == nil {
		return Treatment{}
	}
	return Treatment{method: onLeaves, foliage: f}
}

func (f Foliage) colour(c raster.Colour) raster.Colour {
	if isGreen(c) {
		return leafRamps[f].of(c)
	}
	return c
}

// addPetals flecks a crown of blossom with lighter petals and a few leaves.
func (f Foliage) addPetals(frame *image.RGBA) {
	if f != pinkBlossom && f != whiteBlossom {
		return
	}
	const crownBrightness = 125
	for y := range frame.Rect.Dy() * 3 / 4 {
		for x := range frame.Rect.Dx() {
			switch c := raster.At(frame, x, y); {
			case !c.Opaque() || c.Brightness() < crownBrightness:
			case scatter(x, y) < 22:
				raster.Dot(frame, image.Pt(x, y), leafRamps[f].at(0xff))
			case scatter(x, y) < 34:
				raster.Dot(frame, image.Pt(x, y), leafRamps[youngLeaves].at(crownBrightness))
			}
		}
	}
}
