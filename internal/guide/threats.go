package guide

import "hearthgrid/sim/protocol"

// These are how many people one field of each kind feeds, allowing for walking.
const (
	fedByAFarm    = 6
	fedByFarmland = 40
	// Any other field feeds this share of those that it would if work never stopped.
	fedPercent = 25
)

// fields returns the kinds that grow food.
func (c colony) fields() []string {
	return c.withAdded(func(k *protocol.Kind) bool { return k.Feeds > 0 }, "farm", "farmland")
}

// urgentAdvice returns what to do while lives are at stake.
func (c colony) urgentAdvice() (goal Goal, threatened bool) {
	title := protocol.AlertFoodShort.Text()
	switch {
	case c.hasAlert(protocol.AlertFire):
		title, goal = "Fire!", Goal{Hint: AnswerTo(protocol.Fire)}.at(c, protocol.AlertFire)
	case c.hasAlert(protocol.AlertFreezing):
		title, goal = "People are freezing", c.warmthAdvice().at(c, protocol.AlertFreezing)
	case c.hasAlert(protocol.AlertParched):
		title, goal = "People are going thirsty", c.thirstAnswer().at(c, protocol.AlertParched)
	case c.hasAlert(protocol.AlertNoFarm) && !c.livesByTrade():
		title, goal = protocol.AlertNoFarm.Text(), firstToActOn(c.foodImport(), c.moreFood("Order a farm now, or everyone will starve when the stock runs out."))
	case c.hasAlert(protocol.AlertStarving, protocol.AlertNoFood):
		title, goal = "People are going hungry", firstToActOn(c.foodAdvice(), c.foodImport())
		if goal.Hint == "" {
			goal.Hint = "There are fields enough. See that they have workers, and that the hungry can reach the food."
		}
		goal = goal.withPrefix(c.forecastOf(isStarvation)).at(c, protocol.AlertStarving, protocol.AlertNoFood)
	case c.isBlackedOut():
		goal = c.blackoutAdvice()
		title = goal.Title
	case c.prospects[foodIsShort] == safe:
	case c.hasAlarm(protocol.AlertFoodShort), c.dwindling && !c.falling:
		if !c.livesByTrade() || c.fed() > 0 {
			goal = firstToActOn(c.foodAdvice(), c.foodImport())
		}
		if goal.Hint != "" {
			goal = goal.withPrefix(c.forecastOf(isFamine))
		}
	}
	goal.Title = title
	return goal, goal.Hint != ""
}

// facesTrouble reports whether anything threatens the colony, even if nothing can be done about it just now.
func (c colony) facesTrouble() bool {
	outlook := &c.Stats.Outlook
	// In spring the stores are always low, and say little about the next winter.
	short := c.Stats.Calendar.Season != protocol.Spring && (outlook.Food.Verdict == protocol.Short || outlook.Fuel.Verdict == protocol.Short)
	return short || c.falling || c.foreseenTip(Goal{}) != "" || c.hasAlarm(protocol.AlertHomeless, protocol.AlertUnhappy) || c.Stats.Sick > 0 || c.hazardTip() != "" || c.winterAdvice().Hint != ""
}

func (c colony) fed() (people int32) {
	for i := range c.catalog.Kinds {
		people += fedBy(&c.catalog.Kinds[i], c.Stats.Kinds[i].Standing)
	}
	return people
}

// fedBy returns how many people a number of buildings of one kind feed.
func fedBy(kind *protocol.Kind, buildings int32) int32 {
	switch kind.Name {
	case "farm":
		return buildings * fedByAFarm
	case "farmland":
		return buildings * fedByFarmland
	default:
		return buildings * kind.Feeds * fedPercent / 100
	}
}

// foodDwindles reports whether a stock that is lean already is falling, and there seem to be too few fields.
func (c colony) foodDwindles() bool {
	if days := c.Stats.DaysOfFood; days < 0 || days >= leanDays || c.fed() >= c.Stats.People || c.isThawing() {
		return false
	}
	farm, _ := c.find("farm")
	for g, n := range farm.Outputs {
		if n > 0 {
			return c.Stats.ByGood[g].Trend < 0
		}
	}
	return false
}

// foodAdvice says how to get more food into stock. It has no hint if time will see to that.
func (c colony) foodAdvice() Goal {
	stats, store := &c.Stats, "storage"
	if c.hasOutgrownCampFor("granary") {
		store = "granary"
	}
	_, stopped := c.stoppedField()
	fieldsPercent := int32(125)
	if c.zoned() && stats.Calendar.HasSeasons() { // A town cannot put up all of a winter's fields in one autumn.
		fieldsPercent = winterFieldsPercent
	}
	switch {
	case c.fieldsAreDormant() && stats.Outlook.Food.Verdict == protocol.Short:
		return firstToActOn(c.winterImport(stats.Outlook.Food), c.winterCatch())
	case c.fieldsAreDormant():
		return Goal{}
	case stats.Food > stats.FoodCapacity*4/5, c.lacksFoodRoom() && c.hasAlarm(protocol.AlertStorageFull):
		return c.order(store, "There is no room for more food, and newcomers want two days of it. Order a "+c.noun(store)+".")
	case stopped, c.fed() < stats.People*fieldsPercent/100:
		return c.moreFood("More is eaten than your fields can spare. Order more fields, near people's homes.")
	default:
		return Goal{}
	}
}

// moreFood restarts a field before it asks for another, and asks for farmland
// only if that need not wait for materials while people go short.
func (c colony) moreFood(hint string) Goal {
	if goal, stopped := c.stoppedField(); stopped {
		return goal
	}
	if c.fieldsLackWorkers() && c.size >= townSize {
		hint += " " + unstaffedFields
	}
	if !c.available("farm") {
		return c.fieldInsteadOfFarm(hint)
	}
	farmland, _ := c.find("farmland")
	pressing := c.hasAlert(protocol.AlertStarving, protocol.AlertNoFood, protocol.AlertFoodShort)
	if _, delayed := c.scarcest(&farmland.BuildCost); c.count("farmland").Coming > 0 && !delayed {
		return c.siteAdvice("farmland")
	}
	if !c.hasOutgrownCampFor("farmland") || c.hasAlert(protocol.AlertNoFarm) || pressing && !c.canSpare(&farmland.BuildCost) {
		return c.order("farm", hint)
	}
	return c.order("farmland", hint)
}

// fieldInsteadOfFarm is for rules that hide the farm. Farmland, which takes tools, comes last.
func (c colony) fieldInsteadOfFarm(hint string) Goal {
	field := "farmland"
	if added := c.firstKind(func(k *protocol.Kind) bool { return k.Feeds > 0 && k.Name != field }); added != nil {
		field = added.Name
	}
	return c.order(field, replaceKind(hint, "farm", c.noun(field)))
}

// stoppedField returns advice for a field that only the player can restart, if there is one.
func (c colony) stoppedField() (goal Goal, stopped bool) {
	for _, field := range c.fields() {
		goal, stopped = c.restartAdvice(field)
		if stopped {
			break
		}
	}
	return goal, stopped
}
