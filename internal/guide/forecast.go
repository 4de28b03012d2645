package guide

import "hearthgrid/sim/protocol"

// prospect is what the forecast says of one kind of trouble, over some span.
type prospect uint8

const (
	unknown prospect = iota // There is no forecast, it is too short, or it proves nothing.
	safe
	tight // The trouble does not come, but there is little to spare.
	fails
)

func (p prospect) harmless() bool { return p == safe || p == tight }

// noFuture stands in for the forecast at any moment but the present.
var noFuture protocol.Future

func futureOf(s *protocol.Snapshot) *protocol.Future {
	if s.Timeline.Past || s.Stats.GameOver {
		return &noFuture
	}
	return &s.Forecast.Without
}

// foreseen returns the first turning point to come that passes a test, or nil.
func (c colony) foreseen(suits func(*protocol.TurningPoint) bool) *protocol.TurningPoint {
	for i := range c.future.TurningPoints {
		if turn := &c.future.TurningPoints[i]; turn.Tick >= c.Tick && suits(turn) {
			return turn
		}
	}
	return nil
}

func isFamine(t *protocol.TurningPoint) bool   { return t.Kind == protocol.FoodRunsOut }
func isFuelLack(t *protocol.TurningPoint) bool { return t.Kind == protocol.FuelRunsOut }
func isBlackout(t *protocol.TurningPoint) bool { return t.Kind == protocol.PowerFails }
func isDebt(t *protocol.TurningPoint) bool     { return t.Kind == protocol.MoneyRunsOut }

// These leave out a brief gap, which does not count as running out.
func isLastingFamine(t *protocol.TurningPoint) bool   { return isFamine(t) && !t.Brief }
func isLastingFuelLack(t *protocol.TurningPoint) bool { return isFuelLack(t) && !t.Brief }
func isLastingLack(t *protocol.TurningPoint) bool     { return isLastingFamine(t) || isLastingFuelLack(t) }

func isLoss(t *protocol.TurningPoint, cause protocol.Reason) bool {
	return (t.Kind == protocol.PeopleDie || t.Kind == protocol.PeopleLeave) && t.Of == cause.String()
}

func isStarvation(t *protocol.TurningPoint) bool { return isLoss(t, protocol.Starved) }
func isFreezing(t *protocol.TurningPoint) bool   { return isLoss(t, protocol.Froze) }
func isThirst(t *protocol.TurningPoint) bool     { return isLoss(t, protocol.DiedOfThirst) }
func isExodus(t *protocol.TurningPoint) bool     { return isLoss(t, protocol.Unhappy) }

// isHarmful reports whether a turning point is a hazard of one kind that costs a building or a life.
func isHarmful(t *protocol.TurningPoint, hazard protocol.Hazard) bool {
	return t.Kind == protocol.HazardComes && t.Of == hazard.String() && t.Lost > 0
}

func isRuinousFire(t *protocol.TurningPoint) bool    { return isHarmful(t, protocol.Fire) }
func isDeadlySickness(t *protocol.TurningPoint) bool { return isHarmful(t, protocol.Sickness) }

func (c colony) comesBy(until protocol.Tick, suits func(*protocol.TurningPoint) bool) bool {
	turn := c.foreseen(suits)
	return turn != nil && turn.Tick <= until
}

// least returns the lowest that a figure is between two ticks, and whether the forecast has it at all.
func (c colony) least(from, until protocol.Tick, figure func(*protocol.FuturePoint) int64) (lowest int64, found bool) {
	for i := range c.future.Points {
		if p := &c.future.Points[i]; p.Tick >= from && p.Tick <= until && (!found || figure(p) < lowest) {
			lowest, found = figure(p), true
		}
	}
	return lowest, found
}

// prospectOf says whether a trouble comes by a tick. That it does not proves nothing if the town empties meanwhile.
func (c colony) prospectOf(until protocol.Tick, trouble func(*protocol.TurningPoint) bool) prospect {
	people, found := c.least(c.Tick, until, func(p *protocol.FuturePoint) int64 { return int64(p.People) })
	switch {
	case c.comesBy(until, trouble):
		return fails
	case !found || c.future.End() < until || people*4 < int64(c.Stats.People)*3:
		return unknown
	default:
		return safe
	}
}

func foodAt(p *protocol.FuturePoint) int64 { return int64(p.Food) }

// foodProspect is tight with less than a meal each in stock. A shortage that has begun is no turning point, so the curve is looked at too.
func (c colony) foodProspect(until protocol.Tick) prospect {
	answer := c.prospectOf(until, isLastingFamine)
	switch food, _ := c.least(c.Tick, until, foodAt); {
	case answer != safe:
		return answer
	case c.comesBy(until, isStarvation), food*10 <= int64(c.Stats.People):
		return unknown
	case food < int64(c.Stats.People):
		return tight
	default:
		return safe
	}
}

// declineProspect is safe if a stock of food that has been falling stops doing so. It compares whole days, as the stock swings in each.
func (c colony) declineProspect(until protocol.Tick) prospect {
	answer, end := c.foodProspect(max(until, c.future.End())), c.future.End()
	last, _ := c.least(end-protocol.TicksPerDay, end, foodAt)
	earlier, _ := c.least(end-2*protocol.TicksPerDay, end-protocol.TicksPerDay, foodAt)
	if answer == safe && (earlier-last)*100 >= int64(c.Stats.FoodEaten)*stillFallingPercent {
		return unknown
	}
	return answer
}

// fuelProspect is tight with less than a tenth of what the winter takes in stock.
func (c colony) fuelProspect(until protocol.Tick) prospect {
	answer := c.prospectOf(until, isLastingFuelLack)
	winter := until - c.Stats.Calendar.LengthOf(protocol.Winter)
	switch fuel, _ := c.least(max(c.Tick, winter), until, func(p *protocol.FuturePoint) int64 { return int64(p.Fuel) }); {
	case answer != safe:
		return answer
	case c.comesBy(until, isFreezing), c.hasAlarm(protocol.AlertNoFuel, protocol.AlertFreezing):
		return unknown
	case fuel*10 < int64(c.Stats.Outlook.Fuel.Needed):
		return tight
	default:
		return safe
	}
}

func (c colony) powerProspect(until protocol.Tick) prospect {
	if c.Stats.Unserved > 0 || c.hasAlert(protocol.AlertNoHeating) {
		return unknown
	}
	return c.prospectOf(until, isBlackout)
}

func (c colony) moneyProspect(until protocol.Tick) prospect {
	if budget := &c.Stats.Budget; budget.Closed > 0 || budget.Money <= 0 {
		return unknown
	}
	return c.prospectOf(until, isDebt)
}

func (c colony) fireProspect(until protocol.Tick) prospect {
	return c.prospectOf(until, isRuinousFire)
}

func (c colony) sicknessProspect(until protocol.Tick) prospect {
	return c.prospectOf(until, isDeadlySickness)
}

// inWords returns a turning point as a sentence that says where it comes from.
func inWords(turn *protocol.TurningPoint) string { return "Forecast: " + turn.Text + "." }

// forecastOf returns the first turning point that passes a test, in words, or "".
func (c colony) forecastOf(suits func(*protocol.TurningPoint) bool) string {
	turn := c.foreseen(suits)
	if turn == nil {
		return ""
	}
	return inWords(turn)
}
