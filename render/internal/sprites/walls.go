package sprites

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/climate"
	"hearthgrid/sim/protocol"
)

// Wall returns a tile of a sprite of walls, joined to its neighbours and under whatever snow lies.
func (l *Library) Wall(name string, t protocol.Tile, isWall func(protocol.Tile) bool, look climate.Look) *ebiten.Image {
	return l.Treated(l.Named(name).Frame(Sides(t, isWall)), look.Walls(!isWall(t.Add(protocol.Tile{Y: 1}))))
}

// RoomWall is Wall for a room that covers an area. It returns nil for a tile of the floor.
func (l *Library) RoomWall(room protocol.Rect, t protocol.Tile, look climate.Look) *ebiten.Image {
	if isWall := WallsOf(room); isWall(t) {
		return l.Wall("room_wall", t, isWall, look)
	}
	return nil
}

// WallsOf returns a test of whether a tile is part of the walls of a room, which include its door.
func WallsOf(room protocol.Rect) func(protocol.Tile) bool {
	floor := room.Grow(-1)
	return func(t protocol.Tile) bool { return room.Contains(t) && !floor.Contains(t) }
}
