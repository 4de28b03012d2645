package guide

import "hearthgrid/sim/protocol"

const (
	// lotsPerPark limits the parks that are suggested for appeal, as they add little where one is near already.
	lotsPerPark = 16
	bedsInAHome = 2
)

// topLevel returns the highest level to which the town's rank lets homes rise.
func (c colony) topLevel() (top protocol.Level) {
	lot, _ := c.find("residential")
	for _, level := range lot.Levels() {
		if level.Rank <= c.Stats.Standing.Rank {
			top++
		}
	}
	return top
}

// lotsAreHeldDown reports whether many lots stay low though beds are wanted and no materials are awaited,
// which leaves only appeal as the cause. Each level doubles a lot's beds.
func (c colony) lotsAreHeldDown() bool {
	lot, lots := c.find("residential")
	if lots.Standing == 0 || lot.Levels()[len(lot.Levels())-1].Appeal == 0 || c.Stats.Demand[protocol.Residential] == 0 || lots.Coming > 0 {
		return false
	}
	for i := range lot.Levels() {
		if _, awaited := c.scarcest(&lot.Levels()[i].Cost); awaited {
			return false
		}
	}
	return c.Stats.Beds-c.count("home").Standing*bedsInAHome < (lots.Standing<<c.topLevel())*3/4
}

// appealAdvice says how to let lots rise. It has no hint if appeal holds none down.
func (c colony) appealAdvice() Goal {
	const title = "Raise the appeal"
	switch {
	case c.hasAlert(protocol.AlertDeclining):
		return c.moreAppeal().withPrefix("Some lots have too little appeal, and will lose a level.").titled(title)
	case c.lotsAreHeldDown():
		return c.moreAppeal().withPrefix("Beds are wanted, but many lots have too little appeal to rise.").titled(title)
	default:
		return Goal{}
	}
}

func (c colony) moreAppeal() Goal {
	park, count := c.find(c.builtIn("park"))
	if c.available(park.Name) && (count.Coming > 0 || count.Standing <= c.count("residential").Standing/lotsPerPark && c.canKeep(park)) {
		return c.order(park.Name, "Order "+c.oneMore(park.Name)+" beside them; the Appeal overlay shows where.")
	}
	return wait("Water, trees and services raise appeal, and works and smoke lower it. The Appeal overlay shows where.")
}

func (c colony) tallLotsAdvice() Goal {
	return c.moreAppeal().withPrefix("Lots rise above level 3 only where parks, shops and services are all near.")
}
