package progress

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/systems/trade"
	"hearthgrid/sim/internal/systems/treasury"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// measure returns how much the town has of what an aim counts.
func measure(w *world.World, aim rules.Aim) int64 {
	switch aim.Measure {
	case protocol.MeasurePeople:
		return int64(w.Identities.Len())
	case protocol.MeasureMoney:
		return int64(treasury.Money(w))
	case protocol.MeasureHappiness:
		if w.Identities.Len() == 0 {
			return 0
		}
		return int64(society.Polled(w))
	case protocol.MeasureRank:
		return int64(w.Town.Rank)
	case protocol.MeasureStock:
		stock, _ := w.Stocktake()
		return int64(stock[aim.Of])
	case protocol.MeasureMade:
		bought, _ := trade.Dealt(w, protocol.GoodID(aim.Of))
		return w.Ledger.Produced[aim.Of] - bought
	case protocol.MeasureBuildings:
		return countStanding(w, protocol.KindID(aim.Of))
	case protocol.MeasureExports:
		totals := treasury.Totals(w)
		return int64(totals[protocol.Exports] + totals[protocol.Contracts])
	case protocol.MeasureWinters:
		if today := climate.Today(w); today.HasSeasons() {
			return int64(today.Year - 1)
		}
		return aim.Need // There is no winter to wait for.
	case protocol.MeasureTallLots:
		return countTall(w)
	default:
		return countLosses(w)
	}
}

func reached(aim rules.Aim, have int64) bool {
	if aim.Measure == protocol.MeasureLosses {
		return have <= aim.Need
	}
	return have >= aim.Need
}

func targetOf(w *world.World, aim rules.Aim) protocol.Target {
	return targetAt(w, aim, measure(w, aim))
}

func targetAt(w *world.World, aim rules.Aim, have int64) protocol.Target {
	return protocol.Target{Measure: aim.Measure, Of: w.Rules.NameOf(aim), Text: w.Rules.AimText(aim), Have: have, Need: aim.Need, Met: reached(aim, have)}
}

func countStanding(w *world.World, kind protocol.KindID) (n int64) {
	for _, count := range countByClosure(w, kind) {
		n += count
	}
	return n
}

func countTall(w *world.World) (n int64) {
	for _, lot := range ecs.Query(w.Lots) {
		if lot.State == protocol.Developed && lot.Level > protocol.TopLevel {
			n++
		}
	}
	return n
}

func countLosses(w *world.World) (n int64) {
	for i, gone := range w.Ledger.Gone {
		if world.FirstCause+protocol.Reason(i) != protocol.OldAge {
			n += int64(gone)
		}
	}
	return n
}
