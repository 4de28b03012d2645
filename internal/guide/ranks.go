package guide

import "hearthgrid/sim/protocol"

func (c colony) hasRanks() bool { return len(c.catalog.Ranks) > 0 }

// justPromoted reports whether the town gained its rank within the last day.
func (c colony) justPromoted() bool {
	since := c.Stats.Standing.Since
	return since > 0 && c.Tick-since < protocol.TicksPerDay
}

// rankGoal returns the goal of a colony that is in no danger, in a game with ranks.
func (c colony) rankGoal() Goal {
	if goal := c.rankStep(); goal.Hint != "" {
		return goal
	}
	next := int(c.Stats.Standing.Rank) + 1
	if next == len(c.catalog.Ranks) {
		return c.lastGoal()
	}
	rank, growth := &c.catalog.Ranks[next], c.growthAdvice()
	title := "Next: " + rank.Title
	var achievement protocol.Target
	var advice []Goal
	for _, target := range c.Stats.Standing.Next {
		if target.Measure != protocol.MeasurePeople && target.Have < target.Need {
			if advice == nil {
				achievement = target
			}
			advice = append(advice, c.targetAdvice(target).titled(title))
		}
	}
	// Of the things to wait for, the one to name is the one that holds the rank back.
	if c.Stats.People < rank.People {
		advice = append([]Goal{actionable(firstToActOn(advice...))}, actionable(c.monumentAdvice()), c.townLifeAdvice(), growth.titled(title))
	} else {
		advice = append(advice, c.townLifeAdvice(), growth.titled(title))
	}
	goal := firstToActOn(advice...)
	if goal.Title == title {
		goal.People, goal.Achievement = rank.People, achievement
	}
	return goal
}

// rankStep returns the next step of the town's rank. It has no hint if all are taken.
func (c colony) rankStep() Goal {
	held := int(c.Stats.Standing.Rank)
	for i, rank := range c.catalog.Ranks[:held+1] {
		// Later buildings need what the earlier make, so a small colony is brought back to a step that it skipped.
		if i == held || c.size < townSize {
			if goal := c.firstStep(rankSteps[rank.Name]); goal.Hint != "" {
				return goal
			}
		}
	}
	return Goal{}
}

// lastGoal returns the goal of a town that has the highest rank.
func (c colony) lastGoal() Goal {
	growth := c.keepGrowing(c.growthAdvice())
	if c.size+1 < Rank(len(milestones)) {
		growth.People = milestones[c.size+1].people
	}
	return firstToActOn(c.monumentAdvice(), c.townLifeAdvice(), growth)
}

// townLifeAdvice returns what would make the town richer or happier. It has no hint unless there is something to do.
func (c colony) townLifeAdvice() Goal {
	if c.hasAlert(protocol.AlertFoodShort, protocol.AlertNoPower, protocol.AlertNoRoad) && !c.growthAdvice().WaitOnly {
		return Goal{} // Food and power come first.
	}
	return actionable(firstToActOn(c.idlePostAdvice(), c.soldOutAdvice(), c.happinessAdvice(contented), c.joblessAdvice(), c.appealAdvice()))
}
