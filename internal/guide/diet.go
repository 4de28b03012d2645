package guide

import "hearthgrid/sim/protocol"

const (
	dullDiet = "Most people eat only one kind of food, and a second would make them happier."

	peoplePerBakery = 150
	// variedDiet is what diet adds to the mean happiness when most people have a second food.
	variedDiet protocol.Points = 15
)

// hasOutgrownBakeries reports whether there is too little bread to go round. Those who have some offset
// those who have none, so the diet's part of happiness need not show a loss.
func (c colony) hasOutgrownBakeries() bool {
	return len(c.catalog.HappinessParts) > 0 && c.Stats.Happiness.Parts[protocol.DietPart] < variedDiet && c.Stats.People >= peoplePerBakery*max(c.count("bakery").Standing, 1)
}

// dietTip suggests a second food beside a goal that is about something else. It returns "" if none is wanted, or can be ordered.
func (c colony) dietTip(goal Goal) string {
	if goal.Sheet == HappinessSheet || !c.hasOutgrownBakeries() {
		return ""
	}
	if advice := c.dietAdvice(); !advice.WaitOnly {
		return advice.withPrefix(dullDiet).Hint
	}
	return ""
}

// dietAdvice asks for a second food, and for more of it as the town grows.
func (c colony) dietAdvice() Goal {
	fishery, bakery := c.builtIn("fishery"), c.count("bakery")
	bread, _ := c.goodNamed("bread")
	baking := c.productionAdvice(bread, 0)
	switch {
	case c.untried(fishery):
		return c.order(fishery, "Order "+c.oneMore(fishery)+" by the fishing grounds, which show when you pick it.")
	case !c.available("bakery"):
		return wait("Fish makes a change, if there is enough to go round.")
	case !baking.WaitOnly, bakery.Standing == 0:
		return baking
	case bakery.Standing <= c.Stats.People/peoplePerBakery:
		return c.moreOf(bread, 0)
	default:
		return wait("They eat bread and fish as well when a store near them has some.")
	}
}
