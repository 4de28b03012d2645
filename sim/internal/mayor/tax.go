package mayor

import (
	"fmt"

	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

func init() { register(concern{name: "tax", urgency: unblocking, weigh: weighTax}) }

// These are percentages. The steps are wide so that the rate seldom has to change.
const (
	lowestTax  = 5
	highestTax = 25
	taxStep    = 5
)

// The mayor keeps between so many days of spending in the treasury.
const (
	fewestDaysInHand = 2
	mostDaysInHand   = 5
)

// weighTax keeps the tax as low as will pay the town's way, as every coin of it costs happiness.
func weighTax(t *town) planning.Plan {
	b := &t.Budget
	if !b.InUse || t.free() || t.Employed == 0 {
		return planning.Plan{}
	}
	spending, saving := -b.Daily[protocol.Upkeep]-b.Daily[protocol.Imports], t.savingFor()
	// The rate has to make up what is missing within a season or so.
	const daysToSave = 4
	needed := spending + max(saving+fewestDaysInHand*spending-b.Money, 0)/daysToSave
	switch {
	case b.TaxPercent < highestTax && b.Money < saving+fewestDaysInHand*spending && t.taxAt(b.TaxPercent) < needed, b.TaxPercent == 0:
		return t.setTax(min(b.TaxPercent+taxStep, highestTax)).Because("The town needs %d coins a day, and tax brings %d.", needed, b.Daily[protocol.Taxes])
	case b.TaxPercent >= lowestTax+taxStep && b.Money > saving+mostDaysInHand*spending && t.zoning() && t.taxAt(b.TaxPercent-taxStep) >= spending*3/4:
		return t.setTax(b.TaxPercent-taxStep).Because("The treasury holds %d coins, and a lower tax draws more newcomers.", b.Money)
	}
	return planning.Plan{}
}

func (t *town) setTax(percent int32) planning.Plan {
	return planning.Plan{What: fmt.Sprintf("Tax of %d%%", percent), At: t.Hub, Orders: []protocol.Command{{Do: protocol.SetTax, Percent: percent}}}
}

// taxAt returns what a rate of tax would bring in a day.
func (t *town) taxAt(percent int32) protocol.Money {
	return t.Budget.Daily[protocol.Taxes] * protocol.Money(percent) / protocol.Money(max(t.Budget.TaxPercent, 1))
}

// savingFor returns the money that the next rank or the monument's next stage will soon take.
func (t *town) savingFor() (sum protocol.Money) {
	if aim, found := t.aim(protocol.MeasureMoney); found && t.nearNextRank() {
		sum = protocol.Money(aim.Need)
	}
	if t.Coming("monument") > 0 {
		sum += t.Kind("monument").StageMoney
	}
	return sum
}
