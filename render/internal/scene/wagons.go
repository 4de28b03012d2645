package scene

import (
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// wheelFrame is how long a frame of a wheel or a pony's stride lasts, in ticks.
const wheelFrame = 4

// handcartAhead is where a handcart's sprite is, in pixels from that of whoever pushes it, and
// handcartLoad is where its load's is from there.
var (
	handcartAhead = [...]Position{protocol.South: {0, 6}, protocol.West: {-8, 0}, protocol.North: {0, -5}, protocol.East: {9, 0}}
	handcartLoad  = [...]Position{protocol.South: {0, -2}, protocol.West: {-2, -3}, protocol.North: {0, -3}, protocol.East: {2, -3}}
)

// shifted returns a position moved by some pixels of the art.
func (p Position) shifted(by Position) Position { return p.plus(by.X*pixel, by.Y*pixel) }

func (s *Scene) drawHandcart(p *protocol.Person, at Position, body func()) {
	cart, corner := s.art.Named("cart"), at.shifted(handcartAhead[p.Facing])
	if rolling := s.art.Named("cart-rolling"); rolling != nil && p.Walking && (int(s.snapshot.Tick/wheelFrame)+int(p.ID))%2 == 1 {
		cart = rolling
	}
	if p.Facing != protocol.North {
		body()
	}
	s.put(cart.Frame(int(p.Facing)), corner)
	s.put(s.loadOf(p), corner.shifted(handcartLoad[p.Facing]))
	if p.Facing == protocol.North {
		body()
	}
}

// wagonSeats says where the carter and the armfuls of a full load are drawn, in pixels from the corner of
// the wagon's sprite. A wagon that is seen from the side covers them all.
var wagonSeats = [...]struct {
	carter      Position
	load        [4]Position
	fromTheSide bool
}{
	protocol.South: {carter: Position{8, 4}, load: [...]Position{{6, 2}, {10, 2}, {6, -1}, {10, -1}}},
	protocol.West:  {carter: Position{9, 6}, load: [...]Position{{19, 8}, {14, 8}, {18, 5}, {15, 3}}, fromTheSide: true},
	protocol.North: {carter: Position{8, 7}, load: [...]Position{{6, 14}, {10, 14}, {6, 11}, {10, 11}}},
	protocol.East:  {carter: Position{6, 6}, load: [...]Position{{-3, 8}, {2, 8}, {-2, 5}, {1, 3}}, fromTheSide: true},
}

// wagonCorner is the corner of a wagon's sprite, in pixels from that of its carter on foot.
var wagonCorner = Position{-8, -12}

// drawWagonOf draws a carter's wagon, and reports whether they are drawn on it. It waits at the door while
// they are in a store, and is out of sight while they have stopped for a need.
func (s *Scene) drawWagonOf(p *protocol.Person, at Position) (riding bool) {
	if !p.Walking && p.Activity != protocol.Carting && p.Activity != protocol.GoingForLoad {
		return false
	}
	if store := s.crowd.ways.roomAt(tileOf(p)); store != nil {
		outwards, waiting := headings[store.facing], *p
		waiting.Facing, waiting.Walking, waiting.Load = (store.facing+2)%4, false, 0
		s.drawWagon(&waiting, s.crowd.ways.spread(p.ID, corner(store.door).plus(outwards.X, outwards.Y)), false)
		return false
	}
	if terrain, t := &s.snapshot.Terrain, tileOf(p); terrain.Bounds().Contains(t) && terrain.At(t) == protocol.Door {
		return false
	}
	s.drawWagon(p, at, true)
	return true
}

func (s *Scene) drawWagon(p *protocol.Person, at Position, ridden bool) {
	seats, corner, frame := &wagonSeats[p.Facing], at.shifted(wagonCorner), int(p.Facing)
	if p.Walking {
		frame += len(wagonSeats) * int(s.snapshot.Tick/wheelFrame%2)
	}
	wagon := s.art.Scenery("wagon").Frame(frame)
	drawLoad := func() {
		for _, seat := range seats.load[:s.armfulsOf(p, len(seats.load))] {
			s.put(s.loadOf(p), corner.shifted(seat))
		}
	}
	if !seats.fromTheSide {
		s.put(wagon, corner)
	}
	if p.Facing != protocol.North {
		drawLoad()
	}
	if ridden {
		s.drawBody(p, sprites.Pose(&protocol.Person{Facing: p.Facing}, 0), corner.shifted(seats.carter))
	}
	if p.Facing == protocol.North {
		drawLoad()
	}
	if seats.fromTheSide {
		s.put(wagon, corner)
	}
}

// armfulsOf returns how many armfuls show how full a carter's wagon is.
func (s *Scene) armfulsOf(p *protocol.Person, most int) int {
	full := max(int(s.catalog.Kinds[p.Trade].CartLoad), 1)
	return min(max(int(p.Load)*most+full-1, 0)/full, most)
}
