package guide

import "hearthgrid/sim/protocol"

// morePower gets a plant that stands idle running before it asks for another. The reason goes before
// the request.
func (c colony) morePower(reason string) Goal {
	if goal := c.idlePlantAdvice(); goal.Hint != "" {
		return goal
	}
	if coming := c.coming("power_plant", "power_station"); coming != "" {
		return c.siteAdvice(coming)
	}
	plant := "power_plant"
	if c.size >= townSize && c.available("power_station") {
		plant = "power_station"
	}
	return c.order(plant, reason+" Order a "+c.noun(plant)+" beside one of the network's roads.")
}

// idlePlantAdvice says how to start a plant that lacks fuel or staff. It has no hint if none does.
func (c colony) idlePlantAdvice() Goal {
	for _, plant := range [...]string{"power_station", "power_plant"} {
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
			return wait("There is " + good.Name + " in stock for people to bring. A storage beside the plant shortens their way.")
		}
	}
	return c.moreFuel()
}
