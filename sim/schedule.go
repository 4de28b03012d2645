package sim

import (
	"hearthgrid/sim/internal/colony"
	"hearthgrid/sim/protocol"
)

// system is one part of a tick, and how often it runs.
type system struct {
	name  string
	every protocol.Tick
	run   func()
}

// systems is one tick of the game, in order.
func (g *Game) systems() []system {
	const step = colony.TownStep
	c, t := g.colony, g.town
	return []system{
		// The map changes, and whatever that spoils is repaired.
		{"construction", step, c.Construction},
		{"regrowth", step, c.Regrowth},
		{"reconcile", step, c.Reconcile},

		// The economy. Every system of the town step after the census relies on its counts.
		{"ageing", step, c.Ageing},
		{"census", step, g.census.Take},
		{"workplaces", step, c.Workplaces},
		{"supply", step, c.Supply},
		{"demand", step, t.Demand},

		// The town.
		{"power", step, t.Power},
		{"road_access", step, t.RoadAccess},
		{"development", step, t.Development},
		{"jobs", step, t.Jobs},
		{"residents", step, t.Residents},
		{"commerce", step, t.Commerce},
		{"vacancy", step, t.Vacancy},
		{"status", step, t.Status},

		// Beds and jobs, in homes and lots alike.
		{"homelessness", step, c.Homelessness},
		{"arrivals", step, c.Arrivals},
		{"births", step, c.Births},
		{"employment", step, c.Employment},
		{"reconcile", step, c.Reconcile},

		// Each person.
		{"needs", 1, c.Needs},
		{"tasks", 1, c.Tasks},
		{"choice", 1, c.Choice},
		{"routing", 1, c.Routing},
		{"walking", 1, c.Walking},

		{"chronicle", colony.SampleStep, c.Chronicle},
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
