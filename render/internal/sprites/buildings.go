package sprites

import (
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/sim/protocol"
)

// The frames of a lot's sprite.
const (
	zonedFrame = iota
	buildingFrame
	levelFrames
	abandonedFrames = levelFrames + int(protocol.TopLevel)
)

// Lot returns the picture of a lot, in one of its zone's looks: its sprite, and
// NAME_2, NAME_3 and so on.
func (l *Library) Lot(kind *protocol.Kind, lot *protocol.Outline) *ebiten.Image {
	looks := l.lotLooks[kind.Name]
	if looks == nil {
		for look := l.named[kind.Name]; look != nil || looks == nil; look = l.named[kind.Name+"_"+strconv.Itoa(len(looks)+1)] {
			looks = append(looks, look)
		}
		l.lotLooks[kind.Name] = looks
	}
	frame := [...]int{
		protocol.Undeveloped: zonedFrame, protocol.UnderConstruction: buildingFrame,
		protocol.Developed: levelFrames + int(lot.Level) - 1, protocol.Abandoned: abandonedFrames + int(lot.Level) - 1,
	}[lot.State]
	return looks[Scatter(lot.Area.Min)%len(looks)].Frame(frame)
}

// Roof returns the roofs of a kind of room, one for each facing, or nil if it is open to the sky.
func (l *Library) Roof(kind *protocol.Kind) Sprite { return l.roofs[kind.Name] }

// Portrait returns the picture by which a kind of building is known.
func (l *Library) Portrait(kind *protocol.Kind, facing protocol.Facing) *ebiten.Image {
	if roof := l.Roof(kind); roof != nil {
		return roof.Frame(int(facing))
	}
	sprite := l.named[kind.Name]
	if kind.Shape == protocol.ShapeField || kind.Ground == protocol.Road {
		return sprite.Frame(len(sprite) - 1)
	}
	return sprite.Frame(0)
}

// Sign returns the badge that a building wears on the map, or nil.
func (l *Library) Sign(kind *protocol.Kind, reason protocol.Reason) *ebiten.Image {
	if kind.Zone != protocol.NoZone && !reason.Lacking() {
		return nil // a street of such signs would drown the ones that matter
	}
	return l.Badge(reason)
}

// Badge returns the sign of a building's status, or nil if it needs none.
func (l *Library) Badge(reason protocol.Reason) *ebiten.Image {
	switch reason {
	case protocol.OK, protocol.NeedsBuilders, protocol.BuildersAsleep, protocol.NeedsMaterials, protocol.NoNewcomers, protocol.NoDemand:
		return nil
	case protocol.NoPower:
		return l.Icon("icon_no_power")
	case protocol.NoRoadAccess:
		return l.Icon("icon_no_road")
	case protocol.SwitchedOff:
		return l.Icon("icon_paused")
	case protocol.EnoughInStock:
		return l.Icon("icon_enough")
	default:
		return l.Icon("icon_warning")
	}
}
