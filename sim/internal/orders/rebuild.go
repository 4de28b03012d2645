package orders

import (
	"fmt"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/journal"
	"hearthgrid/sim/internal/systems/fire"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func init() { register(protocol.Rebuild, handler{apply: rebuild, note: noteRebuild}) }

// rebuild orders every ruin that touches an area rebuilt.
func rebuild(w *world.World, c protocol.Command) error {
	ruins, err := findRuins(w, c)
	for _, ruin := range ruins {
		fire.Rebuild(w, ruin)
	}
	return err
}

func noteRebuild(w *world.World, c protocol.Command) journal.Note {
	ruins, _ := findRuins(w, c) // The order itself reports the error.
	return journal.NoteRebuilding(w, ruins)
}

func findRuins(w *world.World, c protocol.Command) (ruins []world.Place, err error) {
	area, err := span(c.At, c.End())
	if err != nil {
		return nil, err
	}
	for place, b := range ecs.Query(w.Buildings) {
		if b.Ruined && !w.PlanOf(place).Area.Intersect(area).Empty() {
			ruins = append(ruins, place)
		}
	}
	if len(ruins) == 0 {
		return nil, fmt.Errorf("nothing has burnt down at %v", area.Min)
	}
	return ruins, nil
}
