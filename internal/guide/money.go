package guide

import (
	"fmt"
	"slices"

	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// These are rates of tax, in percent.
const (
	taxStep    = 5
	usualTax   = 10 // the least that is suggested while people are content enough to stay
	savingTax  = 20 // the most that is suggested in order to save up
	highestTax = 30 // and to keep services open, as more would drive people away
)

const (
	// reserveDays is how many days of upkeep the treasury should hold before tax is cut or goods are bought.
	reserveDays = 4
	// savingDays is how long the guide is content to wait for a sum.
	savingDays = 6
)

const budgetTitle = "Balance the budget"

func (c colony) setTax(percent int32, hint string) Goal {
	return Goal{Hint: hint, Sheet: BudgetSheet, Action: Action{fmt.Sprintf("Set tax to %d%%", percent), protocol.Command{Do: protocol.SetTax, Percent: percent}}}
}

// steadyBalance returns what tax would leave in a day if every service were open.
func (c colony) steadyBalance() protocol.Money {
	budget := &c.Stats.Budget
	balance := budget.Daily[protocol.Taxes] + budget.Daily[protocol.Upkeep]
	for _, id := range c.catalog.ClosingOrder[:budget.Closed] {
		balance -= c.catalog.Kinds[id].Upkeep * protocol.Money(c.Stats.Kinds[id].Standing)
	}
	return balance
}

// isClosed reports whether a kind is closed for want of money, as any more of it would be.
func (c colony) isClosed(kind string) bool {
	return slices.ContainsFunc(c.catalog.ClosingOrder[:c.Stats.Budget.Closed], func(id protocol.KindID) bool { return c.catalog.Kinds[id].Name == kind })
}

// spareMoney returns what the treasury holds beyond its reserve.
func (c colony) spareMoney() protocol.Money {
	return c.Stats.Budget.Money + reserveDays*c.Stats.Budget.Daily[protocol.Upkeep]
}

// treasuryAdvice says how to keep services open. It has no hint while the money lasts.
func (c colony) treasuryAdvice() Goal {
	trouble := "More is spent than comes in, and services close when the treasury is empty."
	if c.Stats.Budget.Closed > 0 {
		trouble = "Services have closed, as their upkeep cannot be paid."
	} else if !c.hasAlarm(protocol.AlertMoneyLow) {
		return Goal{}
	}
	return c.budgetRemedy().withPrefix(trouble).titled(budgetTitle)
}

// budgetRemedy says how to spend less than comes in.
func (c colony) budgetRemedy() (goal Goal) {
	switch tax, sale := c.Stats.Budget.TaxPercent, c.saleAdvice(); {
	case c.steadyBalance()+c.Stats.Budget.Daily[protocol.Imports] > 0:
		goal = wait("Tax now covers it, so they will open again soon.").withSheet(BudgetSheet)
	case c.steadyBalance() > 0:
		goal = firstToActOn(c.stopBuyingAdvice(), sale, wait("Buy less, or sell more.").withSheet(TradeSheet)).withPrefix("Imports take more than tax leaves.")
	case tax < highestTax:
		goal = c.setTax(min(tax+taxStep, highestTax), "Raise the tax, though it costs some happiness.")
	case sale.Hint != "":
		goal = sale
	default:
		goal = wait("More tax would drive people away. Pause a building whose upkeep you can do without.").withSheet(BudgetSheet)
	}
	return goal
}

// canKeep reports whether the town could pay the upkeep of one more of a kind, at a tax that people would bear.
func (c colony) canKeep(kind *protocol.Kind) bool {
	budget := &c.Stats.Budget
	more := budget.Daily[protocol.Taxes] * protocol.Money(max(savingTax-budget.TaxPercent, 0)) / protocol.Money(max(budget.TaxPercent, 1))
	return kind.Upkeep == 0 || budget.Closed == 0 && c.steadyBalance()+more >= kind.Upkeep
}

// savingAdvice says how to have a sum in the treasury.
func (c colony) savingAdvice(sum protocol.Money) Goal {
	budget := &c.Stats.Budget
	lacking, daily := sum-budget.Money, budget.Balance()-budget.Daily[protocol.Works]
	if daily*savingDays >= lacking && daily > 0 {
		return wait("At this rate the money is there in " + Span(protocol.Tick(lacking*protocol.Money(protocol.TicksPerDay)/daily)) + ".").withSheet(BudgetSheet)
	}
	slowly := fmt.Sprintf("The treasury is %s coins short, and fills too slowly.", words.Number(lacking))
	if budget.TaxPercent < savingTax {
		return c.setTax(min(budget.TaxPercent+taxStep, savingTax), slowly+" Raise the tax until it is there.")
	}
	return firstToActOn(c.saleAdvice(), wait("More people in work pay more tax, and a paused building costs no upkeep.").withSheet(BudgetSheet)).withPrefix(slowly)
}

// isSaving reports whether a rank, a goal or a monument waits for money.
func (c colony) isSaving() bool {
	monument := c.monument()
	return c.aimsAt(protocol.MeasureMoney) || monument != nil && c.count(monument.Name).Coming > 0
}

// taxCutAdvice lowers the tax if the budget would still balance. It has no hint if the tax is modest.
func (c colony) taxCutAdvice() Goal {
	budget := &c.Stats.Budget
	if budget.TaxPercent <= usualTax && c.Stats.Happiness.Mean >= discontented {
		return Goal{}
	}
	if budget.Resented > budget.TaxPercent && budget.TaxPercent <= highestTax { // What the last cut does is yet to be seen.
		return wait(fmt.Sprintf("People still remember a tax of %d%%. That fades in a few days, so leave the rate as it is.", budget.Resented)).withSheet(BudgetSheet)
	}
	cut := max(min(budget.TaxPercent, taxStep), budget.TaxPercent-highestTax)
	if !c.canCutTaxBy(cut) {
		cut = min(cut, taxStep)
	}
	if cut == 0 || c.isSaving() || c.spareMoney() < 0 || !c.canCutTaxBy(cut) {
		return wait("Tax makes people unhappy, but the budget cannot spare it just now.").withSheet(BudgetSheet)
	}
	return c.setTax(budget.TaxPercent-cut, "Tax makes people unhappy, so fewer come, and the budget would balance with less.")
}

// canCutTaxBy reports whether the budget would balance, with something to spare, at a rate so many points lower.
func (c colony) canCutTaxBy(points int32) bool {
	budget := &c.Stats.Budget
	loss := budget.Daily[protocol.Taxes] * protocol.Money(points) / protocol.Money(max(budget.TaxPercent, 1))
	return min(c.steadyBalance(), budget.Balance()) > loss*5/4
}
