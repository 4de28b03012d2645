package climate

import (
	"image"

	"hearthgrid/render/internal/raster"
)

// Treatment is one way to repaint a frame of the art. It can be the key of a map, and its zero value
// changes nothing.
type Treatment struct {
	method  method
	phase   Phase
	snow    Depth
	parched Depth
	foliage Foliage
	paint   Paint
}

type method uint8

const (
	untouched method = iota
	onTurf
	onBareGround
	onWater
	onField
	onLeaves
	dusting
	roofSnow
	wallSnow
	wallTopSnow
	sickening
	scorching
	burningDown
	painting
	onGarden
	sketching
)

// The treatments of buildings that a hazard has struck.
var (
	Sickly    = Treatment{method: sickening}   // green all over
	Scorched  = Treatment{method: scorching}   // blackened, but whole
	BurntDown = Treatment{method: burningDown} // only the stumps of its walls
)

// Sketched is the treatment of a building that is only planned.
var Sketched = Treatment{method: sketching}

var chalk = ramp{{36, 0xfffcf0}, {70, 0xa8b8cc}, {240, 0xe0e8f0}}

var pallor = ramp{{36, 0x1c3020}, {90, 0x4c8030}, {150, 0x98c840}, {240, 0xe0f890}}

// Turf returns the treatment of grass that snow hides from some depth on.
func (l Look) Turf(hiddenAt Depth) Treatment {
	if l.Phase == Seasonless {
		return Treatment{}
	}
	if snow := l.snowOver(hiddenAt); snow == Deepest {
		return Treatment{method: onTurf, snow: snow}
	}
	return Treatment{method: onTurf, phase: l.Phase, snow: l.snowOver(hiddenAt), parched: l.Parched}
}

// Plants returns the treatment of weeds and reeds, which stand out of the snow.
func (l Look) Plants() Treatment {
	l.Snow = 0
	return l.Turf(Deepest)
}

// BareGround returns the treatment of sand or stones that snow hides from some depth on.
func (l Look) BareGround(hiddenAt Depth) Treatment {
	return snowing(onBareGround, l.snowOver(hiddenAt))
}

// Shallows returns the treatment of water that is ice from some depth of snow on.
func (l Look) Shallows(frozenAt Depth) Treatment { return snowing(onWater, l.snowOver(frozenAt)) }

// snowOver returns how well the snow covers ground that it hides at some depth. One step short of
// that, the ground is frosted.
func (l Look) snowOver(hiddenAt Depth) Depth {
	switch {
	case l.Snow >= hiddenAt:
		return Deepest
	case l.Snow > 0 && l.Snow+1 == hiddenAt:
		return Deepest / 2
	default:
		return min(l.Snow, 1)
	}
}

// Field returns the treatment of a field.
func (l Look) Field() Treatment {
	if l.Snow == 0 && l.Parched == 0 {
		return Treatment{}
	}
	return Treatment{method: onField, snow: l.Snow, parched: l.Parched}
}

// Dusted returns the treatment of rocks, firs and the like, which catch snow on their lit side.
func (l Look) Dusted() Treatment { return snowing(dusting, l.Snow) }

// Roofs returns the treatment of a building.
func (l Look) Roofs() Treatment { return snowing(roofSnow, l.Snow) }

// Walls returns the treatment of a tile of wall, which is all top unless its front shows.
func (l Look) Walls(frontShows bool) Treatment {
	if frontShows {
		return snowing(wallSnow, l.Snow)
	}
	return snowing(wallTopSnow, l.Snow)
}

func snowing(how method, snow Depth) Treatment {
	if snow == 0 {
		return Treatment{}
	}
	return Treatment{method: how, snow: snow}
}

// Apply repaints a frame, whose top-left corner must be at the origin.
func (t Treatment) Apply(frame *image.RGBA) {
	switch t.method {
	case untouched:
	case dusting:
		dust(frame, t.snow)
	case roofSnow:
		coverRoofs(frame, t.snow)
	case wallSnow:
		coverWall(frame, frame.Rect.Dy()*3/8, t.snow)
	case wallTopSnow:
		coverWall(frame, frame.Rect.Dy(), t.snow)
	case burningDown:
		burnDown(frame)
	case onField:
		coverField(frame, t.snow)
		recolour(frame, t.Colour)
	case onLeaves:
		recolour(frame, t.Colour)
		t.foliage.addPetals(frame)
	default:
		recolour(frame, t.Colour)
	}
}

// Colour returns what the treatment makes of an opaque colour, wherever in a frame it is.
func (t Treatment) Colour(c raster.Colour) raster.Colour {
	switch t.method {
	case onTurf:
		return under(lyingSnow.of(c), t.snow, parch(turf(c, t.phase), t.parched))
	case onBareGround:
		return under(lyingSnow.of(c), t.snow, c)
	case onWater:
		return under(ice.of(c), t.snow, c)
	case onField:
		if isGreen(c) {
			return parch(c, t.parched)
		}
		return c
	case onLeaves:
		return t.foliage.colour(c)
	case onGarden:
		return t.foliage.gardenColour(c)
	case painting:
		return t.paint.colour(c)
	case sketching:
		return chalk.of(c)
	case sickening:
		return pallor.of(c)
	case scorching:
		return charcoal.of(c)
	default:
		return c
	}
}

// recolour changes the opaque pixels of a frame, and so leaves its shadow alone.
func recolour(frame *image.RGBA, change func(raster.Colour) raster.Colour) {
	for i := range len(frame.Pix) / 4 {
		if c := raster.Pixel(frame.Pix, i); c.Opaque() {
			raster.Put(frame.Pix, i, change(c))
		}
	}
}
