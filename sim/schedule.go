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
)

// schedule is one tick of the game, in order. It is called once for each game, so a
// line may make a system of its own from game.World, game.Census and game.Crew.
//
// A system that is In some stages belongs to the town step. The systems marked EachOrder repair what an order has
// spoilt. Those marked AfterOrder are the recount, which rewrites the status of every building but homes.
func schedule(game *engine.Engine) []engine.System {
	w, p, e, t := game.World, game.People, game.Economy, game.Town
	return []engine.System{
		// The map changes, and whatever that spoils is repaired.
		{Name: "construction", In: engine.MapStage, Run: e.Construction},
		{Name: "regrowth", In: engine.MapStage, Run: e.Regrowth},
		{Name: "weather", In: engine.MapStage, Run: func() { climate.Weather(w) }},
		{Name: "fire", In: engine.FireStage, Run: fire.New(w).Step},
		{Name: "appeal", In: engine.AppealStage, Run: func() { appeal.Rate(w) }},
		{Name: "reconcile", In: engine.MapStage | engine.FireStage | engine.AppealStage, Run: p.Reconcile, Also: engine.EachOrder},

		// What the year takes.
		{Name: "spoilage", In: engine.UpkeepStage, Run: func() { climate.Spoilage(w) }},
		{Name: "fuel", In: engine.UpkeepStage, Run: func() { fuel.Burn(w) }},
		{Name: "hearths", In: engine.UpkeepStage, Run: func() { fuel.Stoke(w) }, Also: engine.AfterOrder},
		{Name: "sickness", In: engine.UpkeepStage, Run: sickness.New(w).Step},

		// Town life.
		{Name: "treasury", Every: treasury.PayStep, Run: func() { treasury.Pay(w) }},
		{Name: "caravans", Every: 1, Run: trade.New(w).Step},
		{Name: "happiness", In: engine.HappinessStage, Run: society.New(w, p.Emigrate).Step},
		{Name: "ranks", In: engine.HappinessStage, Run: func() { progress.Promote(w) }},
		{Name: "goals", In: engine.HappinessStage, Run: func() { progress.Judge(w) }},

		// The economy. Every system of the town step after the census relies on its counts.
		{Name: "ageing", In: engine.AgeingStage, Run: p.Ageing},
		{Name: "remoteness", In: engine.AgeingStage, Run: p.Remoteness},
		{Name: "road_access", In: engine.EveryStage, Run: t.RoadAccess, Also: engine.EachOrder},
		{Name: "power", In: engine.AgeingStage | engine.CensusStage, Run: t.Power, Also: engine.AfterOrder},
		{Name: "census", In: engine.CensusStage, Run: game.Census.Take, Also: engine.AfterOrder},
		{Name: "targets", In: engine.WorkStage, Run: func() { freight.Targets(w) }, Also: engine.AfterOrder},
		{Name: "workplaces", In: engine.WorkStage, Run: e.Workplaces, Also: engine.AfterOrder},
		{Name: "supply", In: engine.SupplyStage, Run: e.Supply, Also: engine.AfterOrder},
		{Name: "demand", In: engine.SupplyStage, Run: t.Demand},

		// The town.
		{Name: "depots", In: engine.WorkStage, Run: func() { freight.Depots(w) }, Also: engine.AfterOrder},
		{Name: "posts", In: engine.WorkStage, Run: func() { trade.Status(w) }, Also: engine.AfterOrder},
		{Name: "development", In: engine.GrowthStage, Run: t.Development},
		{Name: "jobs", In: engine.GrowthStage, Run: t.Jobs},
		{Name: "residents", In: engine.GrowthStage, Run: t.Residents},
		{Name: "commerce", In: engine.GrowthStage, Run: t.Commerce, Also: engine.AfterOrder},
		{Name: "vacancy", In: engine.HousingStage, Run: t.Vacancy},
		{Name: "status", In: engine.WorkStage | engine.HousingStage, Run: t.Status, Also: engine.AfterOrder},

		// Beds and jobs, in homes and lots alike.
		{Name: "homelessness", In: engine.HousingStage, Run: p.Homelessness},
		{Name: "arrivals", In: engine.HousingStage, Run: p.Arrivals},
		{Name: "births", In: engine.HousingStage, Run: p.Births},
		{Name: "employment", In: engine.HiringStage, Run: e.Employment, Also: engine.InNewTown},
		{Name: "reconcile", In: engine.EveryStage, Run: p.Reconcile},
		{Name: "burning", In: engine.EveryStage, Run: func() { fire.Status(w) }, Also: engine.AfterOrder},
		{Name: "alarm", In: engine.HiringStage, Run: p.Alarm},

		// Each person.
		{Name: "needs", Every: 1, Run: func() { p.Needs(game.TurnToReview()) }},
		{Name: "tasks", Every: 1, Run: p.Tasks},
		{Name: "choice", Every: 1, Run: p.Choice},
		{Name: "routing", Every: 1, Run: p.Routing},
		{Name: "walking", Every: 1, Run: p.Walking},

		{Name: "chronicle", Every: economy.SampleStep, Run: e.Chronicle},
		{Name: "accounts", Every: outlook.AccountStep, Run: func() { outlook.KeepAccounts(w) }},
	}
}
