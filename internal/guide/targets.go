package guide

import (
	"fmt"
	"slices"

	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// targetAdvice says how to reach a figure that a rank or a scenario asks for.
func (c colony) targetAdvice(target protocol.Target) Goal {
	switch good, _ := c.goodNamed(target.Of); target.Measure {
	case protocol.MeasureMade:
		return c.productionAdvice(good, 0)
	case protocol.MeasureStock:
		return c.stockAdvice(good, protocol.Amount(target.Need))
	case protocol.MeasureBuildings:
		if c.ordered(target.Of) < int32(target.Need) && c.available(target.Of) {
			return Goal{Hint: fmt.Sprintf("It takes %s standing, and you have %s. Order %s.", words.Number(target.Need), words.Number(target.Have), c.oneMore(target.Of)), Order: target.Of}
		}
		if int64(c.count(target.Of).Standing) >= target.Need && !c.isClosed(target.Of) {
			return wait("The " + c.noun(target.Of) + " counts only while it is open. Select it to see what it lacks, or to resume it.")
		}
		return c.order(target.Of, "")
	case protocol.MeasureExports:
		return c.exportAdvice()
	case protocol.MeasureMoney:
		return c.savingAdvice(protocol.Money(target.Need))
	case protocol.MeasureHappiness:
		return c.happinessAdvice(protocol.Full)
	case protocol.MeasureTallLots:
		return c.tallLotsAdvice()
	case protocol.MeasureWinters:
		return wait("Spring comes in " + Span(c.Stats.Calendar.Until(protocol.Spring)) + ". The winter card shows whether the food and fuel will last.")
	default:
		return c.growthAdvice()
	}
}

// stockAdvice says how to have so much of a good in stock.
func (c colony) stockAdvice(g protocol.GoodID, need protocol.Amount) Goal {
	good := &c.catalog.Goods[g]
	if target := c.Stats.ByGood[g].Target; target != protocol.NoTarget && target < need {
		return Goal{
			Hint:   fmt.Sprintf("Work on %s stops at its stock target, which is only %s.", good.Noun(), words.Number(target)),
			Action: Action{"Raise it to " + words.Number(need), protocol.Command{Do: protocol.SetStockTarget, Good: good.Name, Amount: need}},
		}
	}
	making := c.productionAdvice(g, 0)
	if c.makerOf(g) == nil {
		return firstToActOn(c.importAdvice(g, need), making)
	}
	return making
}

// aimsAt reports whether a scenario, or else the next rank, has a target of some measure to work for now.
func (c colony) aimsAt(measure protocol.Measure) bool {
	unmet := func(t protocol.Target) bool { return t.Measure == measure && !t.Met }
	if c.inScenario() {
		return slices.ContainsFunc(c.Stats.Goals.Targets[:], unmet)
	}
	return slices.ContainsFunc(c.Stats.Standing.Next[:], func(t protocol.Target) bool { return unmet(t) && c.isTimely(&t) })
}
