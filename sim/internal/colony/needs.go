package colony

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Needs has each person take stock once a town step: they may die, give up on
// the colony, or break off their task for something more pressing.
func (c *Colony) Needs() {
	w := c.w
	turn := uint(w.Tick % TownStep)
	for p, needs := range ecs.Query(w.Needs) {
		if uint(ecs.Index(p))%uint(TownStep) != turn {
			continue
		}
		if cause := c.fate(needs); cause != protocol.OK {
			c.farewell(p, cause)
			continue
		}
		if w.Tasks.Get(p).Purpose == world.Leave {
			continue
		}
		c.brood(p, needs)
		if needs.Misery >= c.r.Comfort.Misery && w.Settings.Newcomers {
			c.leave(p)
		} else {
			c.reconsider(p)
		}
	}
	w.People.Flush()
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
	desperate := func(n protocol.Need) bool { return w.Level(needs, n) == protocol.Full }
	grown := w.Identities.Get(p).Stage != protocol.Child
	homeless := w.Homes.Of(p) == 0

	switch {
	case needs.Unmet[protocol.Hunger]:
		needs.Trouble = protocol.NoFood
	case needs.Unmet[protocol.Thirst]:
		needs.Trouble = protocol.NoWater
	case homeless:
		needs.Trouble = protocol.NoBed
	case desperate(protocol.Sleep):
		needs.Trouble = protocol.Exhausted
	case desperate(protocol.Fun):
		needs.Trouble = protocol.Lonely
	default:
		needs.Trouble = protocol.OK
	}
	comfort, change := &c.r.Comfort, -TownStep
	switch {
	case homeless:
		change = TownStep * comfort.Misery / comfort.Homeless
	case grown && (desperate(protocol.Hunger) || desperate(protocol.Thirst) || desperate(protocol.Sleep) || desperate(protocol.Fun)):
		change = TownStep
	}
	needs.Misery = min(max(needs.Misery+change, 0), comfort.Misery)
}

func (c *Colony) leave(p world.Person) {
	c.abandon(p)
	c.w.DropLoad(p)
	c.w.LayOff(p, protocol.Miserable)
	m := c.mind(p)
	c.start(p, world.Task{Purpose: world.Leave, Goal: c.stroll(&m, m.at, c.r.People.Explore)})
}
