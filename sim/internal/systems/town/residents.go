package town

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/protocol"
)

// Residents evicts the people of a lot in the step in which it is abandoned.
func (t *Systems) Residents() {
	w := t.w
	for place, lot := range ecs.Query(w.Lots) {
		for lot.State != protocol.Developed && len(w.Homes.At(place)) > 0 {
			resident := w.Homes.At(place)[0]
			t.census.At(w.Positions.Get(resident).Tile).Homeless++
			w.Homes.Unlink(resident)
		}
	}
}
