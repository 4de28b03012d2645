package guide

import "hearthgrid/sim/protocol"

const notEnough = "What is ordered is not enough."

// outlastsSites reports whether a forecast that has taken in every order still shows a trouble.
func (c colony) outlastsSites(trouble func(*protocol.TurningPoint) bool) bool {
	return c.foreseen(func(t *protocol.TurningPoint) bool {
		return trouble(t) && (!c.future.Stale || t.Tick < c.future.Reached)
	}) != nil
}

// canBuildAnother reports whether there are so few sites of a kind that one more would not just wait its turn.
func (c colony) canBuildAnother(kind string) bool {
	const sitesInAVillage, peoplePerSite = 3, 100
	return c.available(kind) && c.count(kind).Coming < sitesInAVillage+c.Stats.People/peoplePerSite
}

// fuelBeyondSites asks for a woodcutter if fuel runs out in spite of what is being built for it. It has no hint otherwise.
func (c colony) fuelBeyondSites() Goal {
	cutters := c.count("woodcutter")
	working := cutters.Standing + cutters.Coming
	if cutters.Why.Reason == protocol.NoTrees {
		working -= cutters.Idle
	}
	building := c.coming("woodcutter", "storage", c.builtIn("warehouse"), c.builtIn("mine")) != ""
	staffed := cutters.Why.Reason != protocol.NoWorkers && working <= c.Stats.People/peoplePerWoodcutter
	if !building || !staffed || !c.canBuildAnother("woodcutter") || !c.outlastsSites(isLastingFuelLack) {
		return Goal{}
	}
	return Goal{Hint: notEnough + " Order " + c.oneMore("woodcutter") + ", beside a thick forest.", Order: "woodcutter"}
}

// foodBeyondSites asks for another field if food runs out in spite of those being built. It has no hint otherwise.
func (c colony) foodBeyondSites() Goal {
	field := c.coming(c.fields()...)
	if field == "" || c.fieldsAreDormant() || c.fieldsLackWorkers() || !c.canBuildAnother(field) || !c.outlastsSites(isLastingFamine) {
		return Goal{}
	}
	kind, count := c.find(field)
	if _, delayed := c.scarcest(&kind.BuildCost); delayed || c.isAmple(c.fed()+fedBy(kind, count.Coming)) {
		return Goal{}
	}
	return Goal{Hint: notEnough + " Order more fields, near people's homes.", Order: field}
}
