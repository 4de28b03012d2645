package scene

import (
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// wagonSeats says where the carter and the load are drawn, in pixels from the corner of the wagon's
// sprite. A wagon that is seen from the side covers both.
var wagonSeats = [...]struct {
	carter, load Position
	fromTheSide  bool
}{
	protocol.South: {carter: Position{8, -2}, load: Position{8, -5}},
	protocol.West:  {carter: Position{9, 2}, load: Position{16, 3}, fromTheSide: true},
	protocol.North: {carter: Position{8, 5}, load: Position{8, 14}},
	protocol.East:  {carter: Position{7, 2}, load: Position{0, 3}, fromTheSide: true},
}

// hasRoomForWagon reports whether a carter is drawn on their wagon. They leave it out of sight while
// they are indoors, or have stopped for a need.
func (s *Scene) hasRoomForWagon(p *protocol.Person, at Position) bool {
	terrain, tile := &s.snapshot.Terrain, at.plus(0.5, 0.5).Tile()
	indoors := terrain.Bounds().Contains(tile) && (terrain.At(tile) == protocol.Floor || terrain.At(tile) == protocol.Door)
	return !indoors && (p.Walking || p.Activity == protocol.Carting || p.Activity == protocol.GoingForLoad)
}

func (s *Scene) drawCarter(p *protocol.Person, at Position) {
	const strideTicks = 4
	seats, corner, frame := wagonSeats[p.Facing], at.plus(-8*pixel, -10*pixel), int(p.Facing)
	if p.Walking {
		frame += len(wagonSeats) * int(s.snapshot.Tick/strideTicks%2)
	}
	wagon := s.art.Scenery("wagon").Frame(frame)
	if !seats.fromTheSide {
		s.put(wagon, corner)
	}
	if p.Facing != protocol.North {
		s.drawWagonLoad(p, corner.plus(seats.load.X*pixel, seats.load.Y*pixel))
	}
	s.put(s.art.Person(p.ID, p.Stage).Frame(sprites.Pose(&protocol.Person{Facing: p.Facing}, 0)), corner.plus(seats.carter.X*pixel, seats.carter.Y*pixel))
	if p.Facing == protocol.North {
		s.drawWagonLoad(p, corner.plus(seats.load.X*pixel, seats.load.Y*pixel))
	}
	if seats.fromTheSide {
		s.put(wagon, corner)
	}
}

// drawWagonLoad draws two armfuls, one on top of the other.
func (s *Scene) drawWagonLoad(p *protocol.Person, at Position) {
	if p.Load > 0 {
		load := s.art.Icon("carried_" + s.catalog.Goods[p.Good].Name)
		s.put(load, at)
		s.put(load, at.plus(0, -3*pixel))
	}
}
