package sim

import (
	"hearthgrid/sim/internal/colony"
	"hearthgrid/sim/protocol"
)

// system is one part of a tick, and how often it runs.
type system struct {
	every protocol.Tick
	run   func()
}

// systems is one tick of the game, in order.
func (g *Game) systems() []system {
	const step = colony.TownStep
	c, t := g.colony, g.town
	return []system{
		// The map changes, and whatever that spoils is repaired.
		{step, c.Construction},
		{step, c.Regrowth},
		{step, c.Reconcile},

		// The economy. Every system of the town step after the census relies on its counts.
		{step, c.Ageing},
		{step, g.census.Take},
		{step, c.Workplaces},
		{step, c.Supply},
		{step, t.Demand},

		// The town.
		{step, t.Power},
		{step, t.RoadAccess},
		{step, t.Development},
		{step, t.Jobs},
		{step, t.Residents},
		{step, t.Commerce},
		{step, t.Vacancy},
		{step, t.Status},

		// Beds and jobs, in homes and lots alike.
		{step, c.Homelessness},
		{step, c.Arrivals},
		{step, c.Births},
		{step, c.Employment},
		{step, c.Reconcile},

		// Each person.
		{1, c.Needs},
		{1, c.Tasks},
		{1, c.Choice},
		{1, c.Routing},
		{1, c.Walking},

		{colony.SampleStep, c.Chronicle},
	}
}

// survey repairs what an order has spoilt and rewrites the status of all but
// homes, so that the order shows at once, even in a paused game.
func (g *Game) survey() {
	g.colony.Reconcile()
	g.census.Take()
	g.colony.Workplaces()
	g.colony.Supply()
	g.town.Power()
	g.town.RoadAccess()
	g.town.Commerce()
	g.town.Status()
}
