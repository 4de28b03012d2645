package colony

import (
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// resolve is what comes of taking stock: an end, or else a decision.
type resolve struct {
	decision
	end protocol.Reason // a cause of death, or Miserable to set out for good
}

// Needs has each person take stock once a town step: they may die, give up on
// the colony, or break off their task for something more pressing.
func (c *Colony) Needs() {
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
const turnSize = crew.SliceSize / int(TownStep)

func (c *Colony) takeStock(s crew.Slice, resolves []resolve) []resolve {
	w := c.w
	s.From += int(w.Tick%TownStep) * turnSize
	s.To = min(s.From+turnSize, s.To)
	var d decision
	for p := range w.PeopleIn(s) {
		needs := w.Needs.At(p)
		if cause := c.fate(needs); cause != protocol.OK {
			resolves = append(resolves, resolve{decision{p: p}, cause})
			continue
		}
		if w.Tasks.At(p).Purpose == world.Leave {
			continue
		}
		if c.brood(p, needs); needs.Misery >= c.r.Comfort.Misery && w.Settings.Newcomers {
			resolves = append(resolves, resolve{decision{p: p}, protocol.Miserable})
		} else if c.reconsider(p, &d) && !c.commitAlone(&d) {
			resolves = append(resolves, resolve{decision: d})
		}
	}
	return resolves
}

func (c *Colony) fate(needs *world.Needs) protocol.Reason {
	for n, cause := range [...]protocol.Reason{protocol.Hunger: protocol.Starved, protocol.Thirst: protocol.DiedOfThirst} {
		rule := c.r.Need(protocol.Need(n))
		if c.w.Settings.Feels[n] && rule.Fatal > 0 && c.w.Tick-needs.Since[n] >= rule.Span+rule.Fatal {
			return cause
		}
	}
	return protocol.OK
}

// brood names someone's worst trouble, and lets misery grow or fade.
func (c *Colony) brood(p world.Person, needs *world.Needs) {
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
	comfort, change := &c.r.Comfort, -TownStep
	switch {
	case homeless:
		change = TownStep * comfort.Misery / comfort.Homeless
	case desperate != [protocol.NeedCount]bool{} && w.Identities.At(p).Stage != protocol.Child:
		change = TownStep
	}
	needs.Misery = min(max(needs.Misery+change, 0), comfort.Misery)
}
