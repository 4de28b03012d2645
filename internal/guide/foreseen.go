package guide

import (
	"strings"

	"hearthgrid/sim/protocol"
)

// troubleKind is one kind of trouble that the forecast can show, and the answer to it.
type troubleKind struct {
	is     func(*protocol.TurningPoint) bool
	title  string
	notice protocol.Tick // how long beforehand it comes before growth
	answer func(colony) Goal
}

// urgentNotice is how long before a deadly trouble the advice becomes urgent.
const urgentNotice = 2 * protocol.TicksPerDay

const day = protocol.TicksPerDay

// troubleKinds has the narrower of two tests first, as a turning point takes the first that it passes.
var troubleKinds = [...]troubleKind{
	{isLastingFamine, "A famine is coming", 6 * day, colony.famineAnswer},
	{isLastingFuelLack, "Fuel will run out", 4 * day, colony.fuelAnswer},
	{isFamine, "Food will be scarce", 6 * day, colony.famineAnswer},
	{isFuelLack, "Fuel will be scarce", 4 * day, colony.fuelAnswer},
	{isStarvation, "People will starve", 2 * day, colony.starvationAnswer},
	{isFreezing, "People will freeze", 3 * day, colony.freezingAnswer},
	{isThirst, "People will die of thirst", 4 * day, colony.thirstAnswer},
	{isBlackout, "The power will fail", 3 * day, colony.blackoutAnswer},
	{isDebt, budgetTitle, 4 * day, colony.debtAnswer},
	{isRuinousFire, "A fire is coming", 2 * day, colony.fireAnswer},
	{isDeadlySickness, "Sickness is coming", 3 * day, colony.sicknessAnswer},
	{isExodus, "People will leave", 2 * day, colony.exodusAnswer},
}

// troubleKindOf returns nil for a turning point that takes no answer.
func troubleKindOf(turn *protocol.TurningPoint) *troubleKind {
	for i := range troubleKinds {
		if troubleKinds[i].is(turn) {
			return &troubleKinds[i]
		}
	}
	return nil
}

// isDue reports whether it is time to answer a turning point. Stocks take long to lay in, so a lasting lack
// in winter is due as soon as the winter is, and in a town at once. A smaller colony will have changed too much by then.
func (c colony) isDue(turn *protocol.TurningPoint, kind *troubleKind) bool {
	lack := isLastingLack(turn)
	withWinter := lack && c.winterIsNear() && turn.Tick <= c.Tick+c.Stats.Calendar.Until(protocol.Spring)+protocol.TicksPerDay
	return turn.Tick >= c.Tick && (withWinter || lack && c.size >= townSize || turn.Tick-c.Tick <= kind.notice)
}

// These choose the troubles that foreseenAdvice answers.
const (
	deadlyTroubles = true
	otherTroubles  = false
)

// foreseenAdvice answers either the deadly troubles that the forecast shows or the others, the soonest first. It has no
// hint if none is due. A deadly one holds growth back even while there is nothing to order.
func (c colony) foreseenAdvice(deadly bool) (goal Goal) {
	for i := range c.future.TurningPoints {
		turn := &c.future.TurningPoints[i]
		kind := troubleKindOf(turn)
		if kind == nil || (HarmOf(turn) == Deadly) != deadly || !c.isDue(turn, kind) {
			continue
		}
		turn = c.causeOf(turn)
		kind = troubleKindOf(turn)
		answer := kind.answer(c)
		if answer.Hint == "" || answer.WaitOnly && !deadly {
			continue
		}
		answer = answer.withPrefix(inWords(turn)).titled(kind.title)
		answer.Urgent = deadly && turn.Tick-c.Tick <= urgentNotice
		if !answer.Located {
			answer.Located, answer.Spot = turn.Located, protocol.Spot{At: turn.At}
		}
		goal = firstToActOn(goal, answer)
	}
	return goal
}

// causeOf returns the turning point to answer for one: itself, or for a lasting lack a fire that destroys something
// in the day before, as that is its likeliest cause.
func (c colony) causeOf(turn *protocol.TurningPoint) *protocol.TurningPoint {
	fire := c.foreseen(func(t *protocol.TurningPoint) bool {
		return isRuinousFire(t) && t.Tick < turn.Tick && turn.Tick-t.Tick <= day
	})
	if fire != nil && isLastingLack(turn) {
		return fire
	}
	return turn
}

// foreseenTip tells of a trouble that is due and is not the goal, as nothing can be ordered for it or something else comes first.
func (c colony) foreseenTip(goal Goal) string {
	for i := range c.future.TurningPoints {
		turn := &c.future.TurningPoints[i]
		if kind := troubleKindOf(turn); kind == nil || !c.isDue(turn, kind) {
			continue
		}
		turn = c.causeOf(turn)
		if kind := troubleKindOf(turn); kind.title != goal.Title {
			if answer := kind.answer(c); answer.Hint != "" && !strings.HasSuffix(goal.Hint, answer.Hint) {
				return answer.withPrefix(inWords(turn)).Hint
			}
		}
	}
	return ""
}

func (c colony) famineAnswer() Goal {
	return firstToActOn(c.winterImport(c.Stats.Outlook.Food), c.moreToEat("Order more fields, near people's homes."), c.foodBeyondSites())
}

func (c colony) fuelAnswer() Goal {
	return firstToActOn(c.moreFuel(), c.winterImport(c.Stats.Outlook.Fuel))
}

// starvationAnswer is for people who starve beside a stock of food. It has no hint if the stock runs out.
func (c colony) starvationAnswer() Goal {
	if c.foreseen(isFamine) != nil || c.Stats.DaysOfFood < 1 {
		return Goal{}
	}
	return Goal{Hint: "There is food, but they cannot reach it. Open a way to them, or order a storage and a farm on their side."}
}

// freezingAnswer has no hint if people freeze for want of fuel or power, which have answers of their own.
func (c colony) freezingAnswer() Goal {
	if when := c.foreseen(isFreezing).Tick; c.comesBy(when, isFuelLack) || c.comesBy(when, isBlackout) {
		return Goal{}
	}
	return c.warmthAdvice()
}

func (c colony) thirstAnswer() Goal {
	return c.orderNearby("well", "Order a well where they can reach it.")
}

// blackoutAnswer has no hint if the power fails for want of fuel or money, which have answers of their own.
func (c colony) blackoutAnswer() Goal {
	when := c.foreseen(isBlackout).Tick
	if c.comesBy(when, isFuelLack) || c.comesBy(when, isDebt) {
		return Goal{}
	}
	if 2*c.Stats.UsablePower() >= 3*max(c.powerWanted(), c.Stats.Outlook.Power) {
		return firstToActOn(c.idlePlantAdvice(), wait("The plants can give enough, so see that each has a storage and homes near it, and that the roads join them all."))
	}
	return c.morePower("More will be wanted than is made.")
}

func (c colony) debtAnswer() Goal {
	if tax := c.Stats.Budget.TaxPercent; c.steadyBalance()+c.Stats.Budget.Daily[protocol.Imports] > 0 {
		if tax >= savingTax {
			return wait("The budget balances now, but will not then. Put off whatever costs upkeep.")
		}
		return c.setTax(min(tax+taxStep, savingTax), "The budget balances now, but will not then. Raise the tax in good time.")
	}
	return c.budgetRemedy()
}

func (c colony) fireAnswer() Goal {
	// peoplePerWell limits the wells that are suggested against fire, as buckets do not put out every one.
	const peoplePerWell = 20
	station, stations := c.find(c.builtIn("fire_station"))
	switch {
	case c.available(station.Name) && stations.Standing == 0 && (stations.Coming > 0 || c.canKeep(station)):
		return c.orderNearby(station.Name, "Order a "+c.noun(station.Name)+" near it, in time to put it out.")
	case c.count("well").Standing <= 1+c.Stats.People/peoplePerWell:
		return c.orderNearby("well", "Order a well beside it, so that the buckets come quickly. Or demolish it first.")
	default:
		return wait("Demolish it before then, or what stands next to it, to make a gap.")
	}
}

func (c colony) sicknessAnswer() Goal {
	clinic, clinics := c.find(c.builtIn("clinic"))
	sick := c.foreseen(isDeadlySickness).Count
	switch {
	case c.available(clinic.Name) && clinics.Standing*clinic.Wards < sick:
		return c.orderNearby(clinic.Name, "Order "+c.oneMore(clinic.Name)+" near where it begins.")
	case c.untried("waterworks"):
		return c.orderNearby("waterworks", "Clean water slows it. Order a waterworks near where it begins.")
	default:
		return wait(AnswerTo(protocol.Sickness))
	}
}

func (c colony) exodusAnswer() Goal { return c.happinessAdvice(protocol.Full) }
