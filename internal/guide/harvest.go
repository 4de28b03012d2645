package guide

import "hearthgrid/sim/protocol"

// hasAmpleFields reports whether the fields could feed far more people than there are, if all were well worked.
func (c colony) hasAmpleFields() bool { return c.isAmple(c.fed()) }

// isAmple reports whether fields that feed so many people would be ample.
func (c colony) isAmple(fed int32) bool { return fed*2 >= c.Stats.People*5 }

// springAdvice puts the end of a winter to use, when nobody comes and the field hands are free. It has no
// hint before then, or once there are fields enough for the year's newcomers.
func (c colony) springAdvice() Goal {
	field, soon := "farm", c.Stats.Calendar.Until(protocol.Spring) < 2*protocol.TicksPerDay
	if c.hasOutgrownCampFor("farmland") {
		field = "farmland"
	}
	if !c.inWinter() || !soon || c.Stats.Outlook.Fuel.Verdict != protocol.Stocked || c.hasAmpleFields() {
		return Goal{}
	}
	return actionable(c.order(field, "Newcomers wait for the next harvest, and hands are free. Order more fields now, to be ready on the first day of spring."))
}

// poorHarvestAdvice is for a town whose stock of food hardly grows, though it seems to have fields enough.
// It has no hint while the stock is on course for the winter, or the year's work has only just begun.
func (c colony) poorHarvestAdvice() Goal {
	const trouble = "The stock of food hardly grows, as fields far from homes and stores yield little."
	today := c.Stats.Calendar
	if !c.zoned() || c.Stats.Outlook.Food.Verdict != protocol.Short || today.Season == protocol.Spring && today.Into < protocol.TicksPerDay {
		return Goal{}
	}
	advice := wait("Put homes and a granary beside them, or clear room for fields nearer in.")
	if !c.hasAmpleFields() {
		advice = c.moreFood("Order more, as near as they will go.")
	}
	return advice.withPrefix(trouble)
}
