package scene

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

var (
	barBack = color.NRGBA{0x2a, 0x1c, 0x18, 0xff}
	barFill = color.NRGBA{0xf4, 0xc4, 0x54, 0xff}
)

func (s *Scene) drawBuildings() {
	for i := range s.snapshot.Buildings {
		b := &s.snapshot.Buildings[i]
		kind := &s.catalog.Kinds[b.Kind]
		switch {
		case b.Ruined:
			outline := b.Outline()
			s.art.DrawRuin(kind, &outline, func(picture *ebiten.Image, at protocol.Tile) { s.put(picture, corner(at)) })
		case b.Site:
			s.drawSite(b, kind)
		case kind.Zone != protocol.NoZone: // painted with the ground
		case kind.Shape == protocol.ShapeRoom:
			s.drawInterior(b, kind)
		case kind.Shape == protocol.ShapeField:
			s.put(s.art.Crop(kind, b.Status.Reason, b.Progress, s.look), corner(b.Area.Min))
		default:
			s.put(s.art.Treated(s.solidPicture(b, kind), s.look.Roofs()), corner(b.Area.Min))
		}
		if kind.Shape == protocol.ShapeSolid && kind.Zone == protocol.NoZone {
			s.drawLights(b, 1)
		}
		if !b.Site && kind.Jobs > 0 {
			s.drawStock(&b.Held, southRow(b.Area), 3*kind.Holds)
		}
	}
}

// solidPicture returns a building at work or at rest. The working frames of one that burns fuel have
// smoke in them, so they play only while it does.
func (s *Scene) solidPicture(b *protocol.Building, kind *protocol.Kind) *ebiten.Image {
	sprite, working := s.art.Named(kind.Name), b.Busy
	if kind.Burns > 0 {
		working = b.Smoking
	}
	if working && len(sprite) > 1 && kind.Stages == 0 {
		return sprite[1:].Frame(int(s.snapshot.Tick / sprites.WorkFrame))
	}
	return sprite.Frame(0)
}

func (s *Scene) drawLights(b *protocol.Building, opacity float32) {
	if kind, outline := &s.catalog.Kinds[b.Kind], b.Outline(); s.daylight.lamps && sprites.IsLit(kind, &outline) {
		s.shaded(raster.Shade{}, func() { s.putFaded(s.art.Look(kind, &outline, sprites.Lights), corner(b.Area.Min), opacity) })
	}
}

func southRow(area protocol.Rect) protocol.Rect {
	area.Min.Y = area.Max.Y - 1
	return area
}

// drawPlan shows a building that is not there yet.
func (s *Scene) drawPlan(area protocol.Rect, door protocol.Tile, facing protocol.Facing, kind *protocol.Kind, opacity float32) {
	if s.art.OpenRoom(kind) {
		s.drawRoom(area, door, kind, opacity)
	} else {
		s.putFaded(s.finishedPicture(area, facing, kind), corner(area.Min), opacity)
	}
}

// finishedPicture returns how a building will look in its place.
func (s *Scene) finishedPicture(area protocol.Rect, facing protocol.Facing, kind *protocol.Kind) *ebiten.Image {
	if kind.Shape == protocol.ShapeRoom {
		return s.art.Look(kind, &protocol.Outline{Area: area, Facing: facing}, sprites.Body)
	}
	return s.art.Portrait(kind, facing)
}

func (s *Scene) markBuilding(b *protocol.Building) {
	if b.Site && b.Progress > 0 {
		from, width := corner(b.Area.Min).plus(2*pixel, -4*pixel), float64(b.Area.Max.X-b.Area.Min.X)-4*pixel
		s.fill(from.plus(-pixel, -pixel), from.plus(width+pixel, 3*pixel), barBack)
		s.fill(from, from.plus(width*float64(b.Progress)/float64(protocol.Full), 2*pixel), barFill)
	}
	s.put(s.art.Sign(&s.catalog.Kinds[b.Kind], b.Status.Reason), Position{float64(b.Area.Min.X+b.Area.Max.X-1) / 2, float64(b.Area.Min.Y)})
	if b.Sick > 0 {
		s.put(s.art.Scenery("sign_sick").Frame(0), corner(b.Area.Min).plus(2*pixel, -4*pixel))
	}
}

// drawTreated lays a repainted picture of a finished building over the building itself.
func (s *Scene) drawTreated(b *protocol.Building, treatment climate.Treatment, opacity float32) {
	switch kind, outline := &s.catalog.Kinds[b.Kind], b.Outline(); {
	case b.Site:
	case s.art.OpenRoom(kind):
		for t := range b.Area.Tiles() {
			if t != b.Door {
				s.putFaded(s.art.Treated(s.art.RoomWall(b.Area, t, climate.Look{}), treatment), corner(t), opacity)
			}
		}
	case kind.Shape == protocol.ShapeSolid && kind.Zone == protocol.NoZone:
		s.putFaded(s.art.Treated(s.solidPicture(b, kind), treatment), corner(b.Area.Min), opacity)
	default:
		body := s.art.Look(kind, &outline, sprites.Body)
		s.putFaded(s.art.Treated(body, treatment), corner(b.Area.Min), opacity*(1-s.roofOpenness[b.ID]))
	}
}

// drawSickHomes turns the homes of the sick green, so that an outbreak can be followed along a street.
// A clinic keeps its colours.
func (s *Scene) drawSickHomes() {
	for i := range s.snapshot.Buildings {
		if b := &s.snapshot.Buildings[i]; b.Sick > 0 && s.catalog.Kinds[b.Kind].Wards == 0 {
			s.drawTreated(b, climate.Sickly, 0.6)
		}
	}
}

// BuildingAt returns the building or site on a tile, or nil.
func BuildingAt(snapshot *protocol.Snapshot, t protocol.Tile) *protocol.Building {
	for i := range snapshot.Buildings {
		if snapshot.Buildings[i].Area.Contains(t) {
			return &snapshot.Buildings[i]
		}
	}
	return nil
}
