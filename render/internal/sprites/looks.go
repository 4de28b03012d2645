package sprites

import (
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/sim/protocol"
)

// A Layer is one of the sheets that make up a building. Its value is the suffix of the sprite's
// name. Every layer but Body is optional, and has either the Body's frames or just one.
type Layer string

// The layers.
const (
	Body   Layer = ""
	Lights Layer = "_lit"   // what shines at night
	Flues  Layer = "_smoke" // a pixel wherever smoke comes out
)

const roofEnding = "_roof"

type lookKey struct {
	kind  string
	layer Layer
}

// Look returns a layer of a building from outside and at rest, or nil if it has
// none. A lot or a roof has the looks NAME, NAME_2, NAME_3 and so on, of which
// its place on the map picks one. Designs, if it has any, come before those.
func (l *Library) Look(kind *protocol.Kind, b *protocol.Outline, layer Layer) *ebiten.Image {
	kind = l.Turned(kind, b.Facing)
	if frame, designed := l.design(kind, b, layer); designed {
		return frame
	}
	looks := l.looksOf(kind, layer)
	chosen := TileHash(b.Area.Min) % len(looks)
	look := looks[chosen]
	switch {
	case kind.Shape == protocol.ShapeRoom:
		return look.Frame(int(b.Facing))
	case kind.Zone == protocol.NoZone:
		return look.Frame(0)
	case b.Level > protocol.TopLevel && hasTallFrames(look) && hasTallFrames(l.looksOf(kind, Body)[chosen]):
		return look.Frame(lotFrame(b.State, b.Level))
	default:
		// Art that stops at TopLevel shows that for the levels above, and so do the layers that go over it.
		return look.Frame(lotFrame(b.State, min(b.Level, protocol.TopLevel)))
	}
}

// looksOf returns one layer of each of a kind's looks.
func (l *Library) looksOf(kind *protocol.Kind, layer Layer) []Sprite {
	key := lookKey{kind.Name, layer}
	looks := l.looks[key]
	if looks == nil {
		for _, name := range lookNames(kind, func(name string) bool { return l.named[name] != nil }) {
			looks = append(looks, l.named[name+string(layer)])
		}
		l.looks[key] = looks
	}
	return looks
}

// lookNames returns the sprite names of a kind's looks. The first is always included, and the rest
// only if they exist.
func lookNames(kind *protocol.Kind, drawn func(name string) bool) []string {
	names := []string{kind.Name}
	if kind.Shape == protocol.ShapeRoom {
		names[0] += roofEnding
	}
	for kind.Shape == protocol.ShapeRoom || kind.Zone != protocol.NoZone {
		next := names[0] + "_" + strconv.Itoa(len(names)+1)
		if !drawn(next) {
			break
		}
		names = append(names, next)
	}
	return names
}

// IsLit reports whether a building shows its Lights and smokes from its Flues. A lot does while it
// has power, a room always does, and a workplace does while it can work. Nothing unheated does.
func IsLit(kind *protocol.Kind, b *protocol.Outline) bool {
	switch {
	case b.Site, b.Reason == protocol.NoFuel, b.Reason == protocol.NoHeating:
		return false
	case kind.Zone != protocol.NoZone:
		return b.State == protocol.Developed && b.Powered
	case b.Reason == protocol.NoFuelToSpare: // An empty home says this, and not that its hearth is out.
		return false
	default:
		return kind.Shape == protocol.ShapeRoom || kind.Shape == protocol.ShapeSolid && b.Reason == protocol.OK
	}
}
