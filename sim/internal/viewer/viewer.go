// Package viewer answers a View with a Snapshot. It never changes the game. It
// imports world, orders and town.
package viewer

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/orders"
	"hearthgrid/sim/internal/town"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// summaryStep is how often, in ticks, the figures that take a pass over
// everyone are worked out afresh.
const summaryStep = 10

// Viewer fills snapshots from one world.
type Viewer struct {
	w    *world.World
	town *town.Town

	moment  moment // when the answers below were worked out
	summary summary
	preview protocol.Preview
}

type moment struct {
	valid    bool
	step     protocol.Tick
	commands int
	over     bool
}

// New returns a viewer of w.
func New(w *world.World, t *town.Town) *Viewer { return &Viewer{w: w, town: t} }

// Fill rewrites s, reusing its memory. commands counts those given so far.
func (v *Viewer) Fill(s *protocol.Snapshot, view *protocol.View, commands int) {
	w := v.w
	now := moment{true, w.Tick / summaryStep, commands, w.Lost()}
	if now != v.moment {
		v.summary.compute(w)
		v.summary.stats.Power = v.town.Networks().Total()
	}
	if now != v.moment || view.Order != v.preview.Order {
		v.preview = orders.Preview(w, view.Order)
	}
	v.moment = now

	s.Tick, s.Stats, s.Notices = w.Tick, v.summary.stats, w.Notices
	s.Alerts = v.summary.appendAlerts(s.Alerts[:0])
	s.Chronicle = append(s.Chronicle[:0], w.Chronicle...)
	if n := len(s.Chronicle); w.Lost() && n > 0 && s.Chronicle[n-1].People > 0 { // the clock stopped before the next sample
		s.Chronicle = append(s.Chronicle, protocol.Sample{Tick: w.Tick, Food: s.Chronicle[n-1].Food})
	}
	s.Preview = v.preview // its pieces are shared between snapshots, and never written again
	copyTerrain(&s.Terrain, &w.Terrain)
	v.fillPeople(s, view)
	v.fillPlaces(s, view)
	v.fillWires(s, view)
}

func (v *Viewer) fillWires(s *protocol.Snapshot, view *protocol.View) {
	s.Wires = s.Wires[:0]
	if view.Overlay != protocol.PowerOverlay {
		return
	}
	networks := v.town.Networks()
	for t := range view.Area.Intersect(v.w.Terrain.Bounds()).Tiles() {
		if v.w.Conducts(t) {
			s.Wires = append(s.Wires, protocol.Wire{At: t, Network: networks.At(t)})
		}
	}
}

// copyTerrain copies the chunks that have changed since to was last filled.
func copyTerrain(to, from *protocol.Terrain) {
	if to.Ground == nil {
		*to = protocol.Terrain{
			Width: from.Width, Height: from.Height,
			Ground: make([]protocol.Ground, len(from.Ground)), Revisions: make([]uint32, len(from.Revisions)),
		}
	}
	for i, revision := range from.Revisions {
		if to.Revisions[i] == revision {
			continue
		}
		to.Revisions[i] = revision
		chunk := from.Chunk(i)
		for y := chunk.Min.Y; y < chunk.Max.Y; y++ {
			row := y * from.Width
			copy(to.Ground[row+chunk.Min.X:row+chunk.Max.X], from.Ground[row+chunk.Min.X:])
		}
	}
}

func (v *Viewer) fillPeople(s *protocol.Snapshot, view *protocol.View) {
	w := v.w
	s.People, s.Person = s.People[:0], protocol.PersonDetail{Route: s.Person.Route[:0]}
	for p, row := range ecs.Query2(w.Identities, w.Positions) {
		if view.Area.Contains(row.B.Tile) {
			s.People = append(s.People, v.person(p))
		}
		if row.A.ID == view.Person {
			v.describePerson(&s.Person, p)
		}
	}
}

func (v *Viewer) person(p world.Person) protocol.Person {
	w := v.w
	who, position, load := w.Identities.Get(p), w.Positions.Get(p), w.Loads.Get(p)
	task := w.Tasks.Get(p)
	return protocol.Person{
		ID: who.ID, Stage: who.Stage, Previous: position.Point(w.Tick - 1), Position: position.Point(w.Tick),
		Facing: position.Heading.Facing(), Walking: position.Stride > 0, Activity: w.Activity(task),
		Indoors: (task.Purpose == world.Sleep || task.Purpose == world.Attend) && task.Arrived && w.Lots.Get(task.Venue) != nil,
		Hungry:  w.Hungry(w.Needs.Get(p)), Good: load.Good, Load: load.Amount,
	}
}

func (v *Viewer) fillPlaces(s *protocol.Snapshot, view *protocol.View) {
	w := v.w
	s.Buildings, s.Piles, s.Stumps = s.Buildings[:0], s.Piles[:0], s.Stumps[:0]
	s.Building = protocol.BuildingDetail{People: s.Building.People[:0]}
	for place, b := range ecs.Query(w.Buildings) {
		if !w.Plan(b.Kind, b.At, b.Facing).Area.Intersect(view.Area).Empty() {
			s.Buildings = append(s.Buildings, v.building(place))
		}
		if b.ID == view.Building {
			v.describeBuilding(&s.Building, place)
		}
	}
	for place, pile := range ecs.Query(w.Piles) {
		if view.Area.Contains(pile.At) {
			s.Piles = append(s.Piles, protocol.Pile{At: pile.At, Stock: *w.Held(place)})
		}
	}
	for _, stump := range w.Stumps {
		if view.Area.Contains(stump.At) && w.Occupant(stump.At) == 0 && w.Terrain.At(stump.At) == protocol.Grass {
			s.Stumps = append(s.Stumps, protocol.Stump{At: stump.At, Growth: share(w.Tick-stump.Felled, w.Rules.Work.Regrow)})
		}
	}
}

func (v *Viewer) building(place world.Place) protocol.Building {
	w := v.w
	b, plan := w.Buildings.Get(place), w.PlanOf(place)
	seen := protocol.Building{
		ID: b.ID, Kind: b.Kind, Area: plan.Area, Door: plan.Door(), Facing: b.Facing,
		Status: b.Status, Stock: *w.Held(place), Busy: w.Visitors(place) > 0 || b.Powered && (b.Load > 0 || plan.Kind.Pipes > 0),
		Powered: b.Powered, RoadAccess: b.RoadAccess, Load: b.Load,
		Beds: w.BedsAt(place), Workers: int32(len(w.Jobs.At(place))), Jobs: w.JobsAt(place),
	}
	if lot := w.Lots.Get(place); lot != nil {
		seen.State, seen.Level = lot.State, lot.Level
	}
	for _, p := range w.Homes.At(place) {
		if w.Jobs.Of(p) == 0 && w.Identities.Get(p).Stage == protocol.Adult {
			seen.Jobless++
		}
	}
	if site := w.Sites.Get(place); site != nil {
		seen.Site, seen.Progress = true, share(site.Labour, plan.Kind.Labour)
	}
	for _, worker := range w.Jobs.At(place) {
		effort := w.Labours.Get(worker).Effort
		if task := w.Tasks.Get(worker); task.Purpose == world.Work && task.Arrived && task.Venue == place {
			effort += task.Effort(w.Tick)
		}
		seen.Progress = max(seen.Progress, share(effort, plan.Kind.Batch))
	}
	return seen
}

func share(part, whole protocol.Tick) protocol.Permille {
	return protocol.Permille(min(part, whole) * protocol.Tick(protocol.Full) / max(whole, 1))
}
