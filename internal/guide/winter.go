package guide

import (
	"fmt"

	"hearthgrid/internal/words"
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

const foodTitle = "Food for the winter"

// Preparation is how food, fuel or power stands for the winter, and what to do about it.
type Preparation struct {
	Verdict protocol.Verdict
	Hint    string
	Order   string // the kind to order now, if any
	// Foreseen says that the Verdict is the forecast's, whatever the outlook expects.
	Foreseen bool
	Fails    protocol.Tick // when it runs out, if that is foreseen
}

// Winter is the advice for the present winter, or else the next.
type Winter struct{ Food, Fuel, Power Preparation }

// winter returns what to do about each part of the outlook.
func (c colony) winter() Winter {
	outlook, food := &c.Stats.Outlook, c.winterFood
	if c.prospects[winterLacksFood] == fails {
		food = c.famineAnswer
	}
	winter := Winter{
		Food:  c.prepare(outlook.Food.Verdict, winterLacksFood, isLastingFamine, food),
		Fuel:  c.prepare(outlook.Fuel.Verdict, winterLacksFuel, isLastingFuelLack, c.moreFuel),
		Power: c.prepare(c.powerVerdict(), winterLacksPower, isBlackout, c.winterPower),
	}
	if c.fuelAtRisk {
		goal := c.freshForest()
		winter.Fuel.Hint, winter.Fuel.Order = goal.Hint, goal.Order
	}
	return winter
}

func (c colony) prepare(verdict protocol.Verdict, s warning, trouble func(*protocol.TurningPoint) bool, remedy func() Goal) Preparation {
	switch prospect := c.prospects[s]; {
	case verdict == protocol.NotNeeded:
		return Preparation{}
	case prospect == fails:
		goal := remedy().withPrefix(c.forecastOf(trouble))
		return Preparation{Verdict: verdict, Hint: goal.Hint, Order: goal.Order, Foreseen: true, Fails: c.foreseen(trouble).Tick}
	case verdict == protocol.Short:
		goal := remedy()
		return Preparation{Verdict: verdict, Hint: goal.Hint, Order: goal.Order}
	case prospect == safe:
		return Preparation{Verdict: verdict, Hint: "The forecast shows that it lasts the winter, if you give no more orders.", Foreseen: true}
	case prospect == tight:
		return Preparation{Verdict: verdict, Hint: onlyJust + " Order nothing that would use more.", Foreseen: true}
	case verdict == protocol.OnCourse:
		return Preparation{Verdict: verdict, Hint: "There will be enough if work goes on as it does now."}
	default:
		return Preparation{Verdict: verdict, Hint: "There is enough for those who live here now."}
	}
}

const onlyJust = "The forecast shows that it lasts the winter, but only just."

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

func (c colony) needsWinterPower() bool {
	return c.Stats.Outlook.Power > 0 && (c.plants() > 0 || c.Stats.Unserved > 0) && !c.plantsAreLighting()
}

// lacksWinterPower reports whether the plants that run are too few for the winter, or the forecast has the power fail in it.
func (c colony) lacksWinterPower() bool {
	today := c.Stats.Calendar
	spring := c.Tick + today.Until(protocol.Spring)
	failure := c.foreseen(isBlackout)
	return c.needsWinterPower() && (c.Stats.Outlook.Power > c.Stats.UsablePower() || failure != nil && failure.Tick <= spring)
}

func (c colony) powerVerdict() protocol.Verdict {
	switch {
	case !c.needsWinterPower():
		return protocol.NotNeeded
	case c.prospects[winterLacksPower].harmless():
		return protocol.OnCourse
	case c.lacksWinterPower():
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
	switch {
	case c.prospects[winterLacksFood] == tight:
		advice = append(advice, c.winterFood().withPrefix(onlyJust).titled(foodTitle))
	case outlook.Food.Verdict == protocol.Short, c.lacksRoom(outlook.Food) && c.prospects[winterLacksFood] != safe:
		advice = append(advice, firstToActOn(c.winterImport(outlook.Food), c.winterFood()).titled(foodTitle))
	}
	switch {
	case c.prospects[winterLacksFuel] == tight:
		advice = append(advice, c.moreFuel().withPrefix(onlyJust).titled(fuelTitle))
	case outlook.Fuel.Verdict == protocol.Short:
		advice = append(advice, c.fuelAnswer().titled(fuelTitle))
	case c.fuelAtRisk:
		advice = append(advice, c.freshForest().titled(fuelTitle))
	}
	if c.Stats.Homeless > 0 && outlook.Fuel.Verdict != protocol.NotNeeded {
		advice = append(advice, c.shelter().titled("A warm home for everyone"))
	}
	if c.powerVerdict() == protocol.Short && outlook.Power > c.Stats.UsablePower() || c.idlePlantAdvice().Hint != "" {
		advice = append(advice, c.winterPower().titled("Power for the winter"))
	}
	return firstToActOn(advice...)
}

// lacksRoom reports whether the stores could not hold a winter's worth, while there is time to fill more.
func (c colony) lacksRoom(p protocol.Provision) bool {
	return !c.inWinter() && int64(p.Room)*100 < int64(p.Needed)*roomPercent
}

// storeFor returns a large kind of store if the colony can build that, and else a storage.
func (c colony) storeFor(large string) string {
	if kind, count := c.find(large); c.hasOutgrownCampFor(large) && (c.size >= townSize || count.Coming > 0 || c.canSpare(&kind.BuildCost)) {
		return large
	}
	return "storage"
}

// moreRoom asks for a store that keeps a winter's food or fuel.
func (c colony) moreRoom(p protocol.Provision, large string) Goal {
	store := c.storeFor(large)
	return c.order(store, "Your stores have too little room for a winter's "+c.catalog.Goods[p.Good].Noun()+". Order a "+c.noun(store)+".")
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
		prospect := "and it is touch and go"
		if expected := food.Stock + food.Expected; expected < food.Needed && !c.prospects[winterLacksFood].harmless() {
			prospect = "and at this rate will have " + words.Number(max(expected, 0))
		}
		return c.moreFood(fmt.Sprintf("Nothing grows in winter, so you need %s food for it, %s. Order more fields, near people's homes.", words.Number(food.Needed), prospect))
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
	if c.prospects[winterLacksPower] == fails && c.Stats.Outlook.Power <= c.Stats.UsablePower() {
		return firstToActOn(c.blackoutAnswer(), wait("The plants will stop for want of fuel or money."))
	}
	return c.morePower("Lots draw more power to heat themselves in the cold.")
}

// warmthAdvice says how to save people who are freezing.
func (c colony) warmthAdvice() Goal {
	switch fuel := c.Stats.Outlook.Fuel; {
	case c.isBlackedOut():
		return c.blackoutAdvice()
	case c.hasAlert(protocol.AlertNoHeating), c.idlePlantAdvice().Hint != "":
		return c.winterPower()
	case c.hasAlert(protocol.AlertNoFuel), fuel.Lasts < protocol.TicksPerDay/2:
		return c.moreFuel()
	case c.Stats.Homeless > 0:
		return c.shelter()
	default:
		return Goal{Hint: "There is fuel, but they are far from a warm building. Order a home or a storage near them."}
	}
}
