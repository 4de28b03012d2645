package guide

import (
	"fmt"
	"strings"

	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

const (
	// maxBatchesToWait is the shortfall, in batches for each worker, above which the guide suggests
	// another workplace.
	maxBatchesToWait = 4
	// peoplePerMaker limits the workplaces suggested for one good to one for this many people, so
	// that they do not take too many workers.
	peoplePerMaker = 12
)

func (c colony) shortfall(g protocol.GoodID) protocol.Amount {
	return c.Stats.ByGood[g].Owed - max(c.Stats.ByGood[g].Stock-c.laidByToBurn(g)-c.promised(g), 0)
}

// scarcest returns the good in a cost that has the largest shortfall.
func (c colony) scarcest(cost *protocol.Amounts) (good protocol.GoodID, found bool) {
	for g := range protocol.GoodID(len(c.catalog.Goods)) {
		if cost[g] > 0 && c.shortfall(g) > 0 && (!found || c.shortfall(g) > c.shortfall(good)) {
			good, found = g, true
		}
	}
	return good, found
}

// canSpare reports whether a cost is in stock beyond what is owed.
func (c colony) canSpare(cost *protocol.Amounts) bool {
	for g, n := range cost {
		if n > 0 && c.shortfall(protocol.GoodID(g))+n > 0 {
			return false
		}
	}
	return true
}

// siteAdvice says what a site waits for, and what to do about it.
func (c colony) siteAdvice(kind string) Goal {
	site, _ := c.find(kind)
	scarce, found := c.scarcest(&site.BuildCost)
	if !found {
		return wait("The " + c.noun(kind) + " is on its way. A click on its site shows how far it has got.")
	}
	goal := c.supplyAdvice(scarce, 0)
	for g := range protocol.GoodID(len(c.catalog.Goods)) {
		if goal.WaitOnly && site.BuildCost[g] > 0 && c.shortfall(g) > 0 {
			if other := c.supplyAdvice(g, 0); !other.WaitOnly {
				goal, scarce = other, g
			}
		}
	}
	return goal.withPrefix("The " + c.noun(kind) + " waits for " + c.catalog.Goods[scarce].Noun() + ".")
}

// shortageAdvice finds a material that building lacks, and that the player can do something
// about. It has no hint if there is none.
func (c colony) shortageAdvice() Goal {
	for g := range protocol.GoodID(len(c.catalog.Goods)) {
		if c.shortfall(g) > 0 {
			if goal := firstToActOn(c.supplyAdvice(g, 0), c.materialImport(g)); !goal.WaitOnly {
				return goal.withPrefix("Building waits for " + c.catalog.Goods[g].Noun() + ".")
			}
		}
	}
	return Goal{}
}

// supplyAdvice says how to get more of a good. depth counts how far up the production chain it has
// gone, because a mod's chain may form a cycle.
func (c colony) supplyAdvice(g protocol.GoodID, depth int) Goal {
	if goal := c.stopSellingAdvice(g, c.Stats.ByGood[g].Owed); goal.Hint != "" && c.shortfall(g) > 0 {
		return goal
	}
	maker := c.makerOf(g)
	if maker == nil || depth > len(c.catalog.Goods) {
		return wait("No workplace can make any just now.")
	}
	if maker.Zone != protocol.NoZone {
		return c.moreOf(g, depth)
	}
	count, name, where := c.count(maker.Name), c.noun(maker.Name), ""
	if maker.Name == "woodcutter" {
		where = ", beside a thick forest"
	}
	if goal, stopped := c.restartAdvice(maker.Name); stopped {
		return goal
	}
	upstream := func(input protocol.GoodID, who string) Goal {
		return c.supplyAdvice(input, depth+1).withPrefix(who + " lacks " + c.catalog.Goods[input].Noun() + ".")
	}
	jobs := count.Standing * maker.Jobs
	spareWorkers := count.Standing < c.Stats.People/peoplePerMaker
	switch lacked, delayed := c.scarcest(&maker.BuildCost); {
	case count.Standing == 0 && count.Coming > 0 && delayed:
		return upstream(lacked, "The site of the "+name)
	case count.Coming > 0:
		return wait("The new " + name + " is on its way.")
	case count.Standing == 0:
		return Goal{Hint: "Order a " + name + where + ".", Order: maker.Name}
	case c.soldInputAdvice(maker.Name).Hint != "":
		return c.soldInputAdvice(maker.Name)
	case count.Why.Reason == protocol.NeedsInputs, count.Why.Reason == protocol.NoFuel:
		return upstream(count.Why.Good, "A "+name)
	case count.Idle == count.Standing && count.Standing <= 1+c.Stats.People/peoplePerMaker && (count.Why.Reason == protocol.NoTrees || count.Why.Reason == protocol.NoRock):
		return Goal{Hint: c.idleSentence(maker.Name) + " Order another" + where + ".", Order: maker.Name}
	case count.Idle > 0 && count.Why.Reason != protocol.EnoughInStock:
		return wait(c.idleSentence(maker.Name))
	case spareWorkers && (depth > 0 || c.shortfall(g) > protocol.Amount(jobs)*maker.Outputs[g]*maxBatchesToWait):
		return Goal{Hint: "Order another " + name + where + ".", Order: maker.Name}
	case depth > 0:
		return wait("More is being made.")
	default:
		return wait(fmt.Sprintf("Sites claim the whole stock and %s more, which the %s is making.", words.Number(c.shortfall(g)), name))
	}
}

func (c colony) idleSentence(kind string) string {
	return "A " + c.noun(kind) + " stands still: " + strings.ToLower(c.count(kind).Why.Text(c.catalog)) + "."
}

// restartAdvice says how to start a workplace that the player has stopped.
func (c colony) restartAdvice(kind string) (goal Goal, stopped bool) {
	switch why := c.count(kind).Why; {
	case why.Reason == protocol.SwitchedOff:
		return Goal{Hint: "A " + c.noun(kind) + " is paused. Click it, and then Resume."}, true
	case why.Reason == protocol.Unreachable:
		return Goal{Hint: "Nobody can reach a " + c.noun(kind) + ". Open a way to it, or demolish it."}, true
	case why.Reason == protocol.TooFar:
		return Goal{Hint: "A " + c.noun(kind) + " is too far on foot from every home. Open a shorter way, or build homes towards it."}, true
	case why.Reason == protocol.EnoughInStock && (c.Stats.ByGood[why.Good].Target == 0 || c.Stats.ByGood[why.Good].Owed == 0):
		return Goal{Hint: "Work has stopped at the stock target. Click " + c.catalog.Goods[why.Good].Noun() + " on the left, and raise it."}, true
	default:
		return Goal{}, false
	}
}
