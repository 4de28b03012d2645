package guide

import (
	"cmp"

	"hearthgrid/sim/protocol"
)

// lotsToABlackout is how many lots a town has for each that is unserved, when that becomes urgent.
const lotsToABlackout = 20

// plantKinds returns the kinds that make power, the larger of the built-in ones first.
func (c colony) plantKinds() []string {
	return c.withAdded(func(k *protocol.Kind) bool { return k.Supplies > 0 }, "power_station", "power_plant")
}

// plants counts those that stand or are ordered.
func (c colony) plants() (n int32) {
	for i := range c.catalog.Kinds {
		if c.catalog.Kinds[i].Supplies > 0 {
			n += c.Stats.Kinds[i].Standing + c.Stats.Kinds[i].Coming
		}
	}
	return n
}

// comingPlant returns a kind of plant that has a site, or "".
func (c colony) comingPlant() string {
	return cmp.Or(c.coming("power_plant"), c.coming(c.plantKinds()...))
}

// powerWanted includes the lots that no running plant is joined to, which no network counts.
func (c colony) powerWanted() protocol.Power { return max(c.Stats.Power.Wanted, c.Stats.PowerNeeded) }

// plantsAreLighting reports whether the lots are dark only because the game has just begun.
func (c colony) plantsAreLighting() bool {
	return c.Tick <= 2*protocol.TicksPerSecond && c.hasAlert(protocol.AlertNoPower) && !c.hasAlarm(protocol.AlertNoPower)
}

// isBlackedOut reports whether many lots that were in use have lost their power or their road.
func (c colony) isBlackedOut() bool {
	lots := c.ordered("residential") + c.ordered("commercial") + c.ordered("industrial")
	return c.Stats.Unserved*lotsToABlackout > lots
}

func (c colony) blackoutAdvice() Goal {
	title := "The power has failed"
	if c.alertCount(protocol.AlertNoRoad) > c.alertCount(protocol.AlertNoPower) {
		title = "Lots have lost their road"
	}
	goal := c.utilityAdvice().titled(title)
	if goal.Hint != "" {
		goal.Hint += " Lots that stay unserved are abandoned, and their people leave."
	}
	return goal
}

// stoppedPlantAdvice says how to start a plant that is paused, closed or off the road. It has no hint if none is.
func (c colony) stoppedPlantAdvice() Goal {
	for _, plant := range c.plantKinds() {
		switch c.count(plant).Why.Reason {
		case protocol.SwitchedOff, protocol.Unreachable, protocol.TooFar:
			goal, _ := c.restartAdvice(plant)
			return goal
		case protocol.NoRoadAccess:
			return Goal{Hint: "A " + c.noun(plant) + " has no road near enough, and gives no power. Lay one from it to the lots."}.at(c, protocol.AlertNoRoad)
		case protocol.Unfunded:
			return c.budgetRemedy().withPrefix("A " + c.noun(plant) + " is closed, as its upkeep cannot be paid.")
		default:
		}
	}
	return Goal{}
}

// morePower gets a plant that stands idle running before it asks for another. The reason goes before
// the request.
func (c colony) morePower(reason string) Goal {
	if goal := firstToActOn(c.idlePlantAdvice(), c.stoppedPlantAdvice(), c.strandedPlantAdvice()); goal.Hint != "" {
		return goal
	}
	if coming := c.comingPlant(); coming != "" {
		return c.siteAdvice(coming)
	}
	plant := "power_plant"
	if c.size >= townSize && c.available("power_station") {
		plant = "power_station"
	}
	if other := c.firstKind(func(k *protocol.Kind) bool { return k.Supplies > 0 }); other != nil && !c.available(plant) {
		plant = other.Name
	}
	return c.order(plant, reason+" Order a "+c.noun(plant)+" beside a road that leads to the lots.")
}

// idlePlantAdvice says how to start a plant that lacks fuel or staff. It has no hint if none does.
func (c colony) idlePlantAdvice() Goal {
	for _, plant := range c.plantKinds() {
		switch c.count(plant).Why.Reason {
		case protocol.NoFuel:
			return c.plantFuelAdvice().withPrefix("A " + c.noun(plant) + " is out of fuel.")
		case protocol.NoWorkers:
			return Goal{Hint: "A " + c.noun(plant) + " has no stoker. Click it and raise its priority, and see that people live within 40 tiles of it."}
		default:
		}
	}
	return Goal{}
}

func (c colony) plantFuelAdvice() Goal {
	for g, good := range c.catalog.Goods {
		if good.Heat > 0 && c.shortfall(protocol.GoodID(g)) < -protocol.Amount(c.Stats.People/peoplePerWoodcutter) {
			return wait("There is " + good.Noun() + " in stock for people to bring. A storage beside the plant shortens their way.")
		}
	}
	return c.moreFuel()
}
