package guide

import (
	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// makerOf returns the first unlocked workplace that makes a good, or else the first such lot, or nil.
func (c colony) makerOf(g protocol.GoodID) *protocol.Kind {
	if workplace := c.firstKind(func(k *protocol.Kind) bool { return k.Outputs[g] > 0 && k.Zone == protocol.NoZone }); workplace != nil {
		return workplace
	}
	return c.firstKind(func(k *protocol.Kind) bool { return k.Outputs[g] > 0 })
}

// workplaceNoun returns "mill" or "industrial lot".
func (c colony) workplaceNoun(kind string) string {
	if found, _ := c.find(kind); found.Zone != protocol.NoZone {
		return c.noun(kind) + " lot"
	}
	return c.noun(kind)
}

// oneMore returns "a mill" or "another mill".
func (c colony) oneMore(kind string) string {
	noun := c.workplaceNoun(kind)
	if c.ordered(kind) > 0 {
		return "another " + noun
	}
	return words.WithArticle(noun)
}

// productionAdvice says how to have a good made at all, beginning with what it is made from. depth
// counts how far up the chain it has gone, because a mod's chain may form a cycle.
func (c colony) productionAdvice(g protocol.GoodID, depth int) Goal {
	maker, name := c.makerOf(g), c.catalog.Goods[g].Noun()
	if maker == nil || depth > len(c.catalog.Goods) {
		return wait("No workplace can make " + name + " just now.")
	}
	var advice []Goal
	for input := range protocol.GoodID(len(c.catalog.Goods)) {
		if maker.Inputs[input] > 0 && c.Stats.ByGood[input].Stock < maker.Inputs[input] {
			goal := actionable(c.productionAdvice(input, depth+1))
			if goal.Hint != "" {
				advice = append(advice, goal.withPrefix("It takes "+c.catalog.Goods[input].Noun()+" to make "+name+"."))
			}
		}
	}
	return firstToActOn(append(advice, c.makerAdvice(maker, name))...)
}

// makerAdvice says how to have one of a kind at work on its product.
func (c colony) makerAdvice(maker *protocol.Kind, product string) Goal {
	if goal, stopped := c.restartAdvice(maker.Name); stopped && c.count(maker.Name).Why.Reason != protocol.EnoughInStock {
		return goal
	}
	switch count := c.count(maker.Name); {
	case count.Standing == 0 && maker.Zone != protocol.NoZone:
		return c.lotOrder(maker.Name, "That is where "+product+" can be made.")
	case count.Standing == 0:
		return c.order(maker.Name, "Order "+c.oneMore(maker.Name)+", to make "+product+".")
	case count.Idle == count.Standing:
		return wait(c.idleSentence(maker.Name))
	default:
		return wait("The " + product + " is being made. Speed time up as you like.")
	}
}

// lotOrder asks for a lot of shops or works, unless an empty one waits already.
func (c colony) lotOrder(kind, reason string) Goal {
	lot, count := c.find(kind)
	if count.Coming > c.alertCount(protocol.AlertUnreachable) {
		return wait("An empty " + c.noun(kind) + " lot builds itself once it has power, a road and demand.")
	}
	where := "among the homes"
	if lot.Appeal < 0 {
		where = "away from homes"
	}
	request := "Order " + c.oneMore(kind) + " on"
	if c.size >= townSize {
		request = "Drag out " + c.noun(kind) + " lots along"
	}
	return Goal{Hint: request + " a powered road, " + where + ". " + reason, Order: kind}
}

// moreOf says how to make more of a good that people use up, by widening the narrowest link of its chain.
func (c colony) moreOf(g protocol.GoodID, depth int) Goal {
	// peoplePerWorkshop limits the workplaces that are suggested for a comfort, so that they do not take too many workers.
	const peoplePerWorkshop = 100
	maker := c.makerOf(g)
	if maker == nil || depth > len(c.catalog.Goods) || c.count(maker.Name).Standing == 0 {
		return c.productionAdvice(g, depth)
	}
	name := c.catalog.Goods[g].Noun()
	switch count := c.count(maker.Name); {
	case c.soldInputAdvice(maker.Name).Hint != "":
		return c.soldInputAdvice(maker.Name)
	case maker.Zone != protocol.NoZone && c.soldMaterialAdvice().Hint != "": // Another lot would wait like the rest.
		return c.soldMaterialAdvice()
	case maker.Zone != protocol.NoZone && c.Stats.Demand[maker.Zone] > 0:
		return c.lotOrder(maker.Name, "That is where "+name+" can be made.")
	case maker.Zone != protocol.NoZone:
		return wait("More " + name + " will be made once there are more people to work.")
	case count.Why.Reason == protocol.NeedsInputs, count.Why.Reason == protocol.NoFuel:
		return c.moreOf(count.Why.Good, depth+1).withPrefix("A " + c.noun(maker.Name) + " lacks " + c.catalog.Goods[count.Why.Good].Noun() + ".")
	case count.Idle == 0 && count.Standing <= c.Stats.People/peoplePerWorkshop:
		return c.order(maker.Name, "Order "+c.oneMore(maker.Name)+", to make more "+name+".")
	default:
		return c.makerAdvice(maker, name)
	}
}
