package orders

import (
	"fmt"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/placement"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func init() { register(protocol.Rebuild, handler{apply: rebuild}) }

// rebuild orders every ruin that touches an area rebuilt.
func rebuild(w *world.World, c protocol.Command) error {
	area, err := span(c.At, c.End())
	if err != nil {
		return err
	}
	var ruins []world.Place
	for place, b := range ecs.Query(w.Buildings) {
		if b.Ruined && !w.PlanOf(place).Area.Intersect(area).Empty() {
			ruins = append(ruins, place)
		}
	}
	if len(ruins) == 0 {
		return fmt.Errorf("nothing has burnt down at %v", area.Min)
	}
	for _, ruin := range ruins {
		rebuildOne(w, ruin)
	}
	return nil
}

// rebuildOne makes a ruin an ordinary site or lot. In a sandbox a site is finished at once, unless that would trap someone.
func rebuildOne(w *world.World, ruin world.Place) {
	w.SetPaused(ruin, false)
	if w.Settings.Sandbox && !w.Finished(ruin) && placement.CutOff(w, w.PlanOf(ruin)) == (placement.Cut{}) {
		w.Finish(ruin)
	}
}
