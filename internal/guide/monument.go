package guide

import "hearthgrid/sim/protocol"

// monument returns the unlocked kind that is built in stages, or nil.
func (c colony) monument() *protocol.Kind {
	return c.firstKind(func(k *protocol.Kind) bool { return k.Stages > 0 })
}

// monumentAdvice says how to begin the monument, and what its stage waits for. It has no hint while that is
// locked, once it stands, or in a sandbox, where it would cost nothing.
func (c colony) monumentAdvice() Goal {
	kind := c.monument()
	if kind == nil || kind.Rank == 0 || c.count(kind.Name).Standing > 0 {
		return Goal{}
	}
	noun := c.noun(kind.Name)
	if c.count(kind.Name).Coming == 0 {
		return c.order(kind.Name, "Finishing it wins the game. Each of its stages takes much stone and money, so begin now, near a warehouse.").titled("Begin the " + noun)
	}
	var saving Goal
	if c.Stats.Budget.Money < kind.StageMoney {
		saving = c.savingAdvice(kind.StageMoney).withPrefix("Each stage has to be paid for.")
	}
	return firstToActOn(saving, c.siteAdvice(kind.Name)).titled("Finish the " + noun)
}
