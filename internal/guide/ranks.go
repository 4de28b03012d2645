package guide

import (
	"cmp"

	"hearthgrid/sim/protocol"
)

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
	rank := &c.catalog.Ranks[next]
	title := "Next: " + rank.Title
	achievement, achieving := c.achievementAdvice()
	growth := c.growthAdvice()
	switch {
	case c.Stats.People < rank.People:
		achieving = actionable(achieving) // Of the things to wait for, the one to name is the one that holds the rank back.
	case growth.Order == "home" && achieving.Hint != "":
		growth = Goal{} // Each home burns wood, and more of them would not bring the rank any nearer.
	}
	goal := firstToActOn(achieving.titled(title), actionable(c.monumentAdvice()), c.withTownLife(growth.titled(title)))
	if goal.Title == title {
		goal.People, goal.Achievement = rank.People, achievement
	}
	return goal
}

// achievementAdvice returns the first thing besides people that the next rank still takes, and what to do
// about any of them. Both are zero if there is none.
func (c colony) achievementAdvice() (first protocol.Target, goal Goal) {
	for _, target := range c.Stats.Standing.Next {
		if target.Measure == protocol.MeasurePeople || target.Have >= target.Need {
			continue
		}
		first = cmp.Or(first, target)
		if c.isTimely(&target) {
			goal = firstToActOn(goal, c.targetAdvice(target))
		}
	}
	return first, goal
}

// isTimely reports whether it is time to work for something that the next rank takes. Money and
// happiness have to be there on the day, so they wait until most of the people are.
func (c colony) isTimely(target *protocol.Target) bool {
	passing := target.Measure == protocol.MeasureMoney || target.Measure == protocol.MeasureHappiness
	return !passing || int64(c.Stats.People)*4 >= c.Stats.Standing.Next[0].Need*3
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
	return firstToActOn(c.monumentAdvice(), c.withTownLife(growth))
}
