package people

import (
	"slices"

	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Choice gives a task to everyone who has none. If an earlier person has reserved what someone chose,
// they choose again.
func (c *Systems) Choice() {
	overPeople(c, c.choice)
	for d := range c.choice.Intents() {
		if !c.stillOpen(d) {
			*d = c.choose(d.p)
		}
		c.commit(d)
	}
}

func (c *Systems) decideAll(s crew.Slice, decisions []decision) []decision {
	undecided := slices.DeleteFunc(c.woken(s), func(p world.Person) bool { return c.w.PurposeOf(p) != world.Undecided })
	c.w.PrefetchChoosers(undecided)
	for _, p := range undecided {
		if d := c.choose(p); !c.commitAlone(&d) {
			decisions = append(decisions, d)
		}
	}
	return decisions
}

// choose decides on the best task, unless there are flames to flee. If there is none, the person walks home after a meal, and otherwise
// wanders.
func (c *Systems) choose(p world.Person) decision {
	var m chooser
	c.beginChoice(&m, p)
	if c.w.BesideFlames(m.at) {
		return c.flee(&m)
	}
	c.weighDuties(&m)
	c.weighNeeds(&m, c.wantsOf(p).sought)
	if m.task.Purpose == world.Undecided {
		m.task = c.idleTask(&m, c.w.Choices.At(p).Chosen == protocol.OptionEat)
	}
	return m.decision
}

// reconsider lets an idle person take up any task, and a busy person break off for a need that clearly
// outweighs their task. It reports whether it has put a new decision in d.
func (c *Systems) reconsider(p world.Person, sought world.NeedSet, d *decision) bool {
	w := c.w
	purpose, held := w.PurposeOf(p), protocol.Score(0)
	idle := isIdle(purpose)
	if purpose == world.Undecided || purpose == world.Eat || purpose == world.Drink || purpose == world.Flee || purpose == world.MeetNeed && w.Tasks.At(p).Arrived {
		return false
	}
	if !idle && sought|w.Needs.At(p).Unmet == 0 {
		return false
	}
	choice := w.Choices.At(p)
	if !idle {
		held = c.worth(p, choice.Chosen) + c.r.Choice.Commitment
		if !c.hasPressingNeed(p, sought, held) {
			return false
		}
	}
	var m chooser
	c.beginChoice(&m, p)
	if idle {
		c.weighDuties(&m)
	} else {
		m.choice.Chosen, m.choice.Idle, *m.choice.Score(choice.Chosen) = choice.Chosen, choice.Idle, held
	}
	c.weighNeeds(&m, sought)
	if m.choice.Chosen == protocol.OptionWander {
		*choice = m.choice
	}
	if m.task.Purpose == world.Undecided && !m.drops {
		return false
	}
	*d = m.decision
	return true
}

// hasPressingNeed reports whether someone has a need that outweighs a score, or had one
// that they could not meet.
func (c *Systems) hasPressingNeed(p world.Person, sought world.NeedSet, score protocol.Score) bool {
	if c.w.Needs.At(p).Unmet != 0 {
		return true
	}
	for n := range sought.All() {
		if c.urge(p, n) > score {
			return true
		}
	}
	return false
}
