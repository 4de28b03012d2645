package people

import (
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// review is the result of checking someone's needs: they die or leave, or else they make a decision.
type review struct {
	decision
	end  protocol.Reason // a cause of death, or Miserable if they leave the colony
	need protocol.Need   // the need that they die of
}

// Turn is the slots of each slice, counted from its start, whose people review their needs in one tick. They are
// adjacent, as taking every thirtieth person instead would cost a cache miss for each of their components.
type Turn struct{ From, To int }

// TurnOf returns one of so many turns that between them include everyone once.
func TurnOf(index, turns protocol.Tick) Turn {
	return Turn{crew.SliceSize * int(index) / int(turns), crew.SliceSize * int(index+1) / int(turns)}
}

// Needs has those whose turn it is review their needs: they may die, give up on the colony, or
// break off their task for something more pressing. Everyone must have one turn in each town step.
func (c *Systems) Needs(turn Turn) {
	c.turn = turn
	overPeople(c, c.needs)
	for r := range c.needs.Intents() {
		switch {
		case r.end == protocol.Miserable:
			c.announceLeaving(r.p)
			c.leave(r.p, protocol.Miserable)
		case r.end != protocol.OK:
			c.w.Dismiss(r.p, r.end, r.need, c.originOfDeath(r.p, r.need))
		case c.stillOpen(&r.decision) || c.reconsider(r.p, c.wantsOf(r.p).sought, &r.decision):
			c.commit(&r.decision)
		}
	}
	c.w.People.Flush()
}

func (c *Systems) reviewAll(s crew.Slice, reviews []review) []review {
	w := c.w
	s.From, s.To = s.From+c.turn.From, min(s.From+c.turn.To, s.To)
	var d decision
	for p := range w.PeopleIn(s) {
		for _, n := range c.unevenNeeds {
			c.adjustRise(p, n)
		}
		wants := c.wantsOf(p)
		if wants.fatal != 0 {
			need := wants.fatal.First()
			reviews = append(reviews, review{decision{p: p}, c.r.Need(need).DeathReason, need})
			continue
		}
		if w.PurposeOf(p) == world.Leave {
			continue
		}
		c.updateMisery(p, wants.desperate)
		if w.Needs.At(p).Misery >= c.r.Comfort.Misery && w.Settings.Newcomers {
			reviews = append(reviews, review{decision: decision{p: p}, end: protocol.Miserable})
		} else if c.reconsider(p, wants.sought, &d) && !c.commitAlone(&d) {
			reviews = append(reviews, review{decision: d})
		}
	}
	return reviews
}

// unevenNeeds returns the needs that do not simply rise with the clock.
func unevenNeeds(r *rules.Rules) (needs []protocol.Need) {
	for n := range r.NeedCount() {
		if r.Need(n).RaisedBy != rules.WithTheClock || r.Need(n).MetBy == rules.ByHeat {
			needs = append(needs, n)
		}
	}
	return needs
}

// adjustRise corrects a need whose rate depends on circumstances. Over the last town step it rose at
// the plain rate of the clock, so the difference is added or taken off.
func (c *Systems) adjustRise(p world.Person, n protocol.Need) {
	w, rise, purpose := c.w, &c.r.Need(n).RaisedBy, c.w.PurposeOf(p)
	if c.r.Need(n).MetBy == rules.ByHeat && c.isWarm(p) {
		w.SetLevel(p, n, max(w.Level(p, n)-thawing, 0))
		w.Needs.At(p).Unmet.Put(n, false)
		return
	}
	percent := rise.Time + rise.Cold*climate.Cold(w)/100
	if w.Night() {
		percent += rise.Night
	}
	if (purpose == world.Work || purpose == world.Attend || purpose == world.Build) && rise.Work != 0 && w.Tasks.At(p).Arrived {
		percent += rise.Work
	}
	if w.Positions.At(p).Stride > 0 {
		percent += rise.Walking
	}
	if w.Homes.Of(p) == 0 {
		percent += rise.Homeless
	}
	// The part of a tick that is lost to rounding is made up in later steps.
	hundredths := protocol.Tick(max(percent, 0))
	risen := (w.Tick+world.TownStep)*hundredths/100 - w.Tick*hundredths/100
	w.AdvanceNeed(p, n, risen-world.TownStep)
}

// updateMisery names someone's worst trouble, and lets their misery grow or fade.
func (c *Systems) updateMisery(p world.Person, desperate world.NeedSet) {
	w, needs := c.w, c.w.Needs.At(p)
	homeless := w.Homes.Of(p) == 0
	if desperate == 0 && !homeless && *needs == (world.Needs{}) { // Nothing ails most people.
		return
	}
	suffers := false
	for n := range desperate.All() {
		suffers = suffers || !c.r.Need(n).Harmless
	}
	needs.Trouble, needs.TroubledBy = c.worstTrouble(needs.Unmet, desperate, homeless)
	if needs.Trouble != protocol.NeedLacking && needs.Trouble != protocol.NeedDesperate {
		needs.TroubledBy = 0
	}
	comfort, change := &c.r.Comfort, -world.TownStep
	switch {
	case homeless:
		change = world.TownStep * comfort.Misery / comfort.Homeless
	case suffers && w.Identities.At(p).Stage != protocol.Child:
		change = world.TownStep
	}
	needs.Misery = min(max(needs.Misery+change, 0), comfort.Misery)
}

// worstTrouble returns the trouble to show. An unmet need that can kill comes first, then having no
// bed, then any other unmet or desperate need.
func (c *Systems) worstTrouble(unmet, desperate world.NeedSet, homeless bool) (worst protocol.Reason, need protocol.Need) {
	for n := protocol.Need(0); (unmet|desperate)>>n != 0; n++ {
		switch rule := c.r.Need(n); {
		case unmet.Has(n) && rule.Death != "":
			return rule.LackingReason, n
		case worst != protocol.OK:
		case unmet.Has(n):
			worst, need = rule.LackingReason, n
		case desperate.Has(n):
			worst, need = rule.DesperateReason, n
		}
	}
	if homeless {
		return protocol.NoBed, 0
	}
	return worst, need
}
