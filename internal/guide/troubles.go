package guide

import "hearthgrid/sim/protocol"

const (
	// manyPeople is how many people a town has for each in a trouble that comes before growth.
	manyPeople = 20
	fewHomes   = 5
)

// troubleAdvice answers what threatens no life yet, but empties a town. It has no hint if nothing does.
func (c colony) troubleAdvice() Goal {
	return firstToActOn(c.storeAdvice(), actionable(c.fuelSourceAdvice()), actionable(c.addedNeedAdvice()), actionable(c.unrestAdvice()))
}

// homelessAdvice is for more people than a few homes would shelter. It has no hint otherwise.
func (c colony) homelessAdvice() Goal {
	if !c.hasAlarm(protocol.AlertHomeless) || !c.zoned() || c.Stats.Homeless < max(c.Stats.People/manyPeople, fewHomes*bedsInAHome) {
		return Goal{}
	}
	return firstToActOn(c.utilityAdvice(), c.shortageAdvice(), c.housingAdvice()).withPrefix("They leave unless they get a bed soon.").titled("People have no home")
}

// storeAdvice is for a town that has lost its stores, and whose work has stopped. A hamlet's steps see to that.
func (c colony) storeAdvice() Goal {
	const title = "Work has stopped for want of room"
	switch {
	case !c.hasAlarm(protocol.AlertStorageFull):
		return Goal{}
	case c.lacksFoodRoom() && c.size >= townSize:
		return actionable(c.moreFoodRoom()).titled(title)
	case c.ordered("storage")+c.ordered(c.builtIn("warehouse")) == 0:
		return c.order("storage", "Nothing keeps what your people make. Order a storage.").titled(title)
	default:
		return Goal{}
	}
}

// fuelSourceAdvice is for a town whose plants burn fuel all year, and which neither makes nor buys any.
func (c colony) fuelSourceAdvice() Goal {
	burning := false
	for _, plant := range c.plantKinds() {
		kind, count := c.find(plant)
		burning = burning || kind.Burns > 0 && count.Standing > 0
	}
	for g, good := range c.catalog.Goods {
		if maker := c.makerOf(protocol.GoodID(g)); good.Heat > 0 && (c.Stats.ByGood[g].Dealing.BuyBelow > 0 || maker != nil && c.ordered(maker.Name) > 0) {
			return Goal{}
		}
	}
	if !burning {
		return Goal{}
	}
	return c.order("woodcutter", "The plants stop when the stock is burnt. Order a woodcutter, beside a thick forest.").titled("Nothing brings in fuel")
}

func (c colony) unrestAdvice() Goal {
	if c.Stats.Happiness.Unhappy*manyPeople < c.Stats.People || !c.hasAlarm(protocol.AlertUnhappy) {
		return Goal{}
	}
	return c.happinessAdvice(contented).titled("People are about to leave")
}
