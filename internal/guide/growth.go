package guide

import (
	"fmt"

	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// growthAdvice names whatever most holds the population back. If the remedy has already been
// ordered, it says what that is waiting for.
func (c colony) growthAdvice() Goal {
	hungry := c.hasAlert(protocol.AlertFoodShort, protocol.AlertEmptyHome)
	var food Goal
	if hungry {
		food = c.foodAdvice()
	}
	switch goal := firstToActOn(food, c.utilityAdvice(), c.shortageAdvice()); {
	case goal.Hint != "":
		return goal
	case c.Stats.Happiness.Epidemic:
		return firstToActOn(wait("Newcomers stay away while so many are sick. A clinic ends each bout sooner."), c.housingAdvice())
	case hungry && c.winterIsNear():
		return firstToActOn(c.springAdvice(), wait(fmt.Sprintf("Newcomers wait until there is food to last until the next harvest: %.1f days of it just now.", c.Stats.DaysToFeed)))
	case hungry:
		return firstToActOn(c.poorHarvestAdvice(), wait("Newcomers wait until there are two days of food in stock."))
	}
	return c.housingAdvice()
}

// utilityAdvice says how to bring power and roads to the lots. It has no hint if all have them.
func (c colony) utilityAdvice() Goal {
	if c.plantsAreLighting() {
		return Goal{}
	}
	if goal := c.idlePlantAdvice(); goal.Hint != "" {
		return goal
	}
	dark, plant := c.hasAlert(protocol.AlertNoPower), c.comingPlant()
	switch power := c.Stats.Power; {
	case !dark && !c.hasAlert(protocol.AlertNoRoad):
		return Goal{}
	case dark && c.powerWanted() > power.Capacity && c.stoppedPlantAdvice().Hint != "":
		return c.stoppedPlantAdvice()
	case dark && c.Stats.Stranded.Alone:
		return c.strandedPlantAdvice()
	case dark && plant != "":
		return c.siteAdvice(plant)
	case dark && c.plants() == 0:
		return c.morePower("Nothing makes power.")
	case dark && c.powerWanted() > power.Capacity:
		return c.morePower("More power is wanted than is made.")
	case c.count("road").Coming+c.count("power_line").Coming > c.alertCount(protocol.AlertUnreachable): // Those out of reach never come.
		return c.siteAdvice(c.coming("road", "power_line")).withPrefix("Some lots are not joined up yet: see that an unbroken road is ordered from them to a plant.")
	case dark:
		return Goal{Hint: "Some lots have no power. Join them to a plant with a road or a power line, or order a plant beside them."}.at(c, protocol.AlertNoPower)
	default:
		return Goal{Hint: "Something has no road near enough. Lay one to it."}.at(c, protocol.AlertNoRoad)
	}
}

func (c colony) housingAdvice() Goal {
	stats := &c.Stats
	spare := stats.FreeBeds - stats.Homeless
	// A lot that nobody can reach never fills, and is not to be waited for.
	switch empty := c.count("district").Coming > c.alertCount(protocol.AlertUnreachable); {
	case !c.zoned() && spare < 2:
		return c.order("home", c.bedsInWords()+" Order another home.")
	case !c.zoned():
	case stats.Demand[protocol.Residential] == 0 && empty:
		return wait("Empty lots wait for demand, which rises as newcomers fill the free beds. Speed time up as you like.")
	case empty:
		return wait("There are empty lots, and they are in demand. They build themselves as materials reach them.")
	case stats.Demand[protocol.Residential] > 0 && spare < 2+stats.People/20:
		return c.moreLots()
	}
	return wait("People come while there are free beds and food to spare. Speed time up as you like.")
}

// bedsInWords says why more beds are wanted. They are short only if somebody has none.
func (c colony) bedsInWords() string {
	switch stats := &c.Stats; {
	case stats.Homeless > stats.FreeBeds:
		return fmt.Sprintf("Beds are short by %s.", words.Number(stats.Homeless-stats.FreeBeds))
	case stats.Homeless > 0:
		return "Few beds are free."
	case stats.Children > 0 && c.count("residential").Standing > 0 && stats.People <= stats.Beds:
		return "Everyone has a bed, but newcomers need more: in a lot, children take beds too."
	case stats.Children > 0 && stats.People > stats.Beds:
		return "Everyone has a bed, but newcomers need more. In a home, children share their parents' beds."
	default:
		return "Everyone has a bed, but newcomers need more."
	}
}

// moreLots asks for homes in the largest piece that is unlocked.
func (c colony) moreLots() Goal {
	reason := c.bedsInWords() + " "
	if c.available("district") {
		return Goal{Hint: reason + "Order another district.", Order: "district"}
	}
	return Goal{Hint: reason + "Drag more residential lots along a road that joins the others, away from works.", Order: "residential"}
}
