package viewer

import (
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/systems/freight"
	"hearthgrid/sim/internal/systems/sickness"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// pick lists the people in an area whose stride is at least leastStride, by scanning everyone. The
// test on rows is a branch, because it rules out nearly all or nearly none. The rest of the test is
// arithmetic, because a branch there would often be mispredicted.
func (v *Viewer) pick(area protocol.Rect, leastStride int32) []world.Person {
	area = area.Intersect(v.w.Terrain.Bounds())
	if area.Empty() {
		return nil
	}
	v.picked = slices.Grow(v.picked[:0], v.w.Positions.Len()+1)
	picked, n := v.picked[:cap(v.picked)], 0
	left, right, top, rows := area.Min.X, area.Max.X-1, area.Min.Y, uint32(area.Max.Y-area.Min.Y)
	for p, position := range ecs.Query(v.w.Positions) {
		if uint32(position.Tile.Y-top) >= rows {
			continue
		}
		outside := (position.Tile.X - left) | (right - position.Tile.X) | (int32(position.Stride) - leastStride) // negative if any term is negative
		picked[n] = p
		n += int(uint32(^outside) >> 31)
	}
	return picked[:n]
}

func (v *Viewer) fillPeople(s *protocol.Snapshot, people []world.Person) {
	s.People = s.People[:0]
	for _, p := range people {
		s.People = append(s.People, v.person(p))
	}
}

func (v *Viewer) fillCrowd(s *protocol.Snapshot, view *protocol.View) {
	w, crowd := v.w, s.Crowd[:0]
	switch view.Crowd {
	case protocol.Walkers:
		for _, p := range v.pick(view.Wide, 1) {
			crowd = append(crowd, figure(w.Positions.Get(p), w.Tick))
		}
	case protocol.Outdoors:
		for _, p := range v.pick(view.Wide, 0) {
			if position := w.Positions.Get(p); v.outdoors(p, position) {
				seen, who := figure(position, w.Tick), w.Identities.Get(p)
				seen.Look, seen.Stage = uint8(who.ID), who.Stage
				crowd = append(crowd, seen)
			}
		}
	default:
	}
	s.Crowd = crowd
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

// inLot reports whether someone is out of sight in a lot, or in a solid building that they have come to for its care or its amenity.
func (v *Viewer) inLot(task *world.Task) bool {
	if (task.Purpose == world.Recover || task.Purpose == world.Visit) && task.Arrived && task.Venue != 0 {
		return v.w.KindOf(task.Venue).Shape == protocol.ShapeSolid
	}
	return (task.Purpose == world.Sleep || task.Purpose == world.Attend) && task.Arrived && v.w.Lots.Get(task.Venue) != nil
}

func (v *Viewer) person(p world.Person) protocol.Person {
	w := v.w
	who, position, load := w.Identities.Get(p), w.Positions.Get(p), w.Loads.Get(p)
	task := w.Tasks.Get(p)
	seen := protocol.Person{
		ID: who.ID, Stage: who.Stage, Previous: position.Point(w.Tick - 1), Position: position.Point(w.Tick),
		Facing: position.Heading.Facing(), Walking: position.Stride > 0, Activity: w.Activity(task), Cart: freight.HasCart(w, p),
		Indoors: v.inLot(task), Hungry: w.Hungry(p), Good: load.Good, Load: load.Amount,
		Cold: w.Chilled(p), Sick: sickness.Has(w, p),
	}
	if job := w.Jobs.Of(p); job != 0 {
		seen.Employed, seen.Trade = true, w.Buildings.Get(job).Kind
	}
	return seen
}
