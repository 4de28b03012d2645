package sprites

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/climate"
	"hearthgrid/sim/protocol"
)

// Interior is the inside of a kind of room that has art of its own. Each picture covers the whole room.
// The walls are thin, so that the fittings can stand on the tiles of wall, where nobody walks.
type Interior struct {
	Walls    *ebiten.Image
	Floor    *ebiten.Image // nil if a mod has redrawn room_floor
	Fittings *ebiten.Image // nil if a mod has redrawn the room's furniture
}

// Interior returns the inside of a room, and reports whether it has its own. One that has not is
// put together from room_wall, room_floor, door and its furniture.
func (l *Library) Interior(kind *protocol.Kind, facing protocol.Facing, look climate.Look) (inside Interior, own bool) {
	layer := func(name string) *ebiten.Image {
		if frame := l.named[name].Frame(int(facing)); frame != nil && kind.Depth == 0 && frame.Bounds().Dx() == int(kind.Size)*TileSize {
			return frame
		}
		return nil
	}
	inside = Interior{Walls: layer("room_wall-" + kind.Name), Floor: layer("room_floor-" + kind.Name), Fittings: layer(kind.Name + "-fittings")}
	if inside.Walls == nil {
		return Interior{}, false
	}
	if l.OpenRoom(kind) {
		inside.Walls, inside.Floor = l.Treated(inside.Walls, look.Dusted()), l.Treated(inside.Floor, look.BareGround(climate.Deepest+1))
	}
	return inside, true
}

// Aisle returns the pixels of a room that its fittings leave clear for feet, besides the way to the door.
func Aisle(room protocol.Rect) image.Rectangle {
	whole, size := Pixels(room), int(room.Max.X-room.Min.X)
	side := 14 + 2*size
	return image.Rectangle{Min: whole.Min.Add(image.Pt(side, side+6)), Max: whole.Max.Sub(image.Pt(side, 2+4*size))}
}

// Beds returns the corners of the sprites of those who lie in a home's fitted beds, in pixels of the map.
func Beds(home protocol.Rect) [2]image.Point {
	corner := Pixels(home).Min
	return [...]image.Point{corner.Add(image.Pt(6, 16)), corner.Add(image.Pt(41, 16))}
}

// AppendBays appends the corners of the heaps on a store's fitted racks, in pixels of the map, from the
// back to the front.
func AppendBays(bays []image.Point, store protocol.Rect, door protocol.Tile) []image.Point {
	for t := range store.Tiles() {
		fromEdge := min(t.X-store.Min.X, store.Max.X-1-t.X)
		var inwards image.Point
		switch {
		case t == door:
			continue
		case t.Y == store.Min.Y && fromEdge > 0:
			inwards.Y = 10
		case t.Y == store.Max.Y-1 && fromEdge > 1:
			inwards.Y = -11
		case t.Y == store.Min.Y || t.Y == store.Max.Y-1 || fromEdge > 0:
			continue
		case t.X == store.Min.X:
			inwards = image.Pt(6, -2)
		default:
			inwards = image.Pt(-6, -2)
		}
		bays = append(bays, Pixels(protocol.Square(t, 1)).Min.Add(inwards))
	}
	return bays
}
