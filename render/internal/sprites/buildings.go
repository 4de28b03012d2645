package sprites

import (
	"cmp"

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

// Portrait returns the picture by which a kind of building is known, as a square.
func (l *Library) Portrait(kind *protocol.Kind, facing protocol.Facing) *ebiten.Image {
	if kind.Depth == 0 && (kind.Shape != protocol.ShapeRoom && kind.Shape != protocol.ShapeSolid || l.OpenRoom(kind)) {
		return l.Plan(kind, facing)
	}
	return l.squared(l.Plan(kind, facing), max(kind.Size, kind.Depth))
}

// LotPortrait is Portrait for a lot at some level.
func (l *Library) LotPortrait(kind *protocol.Kind, level protocol.Level) *ebiten.Image {
	return l.squared(l.Look(kind, &protocol.Outline{State: protocol.Developed, Level: level}, Body), kind.Size)
}

// Plan returns the frame that stands for a kind of building on the map before it is built.
func (l *Library) Plan(kind *protocol.Kind, facing protocol.Facing) *ebiten.Image {
	kind = l.Turned(kind, facing)
	if roof := l.Roof(kind); roof != nil {
		return cmp.Or(l.designsOf(kind, Body)[0].Frame(int(facing)), roof.Frame(int(facing)))
	}
	sprite := l.named[kind.Name]
	if kind.Shape == protocol.ShapeField && !IsGarden(kind) || kind.Ground.IsRoad() {
		return sprite.Frame(len(sprite) - 1)
	}
	return sprite.Frame(0)
}

// Crop returns a field at a share of its growth. One that waits for room in the storages stands ripe,
// and one that follows the seasons shows the time of year instead, as a garden does.
func (l *Library) Crop(kind *protocol.Kind, reason protocol.Reason, growth protocol.Permille, look climate.Look) *ebiten.Image {
	if IsGarden(kind) {
		return l.garden(kind, look)
	}
	if kind.Seasonal && look.Phase != climate.Seasonless {
		return l.Treated(l.Named(kind.Name).Stage(look.Growth()), look.Field())
	}
	if reason == protocol.StorageFull || reason == protocol.EnoughInStock {
		growth = protocol.Full
	}
	return l.Named(kind.Name).Stage(growth)
}

// Unfinished returns a monument of which so many stages are built, or nil if the kind has no such
// picture. Its frames are the finished one, and then equal steps towards that.
func (l *Library) Unfinished(kind *protocol.Kind, stage int32) *ebiten.Image {
	sprite := l.named[kind.Name]
	if kind.Stages == 0 || len(sprite) < 2 {
		return nil
	}
	steps := sprite[1:]
	return steps.Frame(int(min(stage, kind.Stages-1)) * len(steps) / int(kind.Stages))
}

// Sign returns the badge that a building wears on the map, or nil.
func (l *Library) Sign(kind *protocol.Kind, reason protocol.Reason) *ebiten.Image {
	switch {
	case reason == protocol.Dormant || reason == protocol.Burning || reason == protocol.Ruined:
		return nil // it is plain to see
	case kind.Zone != protocol.NoZone && !reason.Lacking() && reason != protocol.NoHeating && reason != protocol.SoldOut:
		return nil // a street full of such signs would hide the ones that matter
	default:
		return l.Badge(reason)
	}
}

// Badge returns the sign of a building's status, or nil if it needs none.
func (l *Library) Badge(reason protocol.Reason) *ebiten.Image {
	switch reason {
	case protocol.OK, protocol.NeedsBuilders, protocol.BuildersAsleep, protocol.NeedsMaterials, protocol.NeedsSpan, protocol.NoNewcomers, protocol.NoDemand,
		protocol.NothingToCart, protocol.LowAppeal, protocol.NeedsRank, protocol.NobodyComing, protocol.Epidemic:
		return nil
	case protocol.NoPower:
		return l.Icon("icon_no_power")
	case protocol.NoRoadAccess, protocol.NoWayIn:
		return l.Icon("icon_no_road")
	case protocol.Unfunded, protocol.NeedsMoney:
		return l.Icon("icon_no_money")
	case protocol.SoldOut:
		return l.Icon("icon_sold_out")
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
