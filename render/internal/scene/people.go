package scene

import (
	"cmp"
	"math"
	"slices"
	"time"

	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// spritePosition returns the top-left corner of someone's sprite. Each person keeps a
// little to one side, so that two on a tile can both be seen.
func (s *Scene) spritePosition(p *protocol.Person) Position {
	at := s.between(p.Previous, p.Position)
	if sprites.LiesDown(p) {
		return at
	}
	return at.plus(float64(int(p.ID*2%5)-2)*pixel, -float64(p.ID%3)*pixel)
}

// between returns where a walker is in this frame, from where they were a tick ago and are now.
func (s *Scene) between(previous, now protocol.Point) Position {
	return Position{
		(float64(previous.X) + float64(now.X-previous.X)*s.blend) / protocol.PointsPerTile,
		(float64(previous.Y) + float64(now.Y-previous.Y)*s.blend) / protocol.PointsPerTile,
	}
}

// Follow puts someone in the middle of the screen.
func (s *Scene) Follow(snapshot *protocol.Snapshot, p *protocol.Person) {
	s.blend = snapshot.Pace.Blend(time.Now())
	s.Camera.centre = s.spritePosition(p).plus(0.5, 0.5)
	s.Camera.Pan(0, 0)
}

func (s *Scene) drawPeople() {
	near := s.Camera.Visible().Grow(2) // a cart reaches into the next tile
	s.people = slices.DeleteFunc(append(s.people[:0], s.snapshot.People...), func(p protocol.Person) bool {
		return p.Indoors || !near.Contains(protocol.Tile{X: p.Position.X / protocol.PointsPerTile, Y: p.Position.Y / protocol.PointsPerTile})
	})
	slices.SortFunc(s.people, func(a, b protocol.Person) int {
		return cmp.Or(cmp.Compare(a.Position.Y, b.Position.Y), cmp.Compare(a.ID, b.ID))
	})
	for i := range s.people {
		p := &s.people[i]
		at := s.spritePosition(p)
		if p.Cart && s.hasRoomForWagon(p, at) {
			s.drawCarter(p, at)
			continue
		}
		body := func() { s.put(s.art.Person(p.ID, p.Stage).Frame(sprites.Pose(p, s.snapshot.Tick)), at) }
		if hasBucket(p) {
			s.drawFirefighter(p, at, body)
			continue
		}
		if p.Load > 0 {
			s.drawCarrier(p, at, body)
			continue
		}
		body()
		if p.Activity == protocol.Eating {
			s.put(s.art.Icon("carried_food"), at.plus(0, float64(2+s.snapshot.Tick/sprites.WorkFrame%2)*pixel))
		}
	}
}

// drawCarrier draws someone with a load: in their arms, or on a road in a cart.
func (s *Scene) drawCarrier(p *protocol.Person, at Position, body func()) {
	load := s.art.Icon("carried_" + s.catalog.Goods[p.Good].Name)
	ahead := headings[p.Facing]
	if tile := at.plus(0.5, 0.5).Tile(); !s.snapshot.Terrain.Bounds().Contains(tile) || !s.snapshot.Terrain.At(tile).IsRoad() {
		if p.Facing == protocol.North { // held high, to show over their head
			s.put(load, at.plus(0, -7*pixel))
			body()
			return
		}
		body()
		s.put(load, at.plus(ahead.X*4*pixel, 3*pixel))
		return
	}
	cart := at.plus(ahead.X*11*pixel, ahead.Y*8*pixel+2*pixel)
	if p.Facing != protocol.North {
		body()
	}
	s.put(s.art.Named("cart").Frame(int(p.Facing)), cart)
	s.put(load, cart.plus(ahead.X*2*pixel, -2*pixel))
	if p.Facing == protocol.North {
		body()
	}
}

var headings = [...]Position{protocol.South: {0, 1}, protocol.West: {-1, 0}, protocol.North: {0, -1}, protocol.East: {1, 0}}

func (s *Scene) markPerson(p *protocol.Person) {
	above := s.spritePosition(p).plus(0, -11*pixel)
	if p.Activity == protocol.Sleeping {
		s.put(s.art.Named("mark_sleep").Frame(int(s.snapshot.Tick/20)), above.plus(5*pixel, 0))
	}
	if hasBucket(p) {
		above.Y -= 2 * pixel
		s.markFirefighter(above)
		above.Y -= 10 * pixel
	}
	// Several marks stand one above another.
	mark := func(shown bool, name string) {
		if shown {
			s.put(s.art.Scenery(name).Frame(0), above)
			above.Y -= 8 * pixel
		}
	}
	mark(p.Hungry, "mark_hungry")
	mark(p.Cold, "mark_cold")
	mark(p.Sick, "mark_sick")
}

// PersonAt returns who is drawn nearest to a position, if anyone is close to it.
func (s *Scene) PersonAt(snapshot *protocol.Snapshot, at Position) (nearest *protocol.Person) {
	reach := 0.65
	if s.Camera.distant() && BuildingAt(snapshot, at.Tile()) == nil { // a wider reach over a building would make the building impossible to click
		reach = min(8/zooms[s.Camera.zoom], cursorReach)
	}
	for i := range snapshot.People {
		middle := s.spritePosition(&snapshot.People[i]).plus(0.5, 0.5)
		if d := math.Hypot(middle.X-at.X, middle.Y-at.Y); d < reach && !snapshot.People[i].Indoors {
			nearest, reach = &snapshot.People[i], d
		}
	}
	return nearest
}
