package guide

import (
	"strings"

	"hearthgrid/sim/protocol"
)

// peoplePerService limits the buildings that are suggested for one need. Beyond that the trouble is where they stand.
const peoplePerService = 20

// addedNeedAdvice says how to meet the needs that the rules add. It has no hint while few go without.
func (c colony) addedNeedAdvice() (goal Goal) {
	for n := range c.catalog.Needs {
		if need, lacking := &c.catalog.Needs[n], c.Stats.Lacking[n]; lacking > 0 && lacking*manyPeople >= c.Stats.People {
			goal = firstToActOn(goal, c.needAdvice(need).titled("Unmet need: "+strings.ToLower(need.Title)))
		}
	}
	return goal
}

func (c colony) needAdvice(need *protocol.NeedInfo) Goal {
	const trouble = "People find no way to meet it."
	if good, used := c.goodNamed(need.Good); used {
		return c.moreOf(good, 0).withPrefix(trouble)
	}
	service := c.firstKind(func(k *protocol.Kind) bool { return k.Need == need.Name })
	if service == nil {
		return Goal{}
	}
	standing := c.count(service.Name).Standing
	switch good, served := c.goodNamed(service.Serving); {
	case served && standing > 0 && c.isScarce(good):
		return c.moreOf(good, 0).withPrefix(trouble)
	case standing > c.Stats.People/peoplePerService:
		return wait(trouble + " The Needs overlay shows where.")
	default:
		return c.order(service.Name, "Order "+c.oneMore(service.Name)+" near their homes.").withPrefix(trouble)
	}
}
