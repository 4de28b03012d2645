// Package guide says what to do next, from the first woodcutter to the monument.
// It goes by a snapshot, with its forecast if it has one, and remembers only its last warnings, so it is
// right in a loaded or a rewound game too. It imports only sim/protocol, internal/ruleset and internal/words.
package guide

import "hearthgrid/sim/protocol"

// Goal is the next thing to aim for.
type Goal struct {
	Rank      Rank // the rank reached so far
	RankTitle string
	Title     string
	Hint      string
	Tip       string // something else that would help just now, if anything

	Order    string // the kind to order now, if any; it is never locked or hidden
	Action   Action // what to do now that is not a building, if anything
	Sheet    Sheet  // the one that shows more of the matter, if any
	Rebuild  bool   // The ruins are to be rebuilt now.
	WaitOnly bool   // there is nothing to do but let time pass
	Urgent   bool   // lives depend on it

	Located bool // Spot is where the matter is.
	Spot    protocol.Spot
	Nearby  bool // The Order helps only if it stands near the matter.

	People      int32           // the population to reach; zero if the goal is not about population
	Achievement protocol.Target // what else the next rank still takes; zero if nothing, or if the goal is not about it
}

// Action is a command that one click can give, and the words for its button.
type Action struct {
	Label   string
	Command protocol.Command
}

// Sheet is one of the window's sheets about the town.
type Sheet uint8

// The sheets.
const (
	NoSheet Sheet = iota
	HappinessSheet
	BudgetSheet
	TradeSheet
	GoodsSheet // what is made and used
)

// Rank counts the ranks that a colony has passed, or the guide's own milestones in a game without ranks.
type Rank uint8

// Next returns the goal that an Adviser gives at its first look.
func Next(s *protocol.Snapshot, catalog *protocol.Catalog) Goal {
	return new(Adviser).Advise(s, catalog).Goal
}

// rankedGoal returns the goal of a colony, with its rank. A rank once reached is kept.
func (c colony) rankedGoal() Goal {
	goal := c.goal()
	goal.Rank, goal.RankTitle = c.size, milestones[c.size].name
	if rank := c.Stats.Standing.Rank; c.hasRanks() {
		goal.Rank, goal.RankTitle = Rank(rank), c.catalog.Ranks[rank].Title
	}
	return goal
}

func (c colony) goal() Goal {
	ruins := c.ruinsAdvice()
	goal, threatened := c.urgentAdvice()
	if threatened {
		// A ruin counts as a site, so what the advice waits for may never come unless it is rebuilt.
		if ruins.Rebuild && goal.Order == "" && !c.hasAlert(protocol.AlertFire) {
			goal = ruins
		}
		goal.Urgent, goal.WaitOnly, goal.Tip = true, false, c.rewindTip()
		return goal
	}
	treasury := c.treasuryAdvice()
	goal = firstToActOn(ruins, c.foreseenAdvice(deadlyTroubles), c.joinAdvice(), c.foreseenAdvice(otherTroubles), c.homelessAdvice(),
		c.winterAdvice(), c.fallingFoodAdvice(), c.troubleAdvice(), actionable(treasury), c.precautionAdvice(), c.contractAdvice())
	if goal.Hint == "" {
		goal = c.nextGoal()
	}
	goal.Tip = c.tip(goal, treasury)
	return goal
}

// nextGoal returns the goal of a colony that is in no danger.
func (c colony) nextGoal() Goal {
	switch {
	case c.inScenario():
		return c.scenarioGoal()
	case c.hasRanks():
		return c.rankGoal()
	default:
		return c.milestoneGoal()
	}
}
