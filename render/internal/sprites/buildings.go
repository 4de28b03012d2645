package sprites

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/climate"
	"hearthgrid/sim/protocol"
)

// Roof returns a kind's roofs, one for each facing, or nil if it is no room or is open to the sky.
func (l *Library) Roof(kind *protocol.Kind) Sprite {
	if kind.Shape != protocol.ShapeRoom {
		return nil
	}
	return l.named[kind.Name+roofEnding]
}

// OpenRoom reports whether a kind is a room without a roof.
func (l *Library) OpenRoom(kind *protocol.Kind) bool {
	return kind.Shape == protocol.ShapeRoom && l.Roof(kind) == nil
}

// Portrait returns the picture by which a kind of building is known.
func (l *Library) Portrait(kind *protocol.Kind, facing protocol.Facing) *ebiten.Image {
	if roof := l.Roof(kind); roof != nil {
		return roof.Frame(int(facing))
	}
	sprite := l.named[kind.Name]
	if kind.Shape == protocol.ShapeField || kind.Ground.IsRoad() {
		return sprite.Frame(len(sprite) - 1)
	}
	return sprite.Frame(0)
}

// Crop returns a field at a share of its growth. One that waits for room in the storages stands ripe,
// and one that follows the seasons shows the time of year instead.
func (l *Library) Crop(kind *protocol.Kind, reason protocol.Reason, growth protocol.Permille, look climate.Look) *ebiten.Image {
	if kind.Seasonal && look.Phase != climate.Seasonless {
		return l.Treated(l.Named(kind.Name).Stage(look.Growth()), look.Field())
	}
	if reason == protocol.StorageFull || reason == protocol.EnoughInStock {
		growth = protocol.Full
	}
	return l.Named(kind.Name).Stage(growth)
}

// Sign returns the badge that a building wears on the map, or nil.
func (l *Library) Sign(kind *protocol.Kind, reason protocol.Reason) *ebiten.Image {
	switch {
	case reason == protocol.Dormant || reason == protocol.Burning || reason == protocol.Ruined:
		return nil // it is plain to see
	case kind.Zone != protocol.NoZone && !reason.Lacking() && reason != protocol.NoHeating:
		return nil // a street full of such signs would hide the ones that matter
	default:
		return l.Badge(reason)
	}
}

// Badge returns the sign of a building's status, or nil if it needs none.
func (l *Library) Badge(reason protocol.Reason) *ebiten.Image {
	switch reason {
	case protocol.OK, protocol.NeedsBuilders, protocol.BuildersAsleep, protocol.NeedsMaterials, protocol.NeedsSpan, protocol.NoNewcomers, protocol.NoDemand,
		protocol.NothingToCart:
		return nil
	case protocol.NoPower:
		return l.Icon("icon_no_power")
	case protocol.NoRoadAccess:
		return l.Icon("icon_no_road")
	case protocol.NoFuel:
		return l.Icon("icon_no_fuel")
	case protocol.NoHeating:
		return l.Icon("icon_cold_snap")
	case protocol.Dormant:
		return l.Icon("icon_winter")
	case protocol.Burning:
		return l.Icon("icon_fire")
	case protocol.SwitchedOff:
		return l.Icon("icon_paused")
	case protocol.EnoughInStock:
		return l.Icon("icon_enough")
	default:
		return l.Icon("icon_warning")
	}
}

// Scaffold returns the piece of a site's scaffold for one of its columns.
func (l *Library) Scaffold(x int32, site protocol.Rect) *ebiten.Image {
	const left, middle, right = 0, 1, 2
	frame := middle
	switch x {
	case site.Min.X:
		frame = left
	case site.Max.X - 1:
		frame = right
	}
	return l.Named("site_scaffold").Frame(frame)
}
