package society

import (
	"hearthgrid/sim/internal/systems/sickness"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// epidemic says whether so many were sick at the last town step that newcomers stay away. It is stored because
// every empty bed asks, and counting the sick goes over all who have been.
type epidemic struct{ Raging bool }

var epidemics = world.DeclareRecord(world.Record[epidemic]{Name: "epidemic"})

func noteEpidemic(w *world.World) {
	most := int64(w.Rules.Migration.SickPercent)
	epidemics.In(w).Raging = most > 0 && 100*int64(sickness.Count(w)) > most*int64(w.Identities.Len())
}

func inEpidemic(w *world.World) bool {
	return epidemics.In(w).Raging && w.Rules.Happiness.InUse() && w.Settings.Newcomers
}

// WhyNobodyComes returns the status of a free bed for which no newcomer is Awaited.
func WhyNobodyComes(w *world.World) protocol.Reason {
	if inEpidemic(w) {
		return protocol.Epidemic
	}
	return protocol.NobodyComing
}
