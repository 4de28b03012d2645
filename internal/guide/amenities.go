package guide

import (
	"strings"

	"hearthgrid/sim/protocol"
)

const (
	// wellServed is the share of people who have to have had an amenity lately for the guide to ask for no more.
	wellServed protocol.Permille = 700
	// peoplePerVisitor limits the buildings suggested for an amenity to one for so many people for each
	// visitor that it has room for. Beyond that the trouble is where they stand.
	peoplePerVisitor = 20
)

// amenityAdvice says how to bring an amenity to those who miss it. It has no hint if few do, or it is locked.
func (c colony) amenityAdvice(i int) Goal {
	amenity := &c.catalog.Amenities[i]
	kind := c.firstKind(func(k *protocol.Kind) bool { return k.Amenity == amenity.Name })
	if kind == nil || c.Stats.People < amenity.ExpectedFrom || c.Stats.Happiness.Served[i] >= wellServed || amenity.Children && c.Stats.Children == 0 {
		return Goal{}
	}
	count, missed := c.count(kind.Name), "Many miss "+strings.ToLower(amenity.Title)+", so fewer newcomers come."
	if amenity.Good == "" {
		missed = "Many have no " + c.noun(kind.Name) + " to go to, so fewer newcomers come."
	}
	good, used := c.goodNamed(amenity.Good)
	if used && count.Standing > 0 && c.isScarce(good) {
		return c.moreOf(good, 0).withPrefix(missed)
	}
	var goal Goal
	switch {
	case kind.Zone != protocol.NoZone && (count.Standing == 0 || c.Stats.Demand[kind.Zone] > 0):
		goal = c.lotOrder(kind.Name, "Each is a shop that sells "+c.catalog.Goods[good].Noun()+".")
	case count.Why.Reason == protocol.SwitchedOff, count.Why.Reason == protocol.Unfunded, count.Why.Reason == protocol.NoWorkers:
		goal = wait(c.idleSentence(kind.Name))
	case kind.Zone != protocol.NoZone, count.Standing > c.Stats.People/max(peoplePerVisitor*kind.Jobs*kind.Visitors, 1):
		goal = wait("There is room for them, but it may be too far to walk. The Happiness overlay shows where they go without.")
	case count.Coming == 0 && !c.canKeep(kind):
		goal = wait("The budget cannot keep " + c.oneMore(kind.Name) + " yet.").withSheet(BudgetSheet)
	default:
		goal = c.order(kind.Name, "Order "+c.oneMore(kind.Name)+", among homes that have none near.")
		goal.Nearby = goal.Order == kind.Name && count.Standing > 0
	}
	return goal.withPrefix(missed)
}

// isScarce reports whether a good is used up about as fast as it is made.
func (c colony) isScarce(g protocol.GoodID) bool {
	stats := &c.Stats.ByGood[g]
	return stats.Stock <= stats.Target/4
}

// soldOutAdvice says how to fill the shelves. It has no hint unless visitors are being turned away.
func (c colony) soldOutAdvice() Goal {
	for i := range c.Alerts {
		for g, good := range c.catalog.Goods {
			if alert := &c.Alerts[i]; alert.Kind == protocol.AlertSoldOut && alert.ByGood[g] > 0 {
				return c.moreOf(protocol.GoodID(g), 0).withPrefix("People come for " + good.Noun() + ", and go away unhappy.").titled("Sold out of " + good.Noun())
			}
		}
	}
	return Goal{}
}
