package sim

import (
	"hearthgrid/sim/internal/systems/economy"
	"hearthgrid/sim/internal/world"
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
	const step = world.TownStep
	p, e, t := g.people, g.economy, g.town
	return []system{
		// The map changes, and whatever that spoils is repaired.
		{"construction", step, e.Construction},
		{"regrowth", step, e.Regrowth},
		{"reconcile", step, p.Reconcile},

		// The economy. Every system of the town step after the census relies on its counts.
		{"ageing", step, p.Ageing},
		{"census", step, g.census.Take},
		{"workplaces", step, e.Workplaces},
		{"supply", step, e.Supply},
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
		{"homelessness", step, p.Homelessness},
		{"arrivals", step, p.Arrivals},
		{"births", step, p.Births},
		{"employment", step, e.Employment},
		{"reconcile", step, p.Reconcile},

		// Each person.
		{"needs", 1, p.Needs},
		{"tasks", 1, p.Tasks},
		{"choice", 1, p.Choice},
		{"routing", 1, p.Routing},
		{"walking", 1, p.Walking},

		{"chronicle", economy.SampleStep, e.Chronicle},
	}
}

// survey repairs what an order has spoilt and rewrites the status of all but
// homes, so that the order shows at once, even in a paused game.
func (g *Game) survey() {
	g.people.Reconcile()
	g.census.Take()
	g.economy.Workplaces()
	g.economy.Supply()
	g.town.Power()
	g.town.RoadAccess()
	g.town.Commerce()
	g.town.Status()
}
