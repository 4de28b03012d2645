package guide

import "hearthgrid/sim/protocol"

// warning is one of those that rest on an estimate, and so give way to the forecast.
type warning uint8

const (
	foodFalls warning = iota
	foodIsShort
	winterLacksFood
	winterLacksFuel
	winterLacksPower
	treesRunOut
	moneyIsLow
	fireIsLikely
	sicknessIsLikely
	warningCount
)

const (
	// safeDays is how far ahead the forecast has to show no harm, for a warning with no date of its own to be dropped.
	safeDays = 4 * protocol.TicksPerDay
	// clearPercent is what there has to be of what a winter takes, for a shortfall to be dropped at once. An
	// estimate swings by nearly so much in the course of a day.
	clearPercent = 120
)

// weighWarnings amends the snapshot's outlook and alerts by what was said before and by the forecast, and
// notes what the advice has to know besides.
func (c *colony) weighWarnings(m *memory) {
	outlook, estimate := &c.Stats.Outlook, &c.future.Estimate
	if c.Stats.Calendar.HasSeasons() {
		spring := c.Tick + c.Stats.Calendar.Until(protocol.Spring)
		c.weighWinter(m, winterLacksFood, &outlook.Food, &estimate.Food, spring+protocol.TicksPerDay, c.foodProspect)
		c.weighWinter(m, winterLacksFuel, &outlook.Fuel, &estimate.Fuel, spring, c.fuelProspect)
		c.weighTrees(m, spring)
		c.dismiss(m, winterLacksPower, c.lacksWinterPower(), spring, c.powerProspect)
		near := c.Stats.Calendar.Season >= protocol.Autumn
		c.setAlert(protocol.AlertWinterFood, near && outlook.Food.Verdict == protocol.Short)
		c.setAlert(protocol.AlertWinterFuel, near && outlook.Fuel.Verdict == protocol.Short)
		if c.prospects[winterLacksPower].harmless() {
			c.setAlert(protocol.AlertWinterPower, false)
		}
	}
	if c.foodFalls(c.Tick < m.until[foodFalls]) {
		m.until[foodFalls] = c.Tick + holdTime
		c.falling = true
	} else if c.Tick < m.until[foodFalls] {
		c.falling = c.foodMayFall()
	}
	if c.dismiss(m, foodFalls, c.falling, c.Tick+safeDays, c.declineProspect) == safe {
		c.falling = false
	}
	if c.foodDwindles() {
		m.until[foodIsShort] = c.Tick + holdTime
	}
	c.dwindling = c.Tick < m.until[foodIsShort]
	for _, each := range [...]struct {
		warning
		alert    protocol.AlertKind
		prospect func(until protocol.Tick) prospect
	}{
		{foodIsShort, protocol.AlertFoodShort, c.foodProspect},
		{moneyIsLow, protocol.AlertMoneyLow, c.moneyProspect},
		{fireIsLikely, protocol.AlertFireRisk, c.fireProspect},
		{sicknessIsLikely, protocol.AlertSicknessRisk, c.sicknessProspect},
	} {
		raised, until := c.hasAlert(each.alert), c.Tick+safeDays
		switch each.warning {
		case foodIsShort:
			raised = raised || c.dwindling
		case moneyIsLow: // The alert itself looks as far ahead as safeDays.
			until += safeDays / 2
		default:
		}
		if c.dismiss(m, each.warning, raised, until, each.prospect) == safe {
			c.soften(each.alert)
		}
	}
}

// dismiss asks the forecast about a warning, if it is raised. A stale forecast knows nothing of the last orders,
// so it cannot dismiss a new warning. It does keep down one that was dismissed, which would otherwise flash up after each order.
func (c *colony) dismiss(m *memory, s warning, raised bool, until protocol.Tick, ask func(protocol.Tick) prospect) prospect {
	answer := unknown
	if raised {
		answer = ask(until)
	}
	if answer.harmless() && c.future.Stale && c.future.Reached < until && !m.dismissed[s] {
		answer = unknown
	}
	m.dismissed[s], c.prospects[s] = answer.harmless(), answer
	return answer
}

// weighWinter settles the verdict on food or fuel. The forecast has the last word. If it ends before the
// winter does, its estimate is still better than the snapshot's, as it starts from later on.
func (c *colony) weighWinter(m *memory, s warning, p, estimate *protocol.Provision, until protocol.Tick, ask func(protocol.Tick) prospect) {
	if p.Verdict == protocol.NotNeeded {
		return
	}
	best, today := p, c.Stats.Calendar
	if today.Season >= protocol.Autumn && c.future.Estimate.Spring == c.Tick+today.Until(protocol.Spring) && c.future.End() > c.Tick && estimate.Verdict != protocol.NotNeeded {
		best = estimate
	}
	switch {
	case best.Verdict == protocol.Short:
		m.until[s] = c.Tick + min(protocol.TicksPerDay, today.Until(protocol.Spring))
	case int64(best.Stock+best.Expected)*100 >= int64(best.Needed)*clearPercent:
		m.until[s] = 0
	}
	short := c.Tick < m.until[s]
	if ask(until) == fails {
		short, m.until[s] = true, 0
	}
	if c.dismiss(m, s, short, until, ask).harmless() {
		short = false
	}
	if short {
		p.Verdict = protocol.Short
	} else if p.Verdict == protocol.Short {
		p.Verdict = protocol.OnCourse
	}
}

// weighTrees settles whether the winter's fuel is at risk from a woodcutter that has nothing left to cut.
func (c *colony) weighTrees(m *memory, spring protocol.Tick) {
	verdict := c.Stats.Outlook.Fuel.Verdict
	if c.treeless && verdict == protocol.OnCourse {
		m.until[treesRunOut] = c.Tick + holdTime
	}
	raised := c.treeless && c.Tick < m.until[treesRunOut] && verdict != protocol.Short
	answer := c.dismiss(m, treesRunOut, raised, spring, c.fuelProspect)
	c.fuelAtRisk = raised && !answer.harmless() && !c.prospects[winterLacksFuel].harmless()
}
