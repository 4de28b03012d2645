package guide

// milestones stand in for ranks in a game that has none. In any game they are also the measure of a colony's size.
var milestones = [...]struct {
	name   string
	people int32
	steps  []step
}{
	{"Camp", 0, []step{
		{0, "woodcutter", 1, "Order a woodcutter", "Nearly everything is built of wood. Pick Woodcutter below, then click beside a thick forest: a few lone trees soon run out."},
		{0, "home", 3, "Order a home", "Your settlers fetch the wood and build it by themselves. Newcomers then take its beds."},
		{0, "farm", 2, "Order a second farm", "People come only while there are two days of food in stock for everyone."},
		{0, "quarry", 1, "Order a quarry", "It needs rock nearby. Wells, storages and roads take stone."},
		{0, "well", 1, "Order a well", "It saves the walk to the shore. Click anyone to see what they need, and anything idle to see why."},
	}},
	{"Hamlet", 12, []step{
		secondStorage,
		firstSawmill,
		{0, "toolmaker", 1, "Order a toolmaker", "Tools make work 50% faster, and a town cannot be built without them."},
		{0, "tavern", 1, "Order a tavern", "Bored people break off their work. If a choice goes wrong, drag the timeline back and take over."},
	}},
	{"Village", 24, []step{
		{0, "granary", 1, "Order a granary", "It holds food for thousands."},
		firstFarmland,
		{0, "district", 1, "Lay out a district", "Turn the wheel to zoom out, and click on open ground beside the village. Its lots build themselves once they have a road and power."},
		{0, "power_plant", 1, "Order a power plant", "Put it beside the district's road. Roads carry its power to ten lots."},
	}},
	{"Market town", 60, []step{
		{0, "power_station", 1, "Order a power station", "It supplies five hundred lots. Keep new districts joined to it by road."},
	}},
	{"Town", 250, nil},
	{"Large town", 1000, nil},
	{"City", 5000, nil},
	{"Great city", 25_000, nil},
	{"Metropolis", 100_000, nil},
	{"Megalopolis", 1_000_000, nil},
}

// These are milestones at which the advice changes.
const (
	villageSize Rank = 2 // From here on it builds with granaries, farmland and lots.
	townSize    Rank = 4 // From here on a step that was skipped is not brought back.
)

// milestoneGoal returns the goal of a colony that is in no danger, in a game without ranks.
func (c colony) milestoneGoal() Goal {
	// Later buildings need what the earlier make, so a step that was skipped comes back.
	for _, passed := range milestones[:c.size+1] {
		if goal := c.firstStep(passed.steps); goal.Hint != "" && c.size < townSize {
			return goal
		}
	}
	if int(c.size)+1 == len(milestones) {
		return c.keepGrowing(c.growthAdvice())
	}
	goal, next := c.growthAdvice(), &milestones[c.size+1]
	goal.Title, goal.People = "Next: "+next.name, next.people
	return goal
}

// keepGrowing sets the next million as the aim of a town that has no other.
func (c colony) keepGrowing(goal Goal) Goal {
	goal.Title, goal.People = "Keep growing", (c.peak/1_000_000+1)*1_000_000
	return goal
}
