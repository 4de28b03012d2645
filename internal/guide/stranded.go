package guide

import "hearthgrid/sim/protocol"

const joinTitle = "Join the power plant to the road"

// strandedPlantAdvice says how to put a plant to use whose power does not reach those who want it. It has no hint
// if there is none, or if the plant serves some and there would be too little even with it joined.
func (c colony) strandedPlantAdvice() Goal {
	stranded := c.Stats.Stranded
	if stranded.Power == 0 || !stranded.Alone && max(c.powerWanted(), c.Stats.Outlook.Power) > c.Stats.Power.Capacity {
		return Goal{}
	}
	trouble := "A plant has power to spare, but is not joined to the lots that need it."
	if stranded.Alone {
		trouble = "A plant is joined to nothing that uses its power."
	}
	goal := Goal{Hint: "Lay a road or a power line that touches it and leads to the lots. One tile's gap is enough to stop power."}
	if c.count("road").Coming+c.count("power_line").Coming > c.alertCount(protocol.AlertUnreachable) { // Those out of reach never come.
		goal = c.siteAdvice(c.coming("road", "power_line")).withPrefix("See that an unbroken road is ordered from it to the lots.")
	}
	goal.Located, goal.Spot = true, stranded.Plant
	return goal.withPrefix(trouble)
}

// joinAdvice asks for a stranded plant to be joined up, if its power is missed now or will be in the coming winter.
func (c colony) joinAdvice() Goal {
	missed := c.hasAlert(protocol.AlertNoPower, protocol.AlertNoHeating) || c.winterIsNear() && c.Stats.Outlook.Power > c.Stats.UsablePower()
	if !missed || c.plantsAreLighting() {
		return Goal{}
	}
	return actionable(c.strandedPlantAdvice()).titled(joinTitle)
}

// strandedTip tells of a plant that serves nothing in a town with lots, unless that is the goal. It returns "" otherwise.
func (c colony) strandedTip(goal Goal) string {
	if !c.Stats.Stranded.Alone || c.Stats.PowerNeeded == 0 || goal.Spot == c.Stats.Stranded.Plant {
		return ""
	}
	return actionable(c.strandedPlantAdvice()).Hint
}
