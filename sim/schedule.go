package sim

import (
	"hearthgrid/sim/internal/colony"
	"hearthgrid/sim/protocol"
)

// schedule is one tick of the game, in order.
var schedule = [...]struct {
	every protocol.Tick
	run   func(*colony.Colony)
}{
	// The map changes, and whatever that spoils is repaired.
	{colony.TownStep, (*colony.Colony).Construction},
	{colony.TownStep, (*colony.Colony).Regrowth},
	{1, (*colony.Colony).Reconcile},

	// The colony as a whole. Those after Census rely on its counts.
	{colony.TownStep, (*colony.Colony).Ageing},
	{colony.TownStep, (*colony.Colony).Census},
	{colony.TownStep, (*colony.Colony).Housing},
	{colony.TownStep, (*colony.Colony).Arrivals},
	{colony.TownStep, (*colony.Colony).Births},
	{colony.TownStep, (*colony.Colony).Workplaces},
	{colony.TownStep, (*colony.Colony).Supply},
	{colony.TownStep, (*colony.Colony).Hiring},

	// Each person.
	{1, (*colony.Colony).Needs},
	{1, (*colony.Colony).Tasks},
	{1, (*colony.Colony).Choice},
	{1, (*colony.Colony).Routing},
	{1, (*colony.Colony).Walking},

	{colony.SampleStep, (*colony.Colony).Chronicle},
}
