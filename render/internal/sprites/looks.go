package sprites

import (
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/sim/protocol"
)

// A Layer is one of the sheets that make up a building, and the end of its name.
// All but the Body are optional, and have the Body's frames or just one.
type Layer string

// The layers.
const (
	Body   Layer = ""
	Lights Layer = "_lit"   // what shines at night
	Flues  Layer = "_smoke" // a pixel wherever smoke comes out
)

// The frames of a lot's sprite.
const (
	zonedFrame = iota
	buildingFrame
	levelFrames
	abandonedFrames = levelFrames + int(protocol.TopLevel)
)

// Look returns a layer of a building from outside and at rest, or nil if it has
// none. A lot or a roof has the looks NAME, NAME_2, NAME_3 and so on, of which
// its place on the map picks one.
func (l *Library) Look(kind *protocol.Kind, b *protocol.Outline, layer Layer) *ebiten.Image {
	looks := l.lotLooks[kind.Name+string(layer)]
	if looks == nil {
		looks = l.findLooks(kind, layer)
		l.lotLooks[kind.Name+string(layer)] = looks
	}
	look := looks[Scatter(b.Area.Min)%len(looks)]
	switch {
	case kind.Shape == protocol.ShapeRoom:
		return look.Frame(int(b.Facing))
	case kind.Zone == protocol.NoZone:
		return look.Frame(0)
	default:
		return look.Frame([...]int{
			protocol.Undeveloped: zonedFrame, protocol.UnderConstruction: buildingFrame,
			protocol.Developed: levelFrames + int(b.Level) - 1, protocol.Abandoned: abandonedFrames + int(b.Level) - 1,
		}[b.State])
	}
}

func (l *Library) findLooks(kind *protocol.Kind, layer Layer) []Sprite {
	stem := kind.Name
	if kind.Shape == protocol.ShapeRoom {
		stem += "_roof"
	}
	looks := []Sprite{l.Named(stem + string(layer))}
	for kind.Shape == protocol.ShapeRoom || kind.Zone != protocol.NoZone {
		next := stem + "_" + strconv.Itoa(len(looks)+1)
		if l.Icon(next) == nil {
			break
		}
		looks = append(looks, l.Named(next+string(layer)))
	}
	return looks
}

// Alight reports whether a building shows its Lights and smokes from its Flues.
// A lot needs power for that; a room has its hearth, and a workplace its work.
func Alight(kind *protocol.Kind, b *protocol.Outline) bool {
	switch {
	case b.Site:
		return false
	case kind.Zone != protocol.NoZone:
		return b.State == protocol.Developed && b.Powered
	default:
		return kind.Shape == protocol.ShapeRoom || kind.Shape == protocol.ShapeSolid && b.Reason == protocol.OK
	}
}
