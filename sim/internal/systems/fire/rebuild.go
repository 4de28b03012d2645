package fire

import (
	"hearthgrid/sim/internal/placement"
	"hearthgrid/sim/internal/world"
)

// Rebuild makes a ruin an ordinary site or lot. In a sandbox a site is finished at once, unless that would trap someone.
func Rebuild(w *world.World, ruin world.Place) {
	w.SetPaused(ruin, false)
	if w.Settings.Sandbox && !w.Finished(ruin) && placement.CutOff(w, w.PlanOf(ruin)) == (placement.Cut{}) {
		w.Finish(ruin)
	}
}
