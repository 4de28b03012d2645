package guide

import "hearthgrid/sim/protocol"

// inScenario reports whether the game has goals that are yet to be won or lost.
func (c colony) inScenario() bool {
	goals := &c.Stats.Goals
	return goals.Outcome == protocol.Open && goals.Targets[0].Measure != protocol.NoMeasure
}

// scenarioGoal works towards a scenario's goals. It speaks of ranks only if a goal is one, or takes a building that is locked.
func (c colony) scenarioGoal() Goal {
	var advice []Goal
	for _, target := range c.Stats.Goals.Targets {
		switch {
		case target.Met, target.Have >= target.Need, target.Measure == protocol.MeasureLosses:
		case c.takesAHigherRank(target):
			advice = append(advice, c.rankGoal())
		default:
			advice = append(advice, c.targetAdvice(target).titled(target.Text))
		}
	}
	upkeep := firstToActOn(actionable(c.utilityAdvice()), c.shortageAdvice(), wait("There is nothing to order just now. Keep everyone fed, warm and well until the day comes."))
	goal := firstToActOn(append(advice, upkeep.titled("Hold on"))...)
	// Comforts are beside the point, unless the goals take newcomers or somebody is about to leave.
	if c.aimsAt(protocol.MeasurePeople) || c.Stats.Happiness.Unhappy > 0 {
		return c.withTownLife(goal)
	}
	return firstToActOn(goal, c.idlePostAdvice())
}

// takesAHigherRank reports whether a target is a rank, or all that would help towards it is locked.
func (c colony) takesAHigherRank(target protocol.Target) bool {
	if int(c.Stats.Standing.Rank)+1 >= len(c.catalog.Ranks) {
		return false
	}
	switch target.Measure {
	case protocol.MeasureRank:
		return true
	case protocol.MeasureBuildings:
		return !c.available(target.Of)
	case protocol.MeasureMade, protocol.MeasureStock:
		good, _ := c.goodNamed(target.Of)
		return c.makerOf(good) == nil && (target.Measure == protocol.MeasureMade || c.Stats.Trade.Posts == 0)
	case protocol.MeasureExports:
		return c.Stats.Trade.Posts == 0 && c.tradingPost() == nil
	case protocol.MeasureTallLots:
		return c.topLevel() <= protocol.TopLevel
	default:
		return false
	}
}
