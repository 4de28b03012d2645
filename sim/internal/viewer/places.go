package viewer

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/systems/appeal"
	"hearthgrid/sim/internal/systems/fuel"
	"hearthgrid/sim/internal/systems/sickness"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// fillBuildings lists each building at the first of its tiles in the area. Its
// outline is brought up to date too, so that the two never disagree.
func (v *Viewer) fillBuildings(s *protocol.Snapshot, area protocol.Rect) {
	w := v.w
	s.Buildings, area = s.Buildings[:0], area.Intersect(w.Terrain.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			place := w.Occupant(protocol.Tile{X: x, Y: y})
			if place == 0 {
				continue
			}
			footprint := w.PlanOf(place).Area
			if y == max(footprint.Min.Y, area.Min.Y) {
				s.Buildings = append(s.Buildings, v.building(place))
				v.blocks.updateOutline(ecs.Index(place))
			}
			x = footprint.Max.X - 1
		}
	}
}

func (v *Viewer) building(place world.Place) protocol.Building {
	w := v.w
	b, plan := w.Buildings.Get(place), w.PlanOf(place)
	seen := protocol.Building{
		ID: b.ID, Kind: b.Kind, Area: plan.Area, Door: plan.Door(), Facing: b.Facing,
		Status: b.Status, Held: w.AllHeld(place), Busy: w.Visitors(place) > 0 || b.Powered && (b.Load > 0 || plan.Kind.Pipes > 0),
		Powered: b.Powered, RoadAccess: b.RoadAccess, Load: b.Load,
		Beds: w.BedsAt(place), Workers: int32(len(w.Jobs.At(place))), Jobs: w.JobsAt(place), Jobless: jobless(w, place),
		Smoking: fuel.Smoking(w, place), Flames: b.Flames, Ruined: b.Ruined, Sick: sickness.At(w, place),
	}
	if lot := w.Lots.Get(place); lot != nil {
		seen.State, seen.Level = lot.State, lot.Level
	}
	if site := w.Sites.Get(place); site != nil {
		seen.Site, seen.Progress = true, world.Share(site.Labour, plan.Kind.Labour)
		seen.Stage = site.Stage
	}
	if plan.Kind.HasAppeal() {
		seen.Appeal = appeal.Of(w, place)
	}
	for _, worker := range w.Jobs.At(place) {
		effort := w.Labours.Get(worker).Effort
		if task := w.Tasks.Get(worker); task.Purpose == world.Work && task.Arrived && task.Venue == place {
			effort += task.Effort(w.Tick)
		}
		seen.Progress = max(seen.Progress, world.Share(effort, plan.Kind.Batch))
	}
	return seen
}

// jobless counts the residents of working age who have no job.
func jobless(w *world.World, home world.Place) (n int32) {
	for _, p := range w.Homes.At(home) {
		if w.Jobs.Of(p) == 0 && w.Identities.Get(p).Stage == protocol.Adult {
			n++
		}
	}
	return n
}

// fillPilesAndStumps lists the piles and stumps in an area.
func (v *Viewer) fillPilesAndStumps(s *protocol.Snapshot, area protocol.Rect) {
	w := v.w
	s.Piles, s.Stumps = s.Piles[:0], s.Stumps[:0]
	for place, pile := range ecs.Query(w.Piles) {
		if area.Contains(pile.At) {
			s.Piles = append(s.Piles, protocol.Pile{At: pile.At, Held: w.AllHeld(place)})
		}
	}
	for _, stump := range w.Stumps {
		if area.Contains(stump.At) && w.Occupant(stump.At) == 0 && w.Terrain.At(stump.At) == protocol.Grass {
			s.Stumps = append(s.Stumps, protocol.Stump{At: stump.At, Growth: world.Share(w.Tick-stump.Felled, w.Rules.Work.Regrow)})
		}
	}
}

func (v *Viewer) fillWires(s *protocol.Snapshot, view *protocol.View) {
	s.Wires = s.Wires[:0]
	if view.Overlay != protocol.PowerOverlay {
		return
	}
	networks := v.town.Networks()
	for t := range view.Area.Intersect(v.w.Terrain.Bounds()).Tiles() {
		if v.w.Conducts(t) {
			s.Wires = append(s.Wires, protocol.Wire{At: t, Supply: networks.At(t).Supply()})
		}
	}
}
