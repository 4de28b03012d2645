package sprites

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/climate"
	"hearthgrid/sim/protocol"
)

// DrawRuin calls put with each picture of a building that has burnt down, from the ground up, and
// the tiles that it stands on.
func (l *Library) DrawRuin(kind *protocol.Kind, b *protocol.Outline, put func(*ebiten.Image, protocol.Rect)) {
	ashes, beams := l.Scenery("ashes"), l.Scenery("charred_beams")
	for t := range b.Area.Tiles() {
		put(ashes.Frame(Sides(t, b.Area.Contains)), protocol.Square(t, 1))
	}
	if kind.Shape == protocol.ShapeField {
		return
	}
	for t := range b.Area.Tiles() {
		if random := TileHash(t); random%4 != 0 {
			put(beams.Frame(random>>4), protocol.Square(t, 1))
		}
	}
	if l.OpenRoom(kind) {
		l.drawBurntWalls(b.Area, put)
		return
	}
	standing := *b
	standing.State, standing.Level = protocol.Developed, max(b.Level, 2)
	put(l.Treated(l.Look(kind, &standing, Body), climate.BurntDown), b.Area)
}

// drawBurntWalls draws what stands of a room that had no roof: most of its walls, with gaps.
func (l *Library) drawBurntWalls(room protocol.Rect, put func(*ebiten.Image, protocol.Rect)) {
	isWall := WallsOf(room)
	stands := func(t protocol.Tile) bool { return isWall(t) && TileHash(t)>>6%3 != 0 }
	for t := range room.Tiles() {
		if stands(t) {
			put(l.Treated(l.Wall("room_wall", t, stands, climate.Look{}), climate.Scorched), protocol.Square(t, 1))
		}
	}
}
