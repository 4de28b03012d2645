package viewer

import (
	"hearthgrid/sim/internal/land"
	"hearthgrid/sim/internal/systems/appeal"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/systems/fire"
	"hearthgrid/sim/internal/systems/freight"
	"hearthgrid/sim/internal/systems/fuel"
	"hearthgrid/sim/internal/systems/sickness"
	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/systems/trade"
	"hearthgrid/sim/internal/systems/treasury"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// buildingRows lists all that adds rows to a building's inspector, in order. A component needs no
// line here, as world.AppendRows has the rows of every one.
var buildingRows = [...]func([]protocol.Row, *world.World, world.Place) []protocol.Row{
	appendSeatRows,
	society.AppendRows,
	trade.AppendRows,
	treasury.AppendRows,
	world.AppendRows[world.Place],
	freight.AppendRows,
	appendYieldRows,
	fuel.AppendRows,
	climate.AppendSpoilageRows,
	appendFireWarning,
	sickness.AppendRows,
	appeal.AppendRows,
}

func appendYieldRows(rows []protocol.Row, w *world.World, place world.Place) []protocol.Row {
	plan := w.PlanOf(place)
	rows = land.AppendRows(rows, w, plan)
	return climate.AppendFieldRows(rows, w, plan.Kind, plan.Area)
}

func appendFireWarning(rows []protocol.Row, w *world.World, place world.Place) []protocol.Row {
	plan := w.PlanOf(place)
	return fire.AppendRows(rows, w, plan.Kind, plan.Area)
}
