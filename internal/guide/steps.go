package guide

// step is a building to order on the way to the next rank.
type step struct {
	from        int32 // It is put off until there are so many people, so that a rank's steps do not all come at once.
	kind        string
	count       int32
	title, hint string
}

// firstStep asks for the first of some steps that is yet to be taken and can be. It has no hint if there is none.
func (c colony) firstStep(steps []step) Goal {
	for _, step := range steps {
		if kind := c.builtIn(step.kind); c.peak >= step.from && c.available(kind) && c.ordered(kind) < step.count && !c.waitsForSpring(kind) {
			goal := Goal{Title: step.title, Hint: step.hint, Order: kind}
			if step == secondWell {
				goal = goal.beside(c, "bakery")
			}
			return goal
		}
	}
	return Goal{}
}

// These steps are the same with ranks and without.
var (
	secondStorage = step{12, "storage", 2, "Order a second storage", "One holds too little food for a village."}
	firstSawmill  = step{12, "sawmill", 1, "Order a sawmill", "It turns wood into planks, for larger buildings."}
	firstFarmland = step{24, "farmland", 1, "Order farmland", "One field feeds about sixty. Keep it within 40 tiles of people's homes."}
)

var secondWell = step{24, "well", 2, "Order a second well", "Fire can break out now, and people fight it with buckets. Put a well by the bakery, which is the likeliest to burn."}

// rankSteps has the answers to each rank's new problem, by the rank's name. What its achievement
// takes follows from what that counts, and so does the monument.
var rankSteps = map[string][]step{
	"camp": milestones[0].steps,
	"hamlet": {
		secondStorage,
		firstSawmill,
		{12, "toolmaker", 1, "Order a toolmaker", "Tools make work 50% faster, and a mill and a bakery cannot be built without them."},
	},
	"village": {
		{24, "granary", 1, "Order a granary", "It holds a winter's food for thousands, and food spoils far more slowly there."},
		firstFarmland,
		secondWell,
		{32, "tavern", 1, "Order a tavern", "People have begun to want ale and company, and a happy village draws more newcomers."},
		{36, "brewery", 1, "Order a brewery", "It turns grain into ale for the tavern, and caravans buy what is left."},
	},
	"market_town": {
		{60, "residential", 1, "Lay out a street", "A lot houses up to eight, for less wood than a home. Pick Road under Roads, and drag one out on open ground. Then pick Residential under Town, and drag along the road."},
		{60, "power_plant", 1, "Order a power plant", "Lots build themselves once they have power. Put the plant beside their road, but not next to them: it smokes."},
		{80, "industrial", 1, "Order an industrial lot", "It gives people work, and makes the wares that they will soon want. Put it on the road, away from homes."},
		{90, "commercial", 1, "Order a commercial lot", "It is the shop where people buy wares. Put it among homes: it raises their appeal."},
		{140, "park", 1, "Order a park", "People will soon miss one, and the lots around it rise higher. Its ghost shows which would gain."},
		{180, "fire_station", 1, "Order a fire station", "Fire spreads fast along a street of lots, and buckets do little for tall ones. Put it near the works."},
		{200, "warehouse", 1, "Order a warehouse", "Plants burn fuel all year, and storages hold too little of it for a town. Put it near the woodcutters."},
	},
	"town": {
		{250, "school", 1, "Order a school", "Children will miss one from now on, and those who go grow up more skilled. Put it among homes: it raises their appeal."},
		{500, "waterworks", 1, "Order a waterworks", "Piped water saves everyone the walk to a well, and keeps fields green in a drought. Put it beside a powered road."},
	},
	"large_town": {
		{1000, "clinic", 1, "Order a clinic", "Sickness can break out now. A clinic nurses the sick, so that they pass nothing on. Put it among homes."},
		{1000, "power_station", 1, "Order a power station", "It does the work of sixteen plants, for less fuel and upkeep. Put it beside a road, well away from homes."},
		{1200, "depot", 1, "Order a depot", "Goods now have further to go than people can carry them. Put it on the road between your stores."},
	},
	"city": {
		{5000, "town_hall", 1, "Order a town hall", "A city's people want a say. It also gives the streets around it the appeal to rise to levels 4 and 5."},
		{6000, "mine", 2, "Order a mine on a new seam", "The nearest coal will run out. Pick Mine to see the other seams, and lay a road there for the carters."},
	},
	"great_city": {
		{25_000, "granary", 10, "Order another granary", "A winter now takes food by the hundred thousand. Spread granaries among the districts, so that nobody is far from one."},
	},
}
