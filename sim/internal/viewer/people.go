package viewer

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// fence is a rectangle that is tested in two comparisons. A scan of everyone
// spends its time on that test, and on guessing its outcome wrong.
type fence struct {
	corner        protocol.Tile
	width, height uint32
}

func fenceOf(area protocol.Rect) fence {
	if area.Empty() {
		return fence{}
	}
	return fence{area.Min, uint32(area.Max.X - area.Min.X), uint32(area.Max.Y - area.Min.Y)}
}

func (f fence) holds(t protocol.Tile) bool {
	return uint32(t.Y-f.corner.Y) < f.height && uint32(t.X-f.corner.X) < f.width
}

// fillPeople scans the positions, and looks further only at those in view.
func (v *Viewer) fillPeople(s *protocol.Snapshot, view *protocol.View) {
	w, near, wide := v.w, fenceOf(view.Area), fenceOf(view.Wide)
	if view.Crowd == protocol.NoCrowd {
		wide = fence{}
	}
	people, crowd, walkers := s.People[:0], s.Crowd[:0], view.Crowd == protocol.Walkers
	for p, position := range ecs.Query(w.Positions) {
		if near.holds(position.Tile) {
			people = append(people, v.person(p))
		}
		switch {
		case !wide.holds(position.Tile):
		case walkers:
			if position.Stride > 0 {
				crowd = append(crowd, figure(position, w.Tick))
			}
		case v.outdoors(p, position):
			seen, who := figure(position, w.Tick), w.Identities.Get(p)
			seen.Look, seen.Stage = uint8(who.ID), who.Stage
			crowd = append(crowd, seen)
		}
	}
	s.People, s.Crowd = people, crowd
}

func figure(position *world.Position, now protocol.Tick) protocol.Figure {
	const pointsPerStep = protocol.PointsPerTile / protocol.StepsPerTile
	at := position.Point(now)
	return protocol.Figure{
		X: uint16(at.X / pointsPerStep), Y: uint16(at.Y / pointsPerStep),
		Facing: position.Heading.Facing(), Walking: position.Stride > 0,
	}
}

func (v *Viewer) outdoors(p world.Person, position *world.Position) bool {
	w := v.w
	if w.Terrain.At(position.Tile) == protocol.Floor && w.Occupant(position.Tile) != 0 {
		return false
	}
	return position.Stride > 0 || !v.inLot(w.Tasks.Get(p))
}

func (v *Viewer) inLot(task *world.Task) bool {
	return (task.Purpose == world.Sleep || task.Purpose == world.Attend) && task.Arrived && v.w.Lots.Get(task.Venue) != nil
}

func (v *Viewer) person(p world.Person) protocol.Person {
	w := v.w
	who, position, load := w.Identities.Get(p), w.Positions.Get(p), w.Loads.Get(p)
	task := w.Tasks.Get(p)
	return protocol.Person{
		ID: who.ID, Stage: who.Stage, Previous: position.Point(w.Tick - 1), Position: position.Point(w.Tick),
		Facing: position.Heading.Facing(), Walking: position.Stride > 0, Activity: w.Activity(task),
		Indoors: v.inLot(task), Hungry: w.Hungry(w.Needs.Get(p)), Good: load.Good, Load: load.Amount,
	}
}
