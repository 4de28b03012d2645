package scene

import (
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

const (
	roofFade     = 150 * time.Millisecond
	rooflessTile = 64 // from this zoom in, every roof is off
)

var (
	barBack = color.NRGBA{0x2a, 0x1c, 0x18, 0xff}
	barFill = color.NRGBA{0xf4, 0xc4, 0x54, 0xff}
)

func (s *Scene) drawBuildings() {
	for i := range s.snapshot.Buildings {
		b := &s.snapshot.Buildings[i]
		kind := &s.catalog.Kinds[b.Kind]
		sprite := s.art.Named(kind.Name)
		switch {
		case b.Site:
			s.drawSite(b, kind)
		case kind.Zone != protocol.NoZone: // painted with the ground
		case kind.Shape == protocol.ShapeRoom:
			s.drawInterior(b, kind)
		case kind.Shape == protocol.ShapeField && (b.Status.Reason == protocol.StorageFull || b.Status.Reason == protocol.EnoughInStock):
			s.put(s.art.Portrait(kind, b.Facing), corner(b.Area.Min))
		case kind.Shape == protocol.ShapeField:
			s.put(sprite.Frame(stage(b.Progress, len(sprite))), corner(b.Area.Min))
		case b.Busy && len(sprite) > 1:
			s.put(sprite[1:].Frame(int(s.snapshot.Tick/sprites.WorkFrame)), corner(b.Area.Min))
		default:
			s.put(sprite.Frame(0), corner(b.Area.Min))
		}
		if !b.Site && kind.Jobs > 0 {
			s.drawStock(&b.Stock, southRow(b.Area), 3*kind.Holds)
		}
	}
}

func southRow(area protocol.Rect) protocol.Rect {
	area.Min.Y = area.Max.Y - 1
	return area
}

// drawInterior draws the inside of a room, as far as its roof is off.
func (s *Scene) drawInterior(b *protocol.Building, kind *protocol.Kind) {
	if s.isOpenRoom(kind) || s.lifted[b.ID] > 0 {
		s.drawRoom(b.Area, b.Door, kind, 1)
		s.drawStock(&b.Stock, b.Area.Grow(-1), kind.Holds)
	}
}

func (s *Scene) drawRoom(area protocol.Rect, door protocol.Tile, kind *protocol.Kind, opacity float32) {
	floor := area.Grow(-1)
	isWall := func(t protocol.Tile) bool { return area.Contains(t) && !floor.Contains(t) }
	boards, walls := s.art.Named("room_floor"), s.art.Named("room_wall")
	for t := range area.Tiles() {
		if t == door || !isWall(t) {
			s.putFaded(boards.Frame(sprites.Scatter(t)), corner(t), opacity)
		} else {
			s.putFaded(walls.Frame(sprites.Sides(t, isWall)), corner(t), opacity)
		}
	}
	s.putFaded(s.art.Named("door").Frame(sprites.DoorFrame(sprites.Sides(door, isWall))), corner(door), opacity)
	s.putFaded(s.art.Icon(kind.Name), corner(floor.Min), opacity)
}

func (s *Scene) drawSite(b *protocol.Building, kind *protocol.Kind) {
	stages, frame := s.art.Named("site"), 0
	if b.Progress > 0 {
		frame = 1 + stage(b.Progress, len(stages)-1)
	}
	if kind.Ground.Conducts() && frame == 0 {
		s.putFaded(s.art.Portrait(kind, b.Facing), corner(b.Area.Min), 0.45)
		s.drawStock(&b.Stock, b.Area, 16)
		return
	}
	for t := range b.Area.Tiles() {
		s.put(stages.Frame(frame), corner(t))
	}
	switch done := float32(b.Progress) / float32(protocol.Full); {
	case done == 0:
		s.drawPlan(b.Area, b.Door, b.Facing, kind, 0.3)
	case s.isOpenRoom(kind):
		s.drawRoom(b.Area, b.Door, kind, done)
	default:
		s.drawRising(s.art.Portrait(kind, b.Facing), b.Area, done)
	}
	s.drawStock(&b.Stock, southRow(b.Area), 16)
	if kind.Size > 1 {
		s.put(s.art.Icon("site_stake"), corner(b.Area.Min))
		s.put(s.art.Icon("site_stake"), Position{float64(b.Area.Max.X - 1), float64(b.Area.Min.Y)})
	}
}

// drawRising shows a share of a picture, from the ground up.
func (s *Scene) drawRising(picture *ebiten.Image, area protocol.Rect, share float32) {
	if picture == nil {
		return
	}
	part := picture.Bounds()
	missing := int(float32(part.Dy()) * (1 - share))
	part.Min.Y += missing
	s.put(picture.SubImage(part).(*ebiten.Image), corner(area.Min).plus(0, float64(missing)*pixel))
}

func (s *Scene) isOpenRoom(kind *protocol.Kind) bool {
	return kind.Shape == protocol.ShapeRoom && s.art.Roof(kind) == nil
}

// drawPlan shows a building that is not there yet.
func (s *Scene) drawPlan(area protocol.Rect, door protocol.Tile, facing protocol.Facing, kind *protocol.Kind, opacity float32) {
	if s.isOpenRoom(kind) {
		s.drawRoom(area, door, kind, opacity)
	} else {
		s.putFaded(s.art.Portrait(kind, facing), corner(area.Min), opacity)
	}
}

// drawStock heaps goods on the tiles of an area. full is how much of one good
// makes its heaps as large as they get.
func (s *Scene) drawStock(stock *protocol.Goods, area protocol.Rect, full protocol.Amount) {
	across, down := area.Max.X-area.Min.X, area.Max.Y-area.Min.Y
	share := across * down / int32(len(s.catalog.Goods)) // tiles for each good, if each can have its own
	heaps, slot := max(share, 1), int32(0)
	for g, good := range s.catalog.Goods {
		if share > 0 {
			slot = int32(g) * share
		}
		if stock[g] == 0 {
			continue
		}
		sprite := s.art.Good(good)
		sizes := max(int32(len(sprite)-1), 1)
		for units := 1 + int32(min(stock[g], full)-1)*heaps*sizes/int32(max(full, 1)); units > 0; units -= sizes {
			at := area.Min.Add(protocol.Tile{X: slot % across, Y: slot / across % down})
			s.put(sprite.Frame(int(min(units, sizes))), corner(at))
			slot++
		}
	}
}

func (s *Scene) drawPiles() {
	for i := range s.snapshot.Piles {
		pile := &s.snapshot.Piles[i]
		s.drawStock(&pile.Stock, protocol.Square(pile.At, 1), 24)
	}
}

// drawRoofs covers each room, but for one that the player is looking into.
func (s *Scene) drawRoofs(hovered protocol.BuildingID, elapsed time.Duration) {
	change := float32(min(elapsed, roofFade)) / float32(roofFade)
	selected := &s.snapshot.Person
	for i := range s.snapshot.Buildings {
		b := &s.snapshot.Buildings[i]
		roof := s.art.Roof(&s.catalog.Kinds[b.Kind])
		if b.Site || roof == nil {
			continue
		}
		lifted := s.lifted[b.ID] - change
		if b.ID == hovered || b.ID == s.snapshot.Building.ID || zooms[s.Camera.zoom] >= rooflessTile ||
			selected.ID != 0 && b.Area.Contains(s.where(&selected.Person).plus(0.5, 0.5).Tile()) {
			lifted = min(s.lifted[b.ID]+change, 1)
		}
		if s.lifted[b.ID] = lifted; lifted <= 0 {
			delete(s.lifted, b.ID)
		}
		s.putFaded(roof.Frame(int(b.Facing)), corner(b.Area.Min), 1-max(lifted, 0))
	}
}

func (s *Scene) markBuilding(b *protocol.Building) {
	if b.Site && b.Progress > 0 {
		from, width := corner(b.Area.Min).plus(2*pixel, -4*pixel), float64(b.Area.Max.X-b.Area.Min.X)-4*pixel
		s.fill(from.plus(-pixel, -pixel), from.plus(width+pixel, 3*pixel), barBack)
		s.fill(from, from.plus(width*float64(b.Progress)/float64(protocol.Full), 2*pixel), barFill)
	}
	s.put(s.art.Sign(&s.catalog.Kinds[b.Kind], b.Status.Reason), Position{float64(b.Area.Min.X+b.Area.Max.X-1) / 2, float64(b.Area.Min.Y)})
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
