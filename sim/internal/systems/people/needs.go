package people

import (
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// review is what comes of taking stock: an end, or else a decision.
type review struct {
	decision
	end protocol.Reason // a cause of death, or Miserable to set out for good
}

// Needs has each person take stock once a town step: they may die, give up on
// the colony, or break off their task for something more pressing.
func (c *Systems) Needs() {
	overPeople(c, c.needs)
	for r := range c.needs.Intents() {
		switch {
		case r.end == protocol.Miserable:
			c.leave(r.p)
		case r.end != protocol.OK:
			c.farewell(r.p, r.end)
		case c.stillOpen(&r.decision) || c.reconsider(r.p, &r.decision):
			c.commit(&r.decision)
		}
	}
	c.w.People.Flush()
}

// turnSize is how many slots in a row take stock in the same tick. One person
// from every thirty would cost a cache miss for each of their components.
const turnSize = crew.SliceSize / int(world.TownStep)

func (c *Systems) reviewAll(s crew.Slice, reviews []review) []review {
	w := c.w
	s.From += int(w.Tick%world.TownStep) * turnSize
	s.To = min(s.From+turnSize, s.To)
	var d decision
	for p := range w.PeopleIn(s) {
		needs := w.Needs.At(p)
		if cause := c.deathCause(needs); cause != protocol.OK {
			reviews = append(reviews, review{decision{p: p}, cause})
			continue
		}
		if w.Tasks.At(p).Purpose == world.Leave {
			continue
		}
		if c.updateMisery(p, needs); needs.Misery >= c.r.Comfort.Misery && w.Settings.Newcomers {
			reviews = append(reviews, review{decision{p: p}, protocol.Miserable})
		} else if c.reconsider(p, &d) && !c.commitAlone(&d) {
			reviews = append(reviews, review{decision: d})
		}
	}
	return reviews
}

func (c *Systems) deathCause(needs *world.Needs) protocol.Reason {
	for n, cause := range [...]protocol.Reason{protocol.Hunger: protocol.Starved, protocol.Thirst: protocol.DiedOfThirst} {
		rule := c.r.Need(protocol.Need(n))
		if c.w.Settings.Feels[n] && rule.Fatal > 0 && c.w.Tick-needs.Since[n] >= rule.Span+rule.Fatal {
			return cause
		}
	}
	return protocol.OK
}

// updateMisery names someone's worst trouble, and lets misery grow or fade.
func (c *Systems) updateMisery(p world.Person, needs *world.Needs) {
	w := c.w
	var desperate [protocol.NeedCount]bool
	for n := range protocol.NeedCount {
		desperate[n] = w.Risen(needs, n, protocol.Full)
	}
	homeless := w.Homes.Of(p) == 0

	switch {
	case needs.Unmet[protocol.Hunger]:
		needs.Trouble = protocol.NoFood
	case needs.Unmet[protocol.Thirst]:
		needs.Trouble = protocol.NoWater
	case homeless:
		needs.Trouble = protocol.NoBed
	case desperate[protocol.Sleep]:
		needs.Trouble = protocol.Exhausted
	case desperate[protocol.Fun]:
		needs.Trouble = protocol.Lonely
	default:
		needs.Trouble = protocol.OK
	}
	comfort, change := &c.r.Comfort, -world.TownStep
	switch {
	case homeless:
		change = world.TownStep * comfort.Misery / comfort.Homeless
	case desperate != [protocol.NeedCount]bool{} && w.Identities.At(p).Stage != protocol.Child:
		change = world.TownStep
	}
	needs.Misery = min(max(needs.Misery+change, 0), comfort.Misery)
}
