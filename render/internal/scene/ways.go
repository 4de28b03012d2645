package scene

import (
	"image"
	"math"

	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// A way is what a tile is to those who are spread over it.
type way uint8

const (
	blocked  way = iota
	worked       // It is blocked by something that people have to stand close to: a tree, a rock or a site.
	open         // People spread from here on to open or paved tiles.
	paved        // People keep to it,
	sown         // and to this.
	narrow       // It is a door or a bridge.
	roomHall     // It is the floor of a room.
)

var wayOf = [protocol.GroundCount]way{
	protocol.Grass: open, protocol.Floor: open, protocol.PowerLine: open, protocol.Road: paved, protocol.Avenue: paved,
	protocol.Door: narrow, protocol.Bridge: narrow, protocol.Tree: worked, protocol.Rock: worked, protocol.Coal: worked, protocol.Ruin: worked,
}

// The point of a person's sprite that is between their feet, in pixels.
const feetX, feetY = 8.5, 14

// stray is how far people may be drawn beyond their own tile where there is room, in pixels.
const stray = 13

// wayMap says where there is room for people in the part of the map that is on screen. It shares no
// memory with a snapshot, so it can be asked between frames.
type wayMap struct {
	area  protocol.Rect
	cells []wayCell // row by row
	rooms []room
}

type wayCell struct {
	way  way
	room uint16 // one more than its index, or zero outside any
}

// room is a finished room that is on screen.
type room struct {
	id      protocol.BuildingID
	area    protocol.Rect
	door    protocol.Tile
	facing  protocol.Facing
	roofed  bool
	fitted  bool // Its furniture leaves an aisle.
	hasBeds bool
}

func (m *wayMap) reset(terrain *protocol.Terrain, area protocol.Rect) {
	m.area, m.cells, m.rooms = area.Intersect(terrain.Bounds()), m.cells[:0], m.rooms[:0]
	for t := range m.area.Tiles() {
		m.cells = append(m.cells, wayCell{way: wayOf[terrain.At(t)]})
	}
}

// blockAddedGrounds keeps people from being drawn on the grounds of a mod that nobody can cross.
func (m *wayMap) blockAddedGrounds(terrain *protocol.Terrain, catalog *protocol.Catalog) {
	if len(catalog.AddedGrounds) == 0 {
		return
	}
	for t := range m.area.Tiles() {
		if added := catalog.AddedGround(terrain.FertilityAt(t)); added != nil && added.SpeedPercent == 0 {
			m.cells[m.index(t)].way = blocked
		}
	}
}

func (m *wayMap) index(t protocol.Tile) int32 {
	return (t.Y-m.area.Min.Y)*(m.area.Max.X-m.area.Min.X) + t.X - m.area.Min.X
}

func (m *wayMap) at(t protocol.Tile) wayCell {
	if !m.area.Contains(t) {
		return wayCell{}
	}
	return m.cells[m.index(t)]
}

func (m *wayMap) cover(area protocol.Rect, with wayCell) {
	for t := range area.Intersect(m.area).Tiles() {
		m.cells[m.index(t)] = with
	}
}

func (m *wayMap) addRoom(r room) {
	m.rooms = append(m.rooms, r)
	number := uint16(len(m.rooms))
	m.cover(r.area.Grow(-1), wayCell{roomHall, number})
	m.cover(protocol.Square(r.door, 1), wayCell{narrow, number})
}

// roomAt returns the room whose floor or door a tile is, or nil.
func (m *wayMap) roomAt(t protocol.Tile) *room {
	if number := m.at(t).room; number > 0 {
		return &m.rooms[number-1]
	}
	return nil
}

// A leaning is the side of the way that someone keeps to for life, from -1 to 1 along each axis.
type leaning struct{ x, y float64 }

// leaningOf steps by two irrational numbers, which spreads any run of IDs evenly over the square.
func leaningOf(id protocol.PersonID) leaning {
	const stepX, stepY = 0xc13fa9a9, 0x91e10da5
	return leaning{float64(int32(id*stepX)) / (1 << 31), float64(int32(id*stepY)) / (1 << 31)}
}

// spread returns where to draw someone who is at a position. It blends their places on the tiles around,
// so they drift to the side and back and never jump, whoever else is there.
func (m *wayMap) spread(id protocol.PersonID, at Position) Position {
	lean, first := leaningOf(id), at.Tile()
	across, down := at.X-float64(first.X), at.Y-float64(first.Y)
	for i, weight := range [...]float64{(1 - across) * (1 - down), across * (1 - down), (1 - across) * down, across * down} {
		if weight > 0 {
			x, y := m.feetOn(first.Add(protocol.Tile{X: int32(i % 2), Y: int32(i / 2)}), lean)
			at = at.plus((x-feetX)*weight*pixel, (y-feetY)*weight*pixel)
		}
	}
	return at
}

// feetOn returns where someone on a tile has their feet, in pixels from its corner.
func (m *wayMap) feetOn(t protocol.Tile, lean leaning) (x, y float64) {
	here := m.at(t).way
	switch {
	case here == narrow:
		return 8 + 2.5*lean.x, 11 + 2*lean.y
	case here == roomHall && m.roomAt(t).fitted:
		return feetInAisle(m.roomAt(t).area, t, lean)
	}
	x, y = 8+5*lean.x, 10+4*lean.y
	if here < open || m.isBesideWork(t) {
		return x, y
	}
	// A side has room if all three of its tiles have, so that no step cuts the corner of a wall.
	east, south := int32(math.Copysign(1, lean.x)), int32(math.Copysign(1, lean.y))
	if m.hasRoom(here, t.Add(protocol.Tile{X: east}), protocol.Tile{Y: 1}) {
		x += stray * lean.x * math.Abs(lean.x)
	}
	if m.hasRoom(here, t.Add(protocol.Tile{Y: south}), protocol.Tile{X: 1}) {
		y += stray * lean.y * math.Abs(lean.y)
	}
	return x, y
}

// feetInAisle shrinks the floor of a room on to its aisle.
func feetInAisle(room protocol.Rect, t protocol.Tile, lean leaning) (x, y float64) {
	floor, aisle := room.Grow(-1), sprites.Aisle(room).Sub(image.Pt(int(t.X), int(t.Y)).Mul(sprites.TileSize))
	across, down := float64(floor.Max.X-floor.Min.X), float64(floor.Max.Y-floor.Min.Y)
	return float64(aisle.Min.X) + float64(aisle.Dx())*(float64(t.X-floor.Min.X)+(lean.x+1)/2)/across,
		float64(aisle.Min.Y) + float64(aisle.Dy())*(float64(t.Y-floor.Min.Y)+(lean.y+1)/2)/down
}

func (m *wayMap) isBesideWork(t protocol.Tile) bool {
	return sprites.Sides(t, func(near protocol.Tile) bool { return m.at(near).way == worked }) != 0
}

// hasRoom reports whether people may spread from a way on to a tile and the two beside it.
func (m *wayMap) hasRoom(from way, middle, step protocol.Tile) bool {
	for _, t := range [...]protocol.Tile{middle, middle.Add(step), {X: middle.X - step.X, Y: middle.Y - step.Y}} {
		if to := m.at(t).way; to != from && (from != open || to != paved) {
			return false
		}
	}
	return true
}
