package land

import (
	"fmt"

	"hearthgrid/sim/internal/footprint"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// notableSoil is how far from 100% a yield has to be for its soil to count as rich or poor.
const notableSoil = 10

// AppendRows appends what the inspector shows of how well a building does where it stands.
func AppendRows(rows []protocol.Row, w *world.World, plan footprint.Plan) []protocol.Row {
	if plan.Kind.Soil {
		rows = append(rows, soilRow(SoilPercent(w, plan.Area)))
	}
	return appendDepositRows(rows, w, plan)
}

// Forecast returns the rows for the ghost of an order: the mean yield of its fields, and what lies
// within reach of the first of its workplaces that uses trees or a deposit.
func Forecast(w *world.World, pieces []protocol.Piece) (rows []protocol.Row) {
	var percents, fields int64
	for _, piece := range pieces {
		if !piece.Allowed {
			continue
		}
		plan := w.Plan(piece.Kind, piece.Area.Min, protocol.South)
		plan.Area = piece.Area // It may be turned.
		if plan.Kind.Soil {
			percents, fields = percents+int64(SoilPercent(w, plan.Area)), fields+1
		}
		if rows == nil && plan.Kind.Gathers == protocol.Tree {
			rows = append(rows, treesRow(w, plan))
		} else if rows == nil {
			rows = appendDepositRows(nil, w, plan)
		}
	}
	if fields > 0 {
		rows = append(rows, soilRow(int32(percents/fields)))
	}
	return rows
}

func soilRow(percent int32) protocol.Row {
	quality, tone := "ordinary", protocol.PlainTone
	if percent >= 100+notableSoil {
		quality, tone = "rich", protocol.GoodTone
	} else if percent <= 100-notableSoil {
		quality, tone = "poor", protocol.BadTone
	}
	return protocol.Row{Section: protocol.ConditionSection, Label: "Yield", Text: fmt.Sprintf("%d%% on %s soil", percent, quality), Tone: tone}
}

func treesRow(w *world.World, plan footprint.Plan) protocol.Row {
	row := protocol.Row{Section: protocol.ConditionSection, Form: protocol.NumberRow, Label: "Trees within reach", Tone: protocol.BadTone}
	if !canWalkToSource(w, plan) {
		return row
	}
	centre, reach := plan.Area.Centre(), plan.Kind.Reach
	for t := range protocol.Square(centre, 1).Grow(reach).Intersect(w.Terrain.Bounds()).Tiles() {
		if w.Terrain.At(t) == protocol.Tree && !plan.Area.Contains(t) && nav.Distance(centre, t) <= nav.Tiles(reach) {
			row.Number, row.Tone = row.Number+1, protocol.GoodTone
		}
	}
	return row
}

func appendDepositRows(rows []protocol.Row, w *world.World, plan footprint.Plan) []protocol.Row {
	kind, deposit := plan.Kind, w.Rules.Land.DepositOf(plan.Kind.Gathers)
	if deposit == nil {
		return rows
	}
	var tiles, batches int64
	if canWalkToSource(w, plan) {
		for _, left := range inReach(w, kind, plan.Area.Centre()) {
			tiles, batches = tiles+1, batches+int64(left)
		}
	}
	label, perBatch := w.Rules.Goods[kind.Product].Label()+" within reach", int64(kind.Makes[kind.Product])
	row := protocol.Row{Section: protocol.ConditionSection, Form: protocol.NumberRow, Label: label, Number: batches * perBatch, Tone: protocol.GoodTone}
	if batches == 0 {
		row.Tone = protocol.BadTone
	} else if deposit.Batches == 0 {
		row.Form, row.Text, row.Number = protocol.TextRow, "no end of it", 0
	}
	rows = append(rows, row)
	if tiles > 0 && deposit.Regrow > 0 && deposit.Batches > 0 {
		daily := tiles * perBatch * int64(protocol.TicksPerDay) / int64(deposit.Regrow)
		rows = append(rows, protocol.Row{Section: protocol.ConditionSection, Form: protocol.NumberRow, Label: "Regrows in a day", Number: daily})
	}
	return rows
}

// canWalkToSource reports whether a workplace's people could get to its kind of ground, which is not so
// if a river runs between.
func canWalkToSource(w *world.World, plan footprint.Plan) bool {
	area := spatial.Reach(plan.Area.Centre(), spatial.Outside(w.Grid, plan.Area), nav.Tiles(plan.Kind.Reach))
	_, found := w.NearestSource(plan.Kind.Gathers, area, nil)
	return found
}
