package guide

import (
	"fmt"

	"hearthgrid/sim/protocol"
)

const (
	// winterNotice is how long before winter the guide puts a shortfall before growth.
	winterNotice = 4 * protocol.TicksPerDay
	// roomPercent is the room that the stores should have, as a share of what winter takes. Newcomers
	// add to that until it begins.
	roomPercent = 115
	// winterFieldsPercent is how many the fields should be able to feed, as a share of the people, to
	// lay in a winter's food during autumn.
	winterFieldsPercent = 175
	// peoplePerFishery limits the fisheries that are suggested, as the grounds in reach are few.
	peoplePerFishery = 10
)

// Preparation is how food, fuel or power stands for the winter, and what to do about it.
type Preparation struct {
	Verdict protocol.Verdict
	Hint    string
	Order   string // the kind to order now, if any
}

// Winter is the advice for the present winter, or else the next.
type Winter struct{ Food, Fuel, Power Preparation }

// ForWinter returns what to do about each part of a snapshot's outlook.
func ForWinter(s *protocol.Snapshot, catalog *protocol.Catalog) Winter {
	c, outlook := colonyOf(s, catalog), &s.Stats.Outlook
	prepare := func(verdict protocol.Verdict, remedy func() Goal) Preparation {
		switch verdict {
		case protocol.Short:
			goal := remedy()
			return Preparation{verdict, goal.Hint, goal.Order}
		case protocol.OnCourse:
			return Preparation{Verdict: verdict, Hint: "There will be enough if work goes on as it does now."}
		case protocol.Stocked:
			return Preparation{Verdict: verdict, Hint: "There is enough for those who live here now."}
		default:
			return Preparation{}
		}
	}
	winter := Winter{prepare(outlook.Food.Verdict, c.winterFood), prepare(outlook.Fuel.Verdict, c.moreFuel), prepare(c.powerVerdict(), c.winterPower)}
	if c.fuelIsAtRisk() {
		goal := c.freshForest()
		winter.Fuel.Hint, winter.Fuel.Order = goal.Hint, goal.Order
	}
	return winter
}

func (c colony) inWinter() bool { return c.Stats.Calendar.Season == protocol.Winter }

// winterIsNear reports whether it is winter, or time to prepare for it.
func (c colony) winterIsNear() bool {
	today := c.Stats.Calendar
	return today.HasSeasons() && (c.inWinter() || today.Until(protocol.Winter) <= winterNotice)
}

// waitsForSpring reports whether a step is put off, because it would hold up the materials that winter needs for days.
func (c colony) waitsForSpring(kind string) bool { return kind == "power_station" && c.winterIsNear() }

// fieldsAreDormant reports whether another field would yield nothing just now.
func (c colony) fieldsAreDormant() bool {
	farm, _ := c.find("farm")
	return farm.Seasonal && c.inWinter() && c.Stats.Outlook.Food.Verdict != protocol.NotNeeded
}

func (c colony) powerVerdict() protocol.Verdict {
	switch wanted := c.Stats.Outlook.Power; {
	case wanted == 0 || c.ordered("power_plant")+c.ordered("power_station") == 0:
		return protocol.NotNeeded
	case wanted > c.Stats.Power.Capacity:
		return protocol.Short
	default:
		return protocol.Stocked
	}
}

// winterAdvice returns what stands between the colony and spring. It has no hint if nothing does, or if
// winter is still far off. While anything is short it holds growth back, which would add mouths and use wood.
func (c colony) winterAdvice() Goal {
	if !c.winterIsNear() {
		return Goal{}
	}
	var advice []Goal
	outlook := &c.Stats.Outlook
	if outlook.Food.Verdict == protocol.Short || c.lacksRoom(outlook.Food) {
		advice = append(advice, firstToActOn(c.winterImport(outlook.Food), c.winterFood()).titled("Food for the winter"))
	}
	if outlook.Fuel.Verdict == protocol.Short {
		advice = append(advice, firstToActOn(c.moreFuel(), c.winterImport(outlook.Fuel)).titled(fuelTitle))
	} else if c.fuelIsAtRisk() {
		advice = append(advice, c.freshForest().titled(fuelTitle))
	}
	if c.Stats.Homeless > 0 && outlook.Fuel.Verdict != protocol.NotNeeded {
		advice = append(advice, c.shelter().titled("A warm home for everyone"))
	}
	if c.powerVerdict() == protocol.Short || c.idlePlantAdvice().Hint != "" {
		advice = append(advice, c.winterPower().titled("Power for the winter"))
	}
	return firstToActOn(advice...)
}

// lacksRoom reports whether the stores could not hold a winter's worth, while there is time to fill more.
func (c colony) lacksRoom(p protocol.Provision) bool {
	return !c.inWinter() && int64(p.Room)*100 < int64(p.Needed)*roomPercent
}

// moreRoom asks for a store that keeps a good: the large one if the colony can build that, and else a storage.
func (c colony) moreRoom(p protocol.Provision, large string) Goal {
	store := "storage"
	if kind, count := c.find(large); c.hasOutgrownCampFor(large) && (c.size >= townSize || count.Coming > 0 || c.canSpare(&kind.BuildCost)) {
		store = large
	}
	return c.order(store, "Your stores have too little room for a winter's "+c.catalog.Goods[p.Good].Name+". Order a "+c.noun(store)+".")
}

func (c colony) winterFood() Goal {
	food := c.Stats.Outlook.Food
	_, stopped := c.stoppedField()
	switch {
	case c.inWinter():
		return c.winterCatch()
	case c.lacksRoom(food):
		return c.moreRoom(food, "granary")
	case stopped, c.fed()*100 < c.Stats.People*winterFieldsPercent:
		return c.moreFood(fmt.Sprintf("Nothing grows in winter, so you need %d food in store by then, and have %d. Order more fields, near people's homes.", food.Needed, food.Stock))
	case c.untried(c.builtIn("fishery")):
		return c.winterCatch()
	default:
		return wait("There are fields enough, and the stock has to grow. Order no more homes until it has: newcomers eat too.")
	}
}

// winterCatch asks for the food that can be had while nothing grows.
func (c colony) winterCatch() Goal {
	fishery := c.builtIn("fishery")
	if count := c.count(fishery); c.available(fishery) && (count.Coming > 0 || count.Idle == 0 && count.Standing <= c.Stats.People/peoplePerFishery) {
		return c.order(fishery, "Fields yield nothing in winter, but fish can be caught all year. Order a "+c.noun(fishery)+" by the fishing grounds, which show when you pick it.")
	}
	return wait("Nothing grows until spring, so the stock and the catch have to last. People can go a day without food.")
}

func (c colony) shelter() Goal {
	return c.order("home", "Some people have no bed, and will be out in the cold. Order a home: its hearth keeps them warm.")
}

func (c colony) winterPower() Goal {
	return c.morePower("Lots draw more power to heat themselves in the cold.")
}

// warmthAdvice says how to save people who are freezing.
func (c colony) warmthAdvice() Goal {
	switch fuel := c.Stats.Outlook.Fuel; {
	case c.hasAlert(protocol.AlertNoHeating), c.idlePlantAdvice().Hint != "":
		return c.winterPower()
	case c.hasAlert(protocol.AlertNoFuel), fuel.Lasts < protocol.TicksPerDay/2:
		return c.moreFuel()
	case c.Stats.Homeless > 0:
		return c.shelter()
	default:
		return Goal{Hint: "There is fuel, but they are far from a warm building. Order a home or a storage near them; the warning on the left shows where."}
	}
}
