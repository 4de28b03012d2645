package scene

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

const (
	roofFade     = 150 * time.Millisecond
	rooflessTile = 64 // from this zoom in, every roof is off
	rackedSize   = 6  // The fitted rooms of this size are the stores, which have racks.
)

// firelit is the shade under a roof at night.
var firelit = raster.Shade{R: 20, G: 56, B: 100}

// fadeRoofs fades out the roofs that the player is looking under, and the others back in.
func (s *Scene) fadeRoofs(hovered protocol.BuildingID, elapsed time.Duration) {
	change := float32(min(elapsed, roofFade)) / float32(roofFade)
	selected := &s.snapshot.Person
	for i := range s.snapshot.Buildings {
		b := &s.snapshot.Buildings[i]
		if !s.isRoofed(b) {
			continue
		}
		lifted := s.roofOpenness[b.ID] - change
		lookedUnder := b.ID == hovered || b.ID == s.snapshot.Building.ID || zooms[s.Camera.zoom] >= rooflessTile ||
			selected.ID != 0 && b.Area.Contains(s.spritePosition(&selected.Person).plus(0.5, 0.5).Tile())
		if lookedUnder && b.Flames == 0 { // The roof is what shows how far a fire has got.
			lifted = min(s.roofOpenness[b.ID]+change, 1)
		}
		s.roofOpenness[b.ID] = lifted
		if lifted <= 0 {
			delete(s.roofOpenness, b.ID)
		}
	}
}

func (s *Scene) isRoofed(b *protocol.Building) bool {
	return !b.Site && s.art.Roof(&s.catalog.Kinds[b.Kind]) != nil
}

// drawInterior draws the inside of a room, unless its roof hides it.
func (s *Scene) drawInterior(b *protocol.Building, kind *protocol.Kind) {
	if s.isRoofed(b) && s.roofOpenness[b.ID] == 0 {
		return
	}
	shade := s.daylight.lightened(0.25)
	if s.daylight.lamps && s.isRoofed(b) {
		shade = firelit
	}
	inside, own := s.art.Interior(kind, b.Facing, s.look)
	if !own {
		s.drawWalls(b.Area, b.Door, 1)
	}
	s.shaded(shade, func() {
		s.drawFurnished(b.Area, b.Door, kind, inside, 1)
		if inside.Fittings == nil {
			s.drawStock(&b.Held, b.Area.Grow(-1), kind.Holds)
		} else if kind.Size >= rackedSize {
			s.drawRackedStock(b, kind.Holds)
		}
	})
}

// drawRoom draws a room with nothing and nobody in it.
func (s *Scene) drawRoom(area protocol.Rect, door protocol.Tile, kind *protocol.Kind, opacity float32) {
	inside, own := s.art.Interior(kind, facingOf(protocol.Piece{Area: area, HasDoor: true, Door: door}), s.look)
	if !own {
		s.drawWalls(area, door, opacity)
	}
	s.drawFurnished(area, door, kind, inside, opacity)
}

func (s *Scene) drawWalls(area protocol.Rect, door protocol.Tile, opacity float32) {
	for t := range area.Tiles() {
		if t != door {
			s.putFaded(s.art.RoomWall(area, t, s.look), corner(t), opacity)
		}
	}
	s.putFaded(s.art.Icon("room_floor"), corner(door), opacity)
	s.drawDoor(area, door, opacity)
}

func (s *Scene) drawDoor(area protocol.Rect, door protocol.Tile, opacity float32) {
	s.putFaded(s.art.Named("door").Frame(sprites.DoorFrame(sprites.Sides(door, sprites.WallsOf(area)))), corner(door), opacity)
}

// drawFurnished draws a room's floor, any walls of its own, and its furniture.
func (s *Scene) drawFurnished(area protocol.Rect, door protocol.Tile, kind *protocol.Kind, inside sprites.Interior, opacity float32) {
	if inside.Floor == nil {
		boarded, boards := area.Grow(-1), s.art.Named("room_floor")
		if inside.Walls != nil {
			boarded = area
		}
		for t := range boarded.Tiles() {
			s.putFaded(boards.Frame(sprites.TileHash(t)), corner(t), opacity)
		}
	}
	for _, layer := range [...]*ebiten.Image{inside.Floor, inside.Walls, inside.Fittings} {
		s.putFaded(layer, corner(area.Min), opacity)
	}
	if inside.Walls != nil && s.art.Redrawn("door") { // Such walls have a doorway of their own.
		s.drawDoor(area, door, opacity)
	}
	if inside.Fittings == nil {
		s.putFaded(s.art.Icon(kind.Name), corner(area.Grow(-1).Min), opacity)
	}
}
