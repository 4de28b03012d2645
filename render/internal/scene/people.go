package scene

import (
	"cmp"
	"math"
	"slices"

	"hearthgrid/sim/protocol"
)

// A person's frames: these for each facing, and then one asleep.
const (
	standing = iota
	walking  // and the next
	_
	working // and the next
	_
	framesPerFacing
	asleep = 4 * framesPerFacing
)

const strideFrame = 5 // ticks that a frame of walking lasts

// where returns the top-left corner of someone's sprite. Each person keeps a
// little to one side, so that two on a tile can both be seen.
func (s *Scene) where(p *protocol.Person) Position {
	at := Position{
		(float64(p.Previous.X) + float64(p.Position.X-p.Previous.X)*s.blend) / protocol.PointsPerTile,
		(float64(p.Previous.Y) + float64(p.Position.Y-p.Previous.Y)*s.blend) / protocol.PointsPerTile,
	}
	if p.Activity == protocol.Sleeping {
		return at
	}
	return at.plus(float64(int(p.ID*2%5)-2)*pixel, -float64(p.ID%3)*pixel)
}

func (s *Scene) drawPeople() {
	s.people = slices.DeleteFunc(append(s.people[:0], s.snapshot.People...), func(p protocol.Person) bool { return p.Indoors })
	slices.SortFunc(s.people, func(a, b protocol.Person) int {
		return cmp.Or(cmp.Compare(a.Position.Y, b.Position.Y), cmp.Compare(a.ID, b.ID))
	})
	for i := range s.people {
		p := &s.people[i]
		at := s.where(p)
		body := func() { s.put(s.art.Person(p.ID, p.Stage).Frame(pose(p, s.snapshot.Tick)), at) }
		if p.Load > 0 {
			s.drawCarrier(p, at, body)
			continue
		}
		body()
		if p.Activity == protocol.Eating {
			s.put(s.art.Icon("carried_food"), at.plus(0, float64(2+s.snapshot.Tick/workFrame%2)*pixel))
		}
	}
}

func pose(p *protocol.Person, tick protocol.Tick) int {
	first, phase := int(p.Facing)*framesPerFacing, int(tick%protocol.TicksPerDay)+int(p.ID%64)*3
	switch {
	case p.Walking:
		return first + walking + phase/strideFrame%2
	case p.Activity == protocol.Sleeping:
		return asleep
	case p.Activity == protocol.Working || p.Activity == protocol.Constructing:
		return first + working + phase/workFrame%2
	default:
		return first + standing
	}
}

func (s *Scene) markPerson(p *protocol.Person) {
	above := s.where(p).plus(0, -11*pixel)
	if p.Activity == protocol.Sleeping {
		s.put(s.art.Named("mark_sleep").Frame(int(s.snapshot.Tick/20)), above.plus(5*pixel, 0))
	}
	if p.Hungry {
		s.put(s.art.Icon("mark_hungry"), above)
	}
}

// PersonAt returns who is drawn nearest to a position, if anyone is close to it.
func (s *Scene) PersonAt(snapshot *protocol.Snapshot, at Position) (nearest *protocol.Person) {
	reach := max(0.65, 8*float64(s.Camera.scale)/s.Camera.tile())
	for i := range snapshot.People {
		middle := s.where(&snapshot.People[i]).plus(0.5, 0.5)
		if d := math.Hypot(middle.X-at.X, middle.Y-at.Y); d < reach && !snapshot.People[i].Indoors {
			nearest, reach = &snapshot.People[i], d
		}
	}
	return nearest
}
