package fuel

import (
	"fmt"
	"slices"

	"hearthgrid/sim/internal/overlays"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// lowOnFuel is the time for which a building's own fuel has to last for it not to be marked.
const lowOnFuel = protocol.TicksPerDay / 4

// lasts returns for how long a building's own fuel will do at its present rate, if it burns any.
func lasts(w *world.World, place world.Place) (span protocol.Tick, burning bool) {
	kind := w.KindOf(place)
	if !Smoking(w, place) {
		return 0, false
	}
	embers := int64(w.Buildings.At(place).Embers)
	for _, g := range kind.Fuels {
		embers += int64(w.Held(place, g)) * int64(w.Rules.Goods[g].Heat) * int64(world.EmbersPerHeat)
	}
	return protocol.Tick(embers/int64(kind.Burns*dutyPercent(w, place))) * world.TownStep, true
}

// AppendRows appends what the inspector shows of a building's heating or furnace.
func AppendRows(rows []protocol.Row, w *world.World, place world.Place) []protocol.Row {
	kind := w.KindOf(place)
	if span, burning := lasts(w, place); burning {
		g, found := w.FuelAt(place)
		if !found {
			g = kind.Fuels[len(kind.Fuels)-1]
		}
		tenths := kind.Burns * dutyPercent(w, place) / (10 * w.Rules.Goods[g].Heat)
		return append(rows,
			protocol.Row{Section: protocol.ConditionSection, Icon: "icon_fuel", Label: "Burns in a day", Text: fmt.Sprintf("%d.%d %s", tenths/10, tenths%10, w.Rules.Goods[g].Noun())},
			protocol.Row{Section: protocol.ConditionSection, Label: "Its fuel lasts", Text: world.Days(span)},
		)
	}
	if kind.Heating > 0 && w.Heated(place) {
		heating := climate.HeatingOf(kind.Heating, climate.Cold(w))
		return append(rows, protocol.Row{Section: protocol.ConditionSection, Form: protocol.NumberRow, Icon: "icon_warmth", Label: "Power for heating", Number: int64(heating)})
	}
	return rows
}

var _ = overlays.DeclareRisk(overlays.Overlay{
	OverlayInfo: protocol.OverlayInfo{Name: "cold_risk", Title: "Cold", Meanings: [...]string{"Heated, or fuelled", "Low on fuel", "Unheated, or out of fuel"}},
	Offered: func(r *rules.Rules) bool {
		return slices.ContainsFunc(r.Kinds, func(k rules.Kind) bool { return k.Burns > 0 || k.Heating > 0 })
	},
	GradeTile: func(w *world.World, t protocol.Tile) protocol.Grade {
		place := w.Occupant(t)
		if !w.Finished(place) {
			return protocol.Ungraded
		}
		switch span, burning := lasts(w, place); {
		case Unheated(w, place), w.Buildings.At(place).Unfired:
			return protocol.Severe
		case burning && span < lowOnFuel:
			return protocol.Marked
		case burning, w.Heated(place):
			return protocol.Slight
		default:
			return protocol.Ungraded
		}
	},
})
