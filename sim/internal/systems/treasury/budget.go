package treasury

import (
	"slices"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// dawn is the totals at the start of a day.
type dawn struct {
	Tick   protocol.Tick
	Totals Lines
}

// dawnsKept is enough for the last three whole days.
const dawnsKept = 4

var dawns = world.DeclareList(world.List[dawn]{
	Name: "budgets",
	Check: func(w *world.World, all []dawn) error {
		wrong := func(d dawn) bool { return !world.Within(0, w.Tick, d.Tick) }
		return world.Unless(len(all) <= dawnsKept && !slices.ContainsFunc(all, wrong), "the past budgets are out of range")
	},
})

func noteDay(w *world.World) {
	if w.Tick%protocol.TicksPerDay != 0 {
		return
	}
	all := dawns.In(w)
	if len(*all) == dawnsKept {
		*all = slices.Delete(*all, 0, 1)
	}
	*all = append(*all, dawn{w.Tick, Totals(w)})
}

// Budget returns the state of the treasury, given the sum of UpkeepOf all buildings that are not closed.
func Budget(w *world.World, upkeep protocol.Money) protocol.Budget {
	b := treasury.In(w)
	budget := protocol.Budget{InUse: w.Rules.Money.InUse(), Money: b.Money, TaxPercent: b.TaxPercent, Resented: b.Remembered / 100, Closed: b.Closed}
	if all := *dawns.In(w); len(all) > 0 {
		span := max(w.Tick-all[0].Tick, protocol.TicksPerDay)
		for line, total := range b.Totals {
			budget.Daily[line] = (total - all[0].Totals[line]) * protocol.Money(protocol.TicksPerDay) / protocol.Money(span)
		}
	}
	budget.Daily[protocol.Taxes], budget.Daily[protocol.Upkeep] = dailyTax(w), -upkeep
	return budget
}

// AppendRows appends what a building costs to keep.
func AppendRows(rows []protocol.Row, w *world.World, place world.Place) []protocol.Row {
	if upkeep := UpkeepOf(w, place); upkeep > 0 {
		rows = append(rows, protocol.Row{Section: protocol.ConditionSection, Form: protocol.NumberRow, Icon: "icon_money", Label: "Upkeep in a day", Number: int64(upkeep)})
	}
	return rows
}
