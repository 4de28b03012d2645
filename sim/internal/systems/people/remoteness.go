package people

import (
	"hearthgrid/sim/internal/ranges"
	"hearthgrid/sim/internal/world"
)

// remotenessSteps is how many town steps it takes to look at every building once.
const remotenessSteps = 32

// Remoteness keeps track of which buildings and sites are too far on foot from every home. Nobody
// builds or works with such a place, and its goods count for nothing until someone lives nearer.
func (c *Systems) Remoteness() {
	w, reach := c.w, ranges.Of(c.w)
	for slot := int(w.Tick / world.TownStep % remotenessSteps); slot < w.Places.Slots(); slot += remotenessSteps {
		if place := w.Places.At(slot); w.Buildings.Get(place) != nil {
			reach.JudgeRemoteness(w, place)
		}
	}
}
