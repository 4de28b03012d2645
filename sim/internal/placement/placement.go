// Package placement judges whether something may stand in a spot, and whether it would
// trap anyone there. It leaves the world as it found it. It imports world and what world imports.
package placement

import (
	"cmp"
	"errors"
	"fmt"

	"hearthgrid/sim/internal/footprint"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Refusal says why a plan cannot be ordered, or returns nil. The preview and the
// order itself are both judged here.
func Refusal(w *world.World, plan footprint.Plan) error {
	if err := Fits(w, plan); err != nil {
		return err
	}
	switch cut := CutOff(w, plan); {
	case cut.Itself:
		return errors.New("its door would open onto a dead end")
	case cut.Person != 0:
		return fmt.Errorf("would seal in %v", w.NameOf(cut.Person))
	case w.Piles.Get(cut.Place) != nil:
		return fmt.Errorf("would cut off the goods at %v", w.Centre(cut.Place))
	case cut.Place != 0:
		return fmt.Errorf("would cut off %v", w.PlanOf(cut.Place))
	case cut.Water:
		return errors.New("would cut off the last water")
	}
	return nil
}

// Fits says why a plan has no room where it is, or returns nil. It does not ask what the plan would cut off.
func Fits(w *world.World, plan footprint.Plan) error {
	if !w.OnMap(plan.Area.Min) || !w.OnMap(plan.Area.Max.Add(protocol.Tile{X: -1, Y: -1})) {
		return fmt.Errorf("does not fit on the map, which is %d×%d", w.Terrain.Width, w.Terrain.Height)
	}
	for t := range plan.Area.Tiles() {
		if other := w.Occupant(t); other != 0 {
			return fmt.Errorf("overlaps %v", w.PlanOf(other))
		}
	}
	for t := range plan.Area.Tiles() {
		if err := cmp.Or(plan.Suits(w.Terrain.At(t), t), suitsAddedGround(w, plan, t)); err != nil {
			return err
		}
	}
	if !hasItsSite(w, plan) {
		return fmt.Errorf("has to stand %s", plan.Kind.SiteText())
	}
	return doorsStayClear(w, plan)
}

// suitsAddedGround says why one of a plan's tiles cannot be built on a ground that the rules add, or returns nil.
func suitsAddedGround(w *world.World, plan footprint.Plan, t protocol.Tile) error {
	switch added := w.AddedGroundAt(t); {
	case added == nil || added.Takes(plan.Kind.Shape) || plan.Kind.AsksFor(added):
		return nil
	case added.Blocks:
		return fmt.Errorf("blocked by the %s at %v", added.Noun(), t)
	default:
		return fmt.Errorf("cannot be built on the %s at %v", added.Noun(), t)
	}
}

// doorsStayClear returns an error if the plan's door would be blocked, or if the plan would block
// another's. It treats sites as finished buildings.
func doorsStayClear(w *world.World, plan footprint.Plan) error {
	if plan.IsRoom() {
		step := plan.Doorstep()
		switch other := w.Occupant(step); {
		case !w.OnMap(step):
			return errors.New("its door would open off the map")
		case other != 0 && w.PlanOf(other).Blocks(step):
			return fmt.Errorf("its door would be blocked by %v", w.PlanOf(other))
		case !w.Grid.Open(step) && (w.Terrain.At(step) != protocol.Tree || !plan.Fells):
			return fmt.Errorf("its door would be blocked by the %s at %v", w.GroundNoun(step), step)
		}
	}
	for t := range spatial.Ring(plan.Area) {
		if other := w.Occupant(t); other != 0 {
			if room := w.PlanOf(other); room.IsRoom() && plan.Blocks(room.Doorstep()) {
				return fmt.Errorf("would block the door of %v", room)
			}
		}
	}
	return nil
}
