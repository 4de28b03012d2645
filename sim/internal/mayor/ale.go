package mayor

import "hearthgrid/sim/internal/mayor/planning"

func init() { register(concern{name: "ale", urgency: improving, weigh: weighAle}) }

const peoplePerBrewery = 900

// weighAle keeps the taverns supplied from breweries, each with a wheat field beyond those of the mills.
func weighAle(t *town) planning.Plan {
	if t.Unlocked("brewery") == nil || t.Count("tavern") == 0 || t.inBulk() {
		return planning.Plan{}
	}
	breweries := t.All("brewery")
	switch n := int32(len(breweries)); {
	case n > 0 && t.Ordered("wheat_field") < n+t.Count("mill"):
		const nearby = 30
		return t.Build("wheat_field", t.onGoodSoil(t.NearArea(breweries[n-1].Area, nearby))).Because("The breweries and mills need more grain.")
	case t.Ordered("brewery")*peoplePerBrewery < t.People && t.Coming("brewery") == 0:
		return t.Build("brewery", t.Central()).Because("The taverns need ale for %d people.", t.People)
	}
	return planning.Plan{}
}
