package world

import (
	"errors"
	"fmt"

	"hearthgrid/sim/protocol"
)

// Refusal says why a plan cannot be ordered, or returns nil. The preview and the
// order itself are both judged here.
func (w *World) Refusal(plan Plan) error {
	if err := w.fits(plan); err != nil {
		return err
	}
	switch cut := w.CutOff(plan); {
	case cut.Itself:
		return errors.New("its door would open onto a dead end")
	case cut.Person != 0:
		return fmt.Errorf("would seal in %v", w.Identities.Get(cut.Person).Name)
	case w.Piles.Get(cut.Place) != nil:
		return fmt.Errorf("would cut off the goods at %v", w.Centre(cut.Place))
	case cut.Place != 0:
		return fmt.Errorf("would cut off %v", w.PlanOf(cut.Place))
	case cut.Water:
		return errors.New("would cut off the last water")
	}
	return nil
}

func (w *World) fits(plan Plan) error {
	if !w.OnMap(plan.Area.Min) || !w.OnMap(plan.Area.Max.Add(protocol.Tile{X: -1, Y: -1})) {
		return fmt.Errorf("does not fit on the map, which is %d×%d", w.Terrain.Width, w.Terrain.Height)
	}
	for t := range plan.Area.Tiles() {
		if other := w.Occupant(t); other != 0 {
			return fmt.Errorf("overlaps %v", w.PlanOf(other))
		}
	}
	for t := range plan.Area.Tiles() {
		if err := suits(plan, w.Terrain.At(t), t); err != nil {
			return err
		}
	}
	return w.doorsStayClear(plan)
}

func suits(plan Plan, ground protocol.Ground, t protocol.Tile) error {
	isTile := plan.Kind.Shape == protocol.ShapeTile
	switch {
	case isTile && ground == plan.Kind.Ground:
		return fmt.Errorf("there is already a %s at %v", protocol.GroundNames()[ground], t)
	case ground == protocol.Grass, ground == protocol.Floor, ground == protocol.Tree && plan.Fells:
		return nil
	case plan.Kind.Ground == protocol.Door && ground == protocol.Wall, plan.Kind.Ground == protocol.Road && ground == protocol.PowerLine:
		return nil
	default:
		return fmt.Errorf("blocked by the %s at %v", protocol.GroundNames()[ground], t)
	}
}

// doorsStayClear counts sites as finished, since each will be.
func (w *World) doorsStayClear(plan Plan) error {
	if plan.IsRoom() {
		step := plan.Doorstep()
		switch other := w.Occupant(step); {
		case !w.OnMap(step):
			return errors.New("its door would open off the map")
		case other != 0 && w.PlanOf(other).Blocks(step):
			return fmt.Errorf("its door would be blocked by %v", w.PlanOf(other))
		case !w.Grid.Open(step):
			return fmt.Errorf("its door would be blocked by the %s at %v", protocol.GroundNames()[w.Terrain.At(step)], step)
		}
	}
	for t := range Ring(plan.Area) {
		if other := w.Occupant(t); other != 0 {
			if room := w.PlanOf(other); room.IsRoom() && plan.Blocks(room.Doorstep()) {
				return fmt.Errorf("would block the door of %v", room)
			}
		}
	}
	return nil
}
