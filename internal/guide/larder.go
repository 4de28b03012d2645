package guide

import (
	"cmp"
	"fmt"

	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// Concern is how much something should worry the player.
type Concern uint8

// The degrees of concern.
const (
	Calm Concern = iota
	Wary
	Alarmed
)

// Larder is how the stock of food stands.
type Larder struct {
	Concern Concern
	Falling bool   // It is being eaten up, and not because of a winter that it will last.
	Why     string // a sentence on the forecast, the trend or the winter, if one is the cause of the Concern
}

// A stock is falling if it loses so much of what is eaten in a day, and would be gone in so many days. Once it is,
// it takes less for it to be still falling.
const (
	fallingPercent      = 12
	fallingDays         = 40
	stillFallingPercent = 6
	stillFallingDays    = 60
	// strayMeals is how much of a day's change may be down to who happens to have eaten. It matters in a hamlet.
	strayMeals = 10
)

const (
	// leanDays is the stock below which newcomers wait, and swingDays how far it rises and falls in a day.
	leanDays  = 2
	swingDays = 0.4
	// alarmingDays is how soon the food has to run out for that to be alarming.
	alarmingDays = 4
)

const fallingTitle = "Food is running out"

// daysUntilEmpty returns how long the stock lasts if it goes on falling as over the last day.
func (c colony) daysUntilEmpty() float64 {
	return c.Stats.DaysOfFood * float64(c.Stats.FoodEaten) / float64(max(-c.Stats.FoodTrend, 1))
}

// foodFalls reports whether the stock is falling in a way that ends in hunger.
func (c colony) foodFalls(already bool) bool {
	percent, days := int64(fallingPercent), float64(fallingDays)
	if already {
		percent, days = stillFallingPercent, stillFallingDays
	}
	loss := int64(-c.Stats.FoodTrend - strayMeals)
	return loss > 0 && loss*100 >= int64(c.Stats.FoodEaten)*percent && c.daysUntilEmpty() <= days && c.foodMayFall()
}

// foodMayFall reports whether a fall in the stock would mean trouble. It does not in winter, which the outlook judges, nor
// while there is enough for the next, nor while fields rest because there is plenty.
func (c colony) foodMayFall() bool {
	if verdict := c.Stats.Outlook.Food.Verdict; verdict != protocol.NotNeeded && (verdict != protocol.Short || c.inWinter() || c.isThawing()) {
		return false
	}
	plenty := c.Stats.FoodEaten * (leanDays + 1)
	for _, field := range c.fields() {
		switch why := c.count(field).Why; {
		case why.Reason == protocol.StorageFull && c.Stats.FoodCapacity >= plenty && !c.lacksFoodRoom(),
			why.Reason == protocol.EnoughInStock && c.Stats.ByGood[why.Good].Target >= plenty:
			return false
		}
	}
	return true
}

// isThawing reports whether the last day was partly winter, so that its trend says nothing of the fields.
func (c colony) isThawing() bool {
	today := c.Stats.Calendar
	return today.Year > 1 && today.Season == protocol.Spring && today.Into < protocol.TicksPerDay*9/8
}

func (c colony) trendInWords() string {
	if c.Stats.FoodTrend >= 0 {
		return "Food has been falling."
	}
	falling, left := fmt.Sprintf("Food is falling by %s a day", words.Number(-c.Stats.FoodTrend)), protocol.Tick(max(c.daysUntilEmpty()+0.5, 1))*day
	if c.future.End() > c.Tick+left { // The forecast would show it, if that were so.
		return falling + "."
	}
	return falling + ", and would be gone in about " + Span(left) + "."
}

// larder judges the stock. It takes a day's swing more to leave a concern than to come to it.
func (c colony) larder(before Concern) Larder {
	stats := &c.Stats
	if stats.DaysOfFood < 0 {
		return Larder{}
	}
	below := func(days float64, at Concern) bool {
		if before >= at {
			days += swingDays
		}
		return stats.DaysOfFood < days
	}
	famine, verdict := c.foreseen(isFamine), stats.Outlook.Food.Verdict
	provided := stats.Calendar.Season >= protocol.Autumn && (verdict == protocol.Stocked || verdict == protocol.OnCourse)
	short := verdict == protocol.Short && stats.Calendar.Season != protocol.Spring // In spring the stores are always low.
	wintering := provided && c.inWinter()
	larder := Larder{Falling: c.falling, Why: c.forecastOf(isFamine)}
	switch {
	case famine != nil:
	case c.falling:
		larder.Why = c.trendInWords()
	case short:
		larder.Why = protocol.AlertWinterFood.Text() + "."
	}
	soon := float64(alarmingDays)
	if before == Alarmed {
		soon *= 1.5
	}
	switch {
	case c.hasAlert(protocol.AlertNoFarm), c.inWinter() && verdict == protocol.Short,
		below(1, Alarmed) && !wintering && !c.prospects[foodIsShort].harmless(),
		famine != nil && famine.Tick-c.Tick <= alarmingDays*protocol.TicksPerDay,
		famine == nil && c.falling && c.daysUntilEmpty() < soon && !c.prospects[foodFalls].harmless():
		larder.Concern = Alarmed
	case famine != nil, c.falling, short, below(1, Wary),
		below(leanDays, Wary) && !wintering, below(stats.DaysToFeed, Wary) && !provided && stats.Calendar.HasSeasons():
		larder.Concern = Wary
	}
	return larder
}

// fallingFoodAdvice holds growth back while the stock is being eaten up. It has no hint otherwise.
func (c colony) fallingFoodAdvice() Goal {
	if !c.falling {
		return Goal{}
	}
	trouble := c.trendInWords()
	if famine := c.foreseen(isFamine); famine != nil { // Its day is exact.
		trouble = inWords(famine)
	}
	goal := c.moreToEat("Order more fields, near people's homes. They take a day to show in the trend.").withPrefix(trouble).titled(fallingTitle)
	goal.Urgent, goal.Sheet = c.concern == Alarmed, cmp.Or(goal.Sheet, GoodsSheet)
	return goal
}

// moreToEat finds why too little food comes in, and asks for fields with a hint if it is for want of them.
func (c colony) moreToEat(hint string) Goal {
	_, stopped := c.stoppedField()
	switch {
	case c.fieldsAreDormant():
		return firstToActOn(c.winterCatch(), c.foodImport())
	case c.lacksFoodRoom():
		return c.moreFoodRoom()
	case stopped, !c.hasAmpleFields():
		return c.moreFood(hint)
	case c.fieldsLackWorkers():
		return firstToActOn(c.foodImport(), wait(unstaffedFields))
	case c.untried(c.builtIn("fishery")):
		return c.winterCatch()
	default:
		return firstToActOn(c.foodImport(), wait("There are fields enough, but those far from homes and stores yield little. Put homes and a store beside them."))
	}
}

const unstaffedFields = "Some fields have no workers: raise their priority, and see that people live within 40 tiles."

// fieldsLackWorkers reports whether a third or more of one kind stand still for want of them.
func (c colony) fieldsLackWorkers() bool {
	for _, field := range c.fields() {
		if count := c.count(field); count.Why.Reason == protocol.NoWorkers && 3*count.Idle >= count.Standing {
			return true
		}
	}
	return false
}

// lacksFoodRoom reports whether it is the stores that keep the stock too low.
func (c colony) lacksFoodRoom() bool {
	food := c.Stats.Outlook.Food
	if c.winterIsNear() && food.Verdict != protocol.NotNeeded && c.lacksRoom(food) {
		return true
	}
	farm, _ := c.find("farm")
	for g, n := range farm.Outputs {
		if n > 0 && c.hasAlarm(protocol.AlertStorageFull) && c.Alerts[c.indexOfAlert(protocol.AlertStorageFull)].ByGood[g] > 0 {
			return c.Stats.FoodCapacity < c.Stats.FoodEaten*(leanDays+1) || food.Room < food.Needed
		}
	}
	return false
}

func (c colony) moreFoodRoom() Goal {
	store := c.storeFor("granary")
	return c.order(store, "Your stores have too little room for food. Order a "+c.noun(store)+".")
}
