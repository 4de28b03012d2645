package town

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/protocol"
)

// Jobs lays off the workers of a lot in the step in which it is abandoned.
func (t *Systems) Jobs() {
	w := t.w
	for place, lot := range ecs.Query(w.Lots) {
		for lot.State != protocol.Developed && len(w.Jobs.At(place)) > 0 {
			worker := w.Jobs.At(place)[0]
			t.census.At(w.Positions.Get(worker).Tile).Employed--
			w.LayOff(worker, protocol.NoVacancy)
		}
	}
}
