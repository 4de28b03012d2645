package scene

import (
	"cmp"
	"image/color"
	"slices"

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

// sortBuildings lists, from the back to the front, the buildings that are not just part of the cached chunks.
func (s *Scene) sortBuildings() {
	s.buildings = s.buildings[:0]
	for i := range s.snapshot.Buildings {
		if b := &s.snapshot.Buildings[i]; b.Site || b.Ruined || b.Held != (protocol.Amounts{}) || s.catalog.Kinds[b.Kind].Zone == protocol.NoZone {
			s.buildings = append(s.buildings, b)
		}
	}
	slices.SortStableFunc(s.buildings, func(a, b *protocol.Building) int { return cmp.Compare(a.Area.Max.Y, b.Area.Max.Y) })
}

// kindShown returns the kind whose sprites show a building the way that it faces.
func (s *Scene) kindShown(b *protocol.Building) *protocol.Kind {
	return s.art.Turned(&s.catalog.Kinds[b.Kind], b.Facing)
}

// stand draws a frame on a footprint. Nil draws nothing.
func (s *Scene) stand(frame *ebiten.Image, footprint protocol.Rect, opacity float32) {
	s.putFaded(frame, s.cornerOf(frame, footprint), opacity)
}

// cornerOf returns where the top-left corner of a frame is when it stands on a footprint.
func (s *Scene) cornerOf(frame *ebiten.Image, footprint protocol.Rect) Position {
	at := s.art.Placed(frame, footprint).Min
	return Position{float64(at.X) * pixel, float64(at.Y) * pixel}
}

// topOf returns how far north a building shows, in tiles.
func (s *Scene) topOf(b *protocol.Building) float64 {
	if b.Site || b.Ruined {
		return float64(b.Area.Min.Y)
	}
	outline := b.Outline()
	return float64(s.art.Top(s.art.Look(&s.catalog.Kinds[b.Kind], &outline, sprites.Body), b.Area)) * pixel
}

// drawRooftops draws what goes over the people: roofs, and the top of a site that has risen above its footprint.
func (s *Scene) drawRooftops() {
	for _, b := range s.buildings {
		switch kind := s.kindShown(b); {
		case b.Site && !b.Ruined:
			s.drawTopOfSite(b, kind)
		case s.isRoofed(b):
			outline := b.Outline()
			s.standRevealing(s.art.Outside(kind, &outline, s.look), b.Area, 1-s.roofOpenness[b.ID])
			s.drawLights(b, 1-s.roofOpenness[b.ID])
		}
	}
}

func (s *Scene) drawBuildings() {
	for _, b := range s.buildings {
		kind := s.kindShown(b)
		switch {
		case b.Ruined:
			outline := b.Outline()
			s.art.DrawRuin(kind, &outline, func(picture *ebiten.Image, on protocol.Rect) { s.stand(picture, on, 1) })
		case b.Site:
			s.drawSite(b, kind)
		case kind.Zone != protocol.NoZone: // painted with the ground
		case kind.Shape == protocol.ShapeRoom:
			s.drawInterior(b, kind)
		case kind.Shape == protocol.ShapeField:
			s.put(s.art.Crop(kind, b.Status.Reason, b.Progress, s.look), corner(b.Area.Min))
		default:
			s.standRevealing(s.art.Treated(s.solidPicture(b, kind), s.look.Roofs()), b.Area, 1)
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
		s.shaded(raster.Shade{}, func() { s.standRevealing(s.art.Look(kind, &outline, sprites.Lights), b.Area, opacity) })
	}
}

func southRow(area protocol.Rect) protocol.Rect {
	area.Min.Y = area.Max.Y - 1
	return area
}

// drawPlan shows a building that is not there yet.
func (s *Scene) drawPlan(area protocol.Rect, door protocol.Tile, facing protocol.Facing, kind *protocol.Kind, opacity float32) {
	if s.art.OpenRoom(kind) {
		s.drawRoom(area, door, s.art.Turned(kind, facing), opacity)
	} else {
		s.stand(s.finishedPicture(area, facing, kind), area, opacity)
	}
}

// finishedPicture returns how a building will look in its place.
func (s *Scene) finishedPicture(area protocol.Rect, facing protocol.Facing, kind *protocol.Kind) *ebiten.Image {
	if kind.Shape == protocol.ShapeRoom {
		return s.art.Look(kind, &protocol.Outline{Area: area, Facing: facing}, sprites.Body)
	}
	return s.art.Plan(kind, facing)
}

func (s *Scene) markBuilding(b *protocol.Building) {
	if b.Site && b.Progress > 0 {
		from, width := corner(b.Area.Min).plus(2*pixel, -4*pixel), float64(b.Area.Max.X-b.Area.Min.X)-4*pixel
		s.fill(from.plus(-pixel, -pixel), from.plus(width+pixel, 3*pixel), barBack)
		s.fill(from, from.plus(width*float64(b.Progress)/float64(protocol.Full), 2*pixel), barFill)
	}
	if sign := s.art.Sign(&s.catalog.Kinds[b.Kind], b.Status.Reason); sign != nil {
		s.put(sign, Position{float64(b.Area.Min.X+b.Area.Max.X-1) / 2, s.topOf(b)})
	}
	if b.Sick > 0 {
		s.put(s.art.Scenery("sign_sick").Frame(0), Position{float64(b.Area.Min.X), s.topOf(b)}.plus(2*pixel, -4*pixel))
	}
}

// drawTreated lays a repainted picture of a finished building over the building itself.
func (s *Scene) drawTreated(b *protocol.Building, treatment climate.Treatment, opacity float32) {
	switch kind, outline := s.kindShown(b), b.Outline(); {
	case b.Site:
	case s.art.OpenRoom(kind):
		if inside, own := s.art.Interior(kind, b.Facing, climate.Look{}); own {
			s.putFaded(s.art.Treated(inside.Walls, treatment), corner(b.Area.Min), opacity)
			s.putFaded(s.art.Treated(inside.Fittings, treatment), corner(b.Area.Min), opacity)
			return
		}
		for t := range b.Area.Tiles() {
			if t != b.Door {
				s.putFaded(s.art.Treated(s.art.RoomWall(b.Area, t, climate.Look{}), treatment), corner(t), opacity)
			}
		}
	case kind.Shape == protocol.ShapeSolid && kind.Zone == protocol.NoZone:
		s.standRevealing(s.art.Treated(s.solidPicture(b, kind), treatment), b.Area, opacity)
	default:
		body := s.art.Look(kind, &outline, sprites.Body)
		s.standRevealing(s.art.Treated(body, treatment), b.Area, opacity*(1-s.roofOpenness[b.ID]))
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
