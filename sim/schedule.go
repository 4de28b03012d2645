package sim

import (
	"hearthgrid/sim/internal/engine"
	"hearthgrid/sim/internal/outlook"
	"hearthgrid/sim/internal/systems/appeal"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/systems/economy"
	"hearthgrid/sim/internal/systems/fire"
	"hearthgrid/sim/internal/systems/freight"
	"hearthgrid/sim/internal/systems/fuel"
	"hearthgrid/sim/internal/systems/progress"
	"hearthgrid/sim/internal/systems/sickness"
	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/systems/trade"
	"hearthgrid/sim/internal/systems/treasury"
	"hearthgrid/sim/internal/world"
)

// schedule is one tick of the game, in order. It is called once for each game, so a
// line may make a system of its own from game.World, game.Census and game.Crew.
//
// The systems marked EachOrder repair what an order has spoilt. Those marked AfterOrder
// are the recount, which rewrites the status of every building but homes.
func schedule(game *engine.Engine) []engine.System {
	const step = world.TownStep
	w, p, e, t := game.World, game.People, game.Economy, game.Town
	return []engine.System{
		// The map changes, and whatever that spoils is repaired.
		{Name: "construction", Every: step, Run: e.Construction},
		{Name: "regrowth", Every: step, Run: e.Regrowth},
		{Name: "weather", Every: step, Run: func() { climate.Weather(w) }},
		{Name: "fire", Every: step, Run: fire.New(w).Step},
		{Name: "appeal", Every: step, Run: func() { appeal.Rate(w) }},
		{Name: "reconcile", Every: step, Run: p.Reconcile, Also: engine.EachOrder},

		// What the year takes.
		{Name: "spoilage", Every: step, Run: func() { climate.Spoilage(w) }},
		{Name: "fuel", Every: step, Run: func() { fuel.Burn(w) }},
		{Name: "hearths", Every: step, Run: func() { fuel.Stoke(w) }, Also: engine.AfterOrder},
		{Name: "sickness", Every: step, Run: sickness.New(w).Step},

		// Town life.
		{Name: "treasury", Every: treasury.PayStep, Run: func() { treasury.Pay(w) }},
		{Name: "caravans", Every: 1, Run: trade.New(w).Step},
		{Name: "happiness", Every: step, Run: society.New(w, p.Emigrate).Step},
		{Name: "ranks", Every: step, Run: func() { progress.Promote(w) }},
		{Name: "goals", Every: step, Run: func() { progress.Judge(w) }},

		// The economy. Every system of the town step after the census relies on its counts.
		{Name: "ageing", Every: step, Run: p.Ageing},
		{Name: "remoteness", Every: step, Run: p.Remoteness},
		{Name: "census", Every: step, Run: game.Census.Take, Also: engine.AfterOrder},
		{Name: "targets", Every: step, Run: func() { freight.Targets(w) }, Also: engine.AfterOrder},
		{Name: "workplaces", Every: step, Run: e.Workplaces, Also: engine.AfterOrder},
		{Name: "supply", Every: step, Run: e.Supply, Also: engine.AfterOrder},
		{Name: "demand", Every: step, Run: t.Demand},

		// The town.
		{Name: "road_access", Every: step, Run: t.RoadAccess, Also: engine.EachOrder},
		{Name: "power", Every: step, Run: t.Power, Also: engine.AfterOrder},
		{Name: "depots", Every: step, Run: func() { freight.Depots(w) }, Also: engine.AfterOrder},
		{Name: "posts", Every: step, Run: func() { trade.Status(w) }, Also: engine.AfterOrder},
		{Name: "development", Every: step, Run: t.Development},
		{Name: "jobs", Every: step, Run: t.Jobs},
		{Name: "residents", Every: step, Run: t.Residents},
		{Name: "commerce", Every: step, Run: t.Commerce, Also: engine.AfterOrder},
		{Name: "vacancy", Every: step, Run: t.Vacancy},
		{Name: "status", Every: step, Run: t.Status, Also: engine.AfterOrder},

		// Beds and jobs, in homes and lots alike.
		{Name: "homelessness", Every: step, Run: p.Homelessness},
		{Name: "arrivals", Every: step, Run: p.Arrivals},
		{Name: "births", Every: step, Run: p.Births},
		{Name: "employment", Every: step, Run: e.Employment, Also: engine.InNewTown},
		{Name: "reconcile", Every: step, Run: p.Reconcile},
		{Name: "burning", Every: step, Run: func() { fire.Status(w) }, Also: engine.AfterOrder},
		{Name: "alarm", Every: step, Run: p.Alarm},

		// Each person.
		{Name: "needs", Every: 1, Run: p.Needs},
		{Name: "tasks", Every: 1, Run: p.Tasks},
		{Name: "choice", Every: 1, Run: p.Choice},
		{Name: "routing", Every: 1, Run: p.Routing},
		{Name: "walking", Every: 1, Run: p.Walking},

		{Name: "chronicle", Every: economy.SampleStep, Run: e.Chronicle},
		{Name: "accounts", Every: outlook.AccountStep, Run: func() { outlook.KeepAccounts(w) }},
	}
}
