// Package guide says what to do next, from the first woodcutter to a metropolis.
// It keeps no state and goes by a snapshot alone, so it is right in a loaded or a
// rewound game too. It imports only sim/protocol and internal/ruleset.
package guide

import "hearthgrid/sim/protocol"

// Goal is the next thing to aim for.
type Goal struct {
	Rank  Rank // the rank reached so far
	Title string
	Hint  string
	Tip   string // something else that would help just now, if anything

	Order    string // the kind to order now, if any
	Rebuild  bool   // The ruins are to be rebuilt now.
	WaitOnly bool   // there is nothing to do but let time pass
	Urgent   bool   // lives depend on it

	People int32 // the population to reach; zero if the goal is not about population
}

// Rank counts the milestones that a colony has passed.
type Rank uint8

func (r Rank) String() string { return ranks[r].name }

// step is a building to order on the way to the next rank.
type step struct {
	kind        string
	count       int32
	title, hint string
}

var ranks = [...]struct {
	name   string
	people int32
	steps  []step
}{
	{"Camp", 0, []step{
		{"woodcutter", 1, "Order a woodcutter", "Nearly everything is built of wood. Pick Woodcutter below, then click beside a thick forest: a few lone trees soon run out."},
		{"home", 3, "Order a home", "Your settlers fetch the wood and build it by themselves. Newcomers then take its beds."},
		{"farm", 2, "Order a second farm", "People come only while there are two days of food in stock for everyone."},
		{"quarry", 1, "Order a quarry", "It needs rock nearby. Wells, storages and roads take stone."},
		{"well", 1, "Order a well", "It saves the walk to the shore. Click anyone to see what they need, and anything idle to see why."},
	}},
	{"Hamlet", 12, []step{
		{"storage", 2, "Order a second storage", "One holds too little food for a village."},
		{"sawmill", 1, "Order a sawmill", "It turns wood into planks, for larger buildings."},
		{"toolmaker", 1, "Order a toolmaker", "Tools make work 50% faster, and a town cannot be built without them."},
		{"tavern", 1, "Order a tavern", "Bored people break off their work. If a choice goes wrong, drag the timeline back and take over."},
	}},
	{"Village", 24, []step{
		{"granary", 1, "Order a granary", "It holds food for thousands."},
		{"farmland", 1, "Order farmland", "One field feeds about sixty. Keep it within 40 tiles of people's homes."},
		{"district", 1, "Lay out a district", "Turn the wheel to zoom out, and click on open ground beside the village. Its lots build themselves once they have a road and power."},
		{"power_plant", 1, "Order a power plant", "Put it beside the district's road. Roads carry its power to ten lots."},
	}},
	{"Market town", 60, []step{
		{"power_station", 1, "Order a power station", "It supplies five hundred lots. Keep new districts joined to it by road."},
	}},
	{"Town", 250, nil},
	{"Large town", 1000, nil},
	{"City", 5000, nil},
	{"Great city", 25_000, nil},
	{"Metropolis", 100_000, nil},
	{"Megalopolis", 1_000_000, nil},
}

// unguidedRank is the rank from which the guide stops suggesting the steps.
const unguidedRank Rank = 4

// Next returns the goal of a colony. A rank once reached is kept.
func Next(s *protocol.Snapshot, catalog *protocol.Catalog) Goal {
	c := colonyOf(s, catalog)
	ruins := c.ruinsAdvice()
	goal, threatened := c.urgentAdvice()
	if threatened {
		// A ruin counts as a site, so what the advice waits for may never come unless it is rebuilt.
		if ruins.Rebuild && goal.Order == "" && !c.hasAlert(protocol.AlertFire) {
			goal = ruins
		}
		goal.Rank, goal.Urgent, goal.WaitOnly = c.rank, true, false
		return goal
	}
	goal = firstToActOn(ruins, c.winterAdvice(), c.precautionAdvice())
	if goal.Hint == "" {
		goal = c.nextGoal()
	}
	goal.Rank, goal.Tip = c.rank, c.tip(goal)
	return goal
}

// nextGoal returns the goal of a colony that is in no danger.
func (c colony) nextGoal() Goal {
	rank := c.rank
	// Later buildings need what the earlier make, so a step that was skipped comes back.
	for _, passed := range ranks[:rank+1] {
		for _, step := range passed.steps {
			if rank < unguidedRank && c.ordered(step.kind) < step.count && !c.waitsForSpring(step.kind) {
				return Goal{Title: step.title, Hint: step.hint, Order: step.kind}
			}
		}
	}
	goal := c.growthAdvice()
	goal.Title, goal.People = "Keep growing", (c.peak/1_000_000+1)*1_000_000
	if int(rank)+1 < len(ranks) {
		goal.Title, goal.People = "Next: "+ranks[rank+1].name, ranks[rank+1].people
	}
	return goal
}
