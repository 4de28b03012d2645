package guide

import (
	"cmp"
	"slices"

	"hearthgrid/sim/protocol"
)

const (
	// contented is the mean happiness above which the guide leaves it alone, as no more newcomers would come.
	contented protocol.Permille = 700
	// discontented is the mean below which few come, and even a modest tax is worth cutting.
	discontented protocol.Permille = 600
	// leastLoss is what a part has to cost to be worth advice.
	leastLoss protocol.Points = 5
)

// happinessAdvice names the worst part of happiness that the player can do something about, or else the worst
// of all. It has no hint if the mean is high enough and nobody is about to leave.
func (c colony) happinessAdvice(enough protocol.Permille) Goal {
	happiness, titles := &c.Stats.Happiness, c.catalog.HappinessParts
	if len(titles) == 0 || happiness.Mean >= enough && happiness.Unhappy == 0 {
		return Goal{}
	}
	points := slices.Concat(happiness.Parts[:len(titles)], happiness.AddedParts[:len(c.catalog.AddedParts)])
	parts := make([]int, len(points))
	for i := range parts {
		parts[i] = i
	}
	slices.SortStableFunc(parts, func(a, b int) int { return cmp.Compare(points[a], points[b]) })
	var advice []Goal
	for _, part := range parts {
		var goal Goal
		if added := part - len(titles); added >= 0 {
			goal = addedPartAdvice(&c.catalog.AddedParts[added], points[part])
		} else if amenity := part - protocol.FirstAmenityPart; amenity >= 0 {
			goal = c.amenityAdvice(amenity) // Those who have it can hide in the mean how much the others miss it.
		} else if happiness.Parts[part] <= -leastLoss || part == protocol.DietPart && c.hasOutgrownBakeries() {
			goal = c.partAdvice(part)
		}
		if goal.Hint != "" {
			advice = append(advice, goal)
		}
	}
	goal := firstToActOn(append(advice, wait("Nothing much is amiss, so it takes more of what people enjoy: services, a third food, and homes with appeal."))...)
	goal.Sheet = cmp.Or(goal.Sheet, HappinessSheet)
	return goal.titled("Make people happier")
}

// addedPartAdvice says why a part that the rules add costs happiness. It has no hint if it costs little.
func addedPartAdvice(part *protocol.PartInfo, mean protocol.Points) Goal {
	switch {
	case mean > -leastLoss:
		return Goal{}
	case part.Gives < 0:
		return wait(part.Title + ": people are less happy while " + part.Reason + ".")
	default:
		return wait(part.Title + ": people miss it, unless " + part.Reason + ".")
	}
}

// partAdvice says what to do about a part of happiness that is not an amenity. It has no hint for one that nothing helps.
func (c colony) partAdvice(part int) Goal {
	switch part {
	case protocol.NeedsPart:
		return wait("Some people go without food, water, sleep or warmth. The Needs overlay shows where.")
	case protocol.DietPart:
		return c.dietAdvice().withPrefix(dullDiet)
	case protocol.JobPart:
		return c.moreJobs()
	case protocol.CommutePart:
		return wait("People walk a long way to work. Put new homes and workplaces nearer to each other.")
	case protocol.HomePart:
		if c.Stats.Homeless > 0 {
			return c.housingAdvice().withPrefix("Some people have no home.")
		}
		return c.moreAppeal().withPrefix("People dislike where they live.")
	case protocol.TaxPart:
		return c.taxCutAdvice()
	case protocol.GriefPart:
		return wait("People mourn those who died. It fades in a few days, if no more do.")
	default:
		return Goal{}
	}
}

// joblessAdvice finds work for a town in which many have none, before that makes it unhappy.
func (c colony) joblessAdvice() Goal {
	stats := &c.Stats
	adults := stats.People - stats.Children - stats.Retired
	// A quarter may be kept free to build and haul, and field hands are idle in any winter.
	if len(c.catalog.HappinessParts) == 0 || c.inWinter() || stats.Demand[protocol.Industrial] == 0 || stats.Employed >= adults*2/3 {
		return Goal{}
	}
	return c.moreJobs().titled("Work for everyone")
}

func (c colony) moreJobs() Goal {
	const trouble = "Many have no job, so they are unhappy and pay no tax."
	if c.hasOutgrownCampFor("industrial") {
		return c.lotOrder("industrial", "Each employs up to eight.").withPrefix(trouble)
	}
	return wait(trouble + " Workplaces hire when their goods are used or sold.")
}
