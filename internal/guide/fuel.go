package guide

import "hearthgrid/sim/protocol"

// peoplePerWoodcutter limits the woodcutters that are suggested for fuel, so that they have workers.
const peoplePerWoodcutter = 8

const fuelTitle = "Fuel for the winter"

// moreFuel says how to get more to burn, and how to use less of it for other things.
func (c colony) moreFuel() Goal {
	goal := firstToActOn(c.fuelSupply(), c.fuelBeyondSites())
	if kind := c.rivalForFuel(); kind != "" {
		goal.Hint += " A " + c.noun(kind) + " uses up " + c.catalog.Goods[c.Stats.Outlook.Fuel.Good].Noun() + " too: click it, and pause it until there is enough."
	}
	return goal
}

// rivalForFuel returns a kind of workplace that is turning fuel into something else, or "". It passes over
// one whose product is awaited by the sites that winter needs, as the guide would then ask to resume it.
func (c colony) rivalForFuel() string {
	winterSites := c.coming("granary", "farmland", "power_plant", c.builtIn("fishery"), c.builtIn("warehouse"), c.builtIn("mine")) != ""
	for i := range c.catalog.Kinds {
		kind, count := &c.catalog.Kinds[i], c.Stats.Kinds[i]
		running := count.Standing > count.Idle || count.Why.Reason == protocol.NeedsInputs
		if kind.Inputs[c.Stats.Outlook.Fuel.Good] > 0 && running && (!winterSites || !c.waitsForWhatIsMadeBy(kind.Name)) {
			return kind.Name
		}
	}
	return ""
}

// laidByToBurn returns how much of a good hearths and plants take in before any is left for building, in winter.
func (c colony) laidByToBurn(g protocol.GoodID) (held protocol.Amount) {
	if !c.inWinter() || g != c.Stats.Outlook.Fuel.Good {
		return 0
	}
	for i := range c.catalog.Kinds {
		if kind := &c.catalog.Kinds[i]; kind.Burns > 0 {
			held += kind.Holds * protocol.Amount(c.Stats.Kinds[i].Standing)
		}
	}
	return held
}

// freshForest says what to do about a woodcutter that has run out of trees.
func (c colony) freshForest() Goal {
	const trouble = "A woodcutter has run out of trees, and the winter's wood is not yet in."
	if c.count("woodcutter").Standing > c.Stats.People/peoplePerWoodcutter && c.count("woodcutter").Coming == 0 {
		return wait(trouble + " Demolish it and order one by a thick forest, or build nothing while they grow back.")
	}
	return c.order("woodcutter", "Order another, beside a thick forest.").withPrefix(trouble)
}

// fuelSupply says how to have more fuel brought in.
func (c colony) fuelSupply() Goal {
	fuel, cutters, mine := c.Stats.Outlook.Fuel, c.count("woodcutter"), c.builtIn("mine")
	if goal, stopped := c.restartAdvice("woodcutter"); stopped {
		return goal
	}
	switch {
	case cutters.Standing > 0 && !c.inWinter() && fuel.Room < fuel.Needed && fuel.Stock > fuel.Room/2:
		return c.moreRoom(fuel, c.builtIn("warehouse"))
	case c.size >= townSize && c.untried(mine) && !c.hasAlert(protocol.AlertFreezing): // A mine takes too long to save them.
		return c.order(mine, "Plants burn coal before wood, and it gives far more heat. Order a "+c.noun(mine)+" by a seam, which shows when you pick it.")
	case cutters.Coming > 0, cutters.Standing == 0:
	case c.treeless:
		return c.freshForest()
	case cutters.Why.Reason == protocol.NoWorkers:
		return wait("A woodcutter has no workers. Click it and raise its priority, or pause other work.")
	case cutters.Standing > c.Stats.People/peoplePerWoodcutter:
		return wait("The woodcutters are at work. Build nothing that can wait: it would take the same wood.")
	}
	article := "another"
	if cutters.Standing == 0 {
		article = "a"
	}
	return c.order("woodcutter", "It takes wood to keep warm in the cold, and people freeze without it. Order "+article+" woodcutter, beside a thick forest.")
}
