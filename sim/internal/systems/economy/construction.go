package economy

import (
	"fmt"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/placement"
	"hearthgrid/sim/protocol"
)

// Construction finishes the sites whose labour is done. A site that would trap a person or cut off a
// place waits, and its status says why.
func (e *Systems) Construction() {
	w := e.w
	e.due = e.due[:0]
	for place, row := range ecs.Query2(w.Sites, w.Buildings) {
		if row.A.Labour == e.r.Kinds[row.B.Kind].Labour && !row.B.Paused {
			e.due = append(e.due, place)
		}
	}
	for _, site := range e.due {
		b, plan := w.Buildings.Get(site), w.PlanOf(site)
		switch cut := placement.CutOff(w, plan); {
		case cut.Person != 0:
			b.Status = protocol.Status{Reason: protocol.WouldTrap}
		case cut != placement.Cut{}:
			b.Status = protocol.Status{Reason: protocol.WouldCutOff}
		default:
			if plan.Kind.Shape != protocol.ShapeTile {
				w.Announce(fmt.Sprintf("%s finished", plan.Kind.Title), protocol.Spot{At: plan.Area.Centre(), Building: b.ID}, false)
			}
			w.Finish(site)
		}
	}
}
