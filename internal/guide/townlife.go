package guide

// withTownLife fills the time in which growth can only be waited for with whatever would make the town richer or
// happier. It asks for more lots only once those that there are have the appeal to rise.
func (c colony) withTownLife(growth Goal) Goal {
	appeal := actionable(c.appealAdvice())
	if appeal.Hint != "" && (growth.Order == "residential" || growth.Order == "district") {
		return appeal
	}
	if growth.Hint != "" && !growth.WaitOnly {
		return growth
	}
	better := firstToActOn(c.idlePostAdvice(), c.outgrownSaleAdvice(), c.soldOutAdvice(), c.happinessAdvice(contented), c.joblessAdvice(), appeal)
	if c.Stats.Happiness.Mean < discontented && better.WaitOnly { // It is happiness that growth is waiting for.
		return firstToActOn(c.happinessAdvice(contented), growth)
	}
	return firstToActOn(actionable(better), growth)
}
