package guide

import (
	"slices"
	"strings"

	"hearthgrid/sim/protocol"
)

// AnswerTo says what a hazard does, and what helps against it.
func AnswerTo(hazard protocol.Hazard) string {
	return [protocol.HazardCount]string{
		protocol.Drought:  "Fields far from water will yield little, and fires start more easily. Store food, and put new fields by a river or lake.",
		protocol.ColdSnap: "Heating takes far more while it lasts. Have spare fuel in stock, and spare power for any lots.",
		protocol.Fire:     "People fight it with buckets if a well or the shore is near. If it spreads, demolish what stands next to it to make a gap.",
		protocol.Sickness: "It passes between those who live or work together. A clinic nurses the sick; clean water and warm homes slow it.",
	}[hazard]
}

// ruinsAdvice asks for what has burnt down to be rebuilt. It has no hint if nothing has.
func (c colony) ruinsAdvice() Goal {
	if !c.hasAlert(protocol.AlertRuins) {
		return Goal{}
	}
	return Goal{Title: "Rebuild after the fire", Hint: "A ruin keeps its plan, and takes the same materials again. Click one to rebuild it or clear it away.", Rebuild: true}
}

// AfterAFire says how to keep what has burnt down from burning again.
func AfterAFire(s *protocol.Snapshot, catalog *protocol.Catalog) string {
	const well = "The next fire is put out sooner with water close by. Order a well beside what burnt"
	c := colonyOf(s, catalog)
	switch station := c.builtIn("fire_station"); {
	case !c.available(station):
		return well + "."
	case c.isClosed(station) && c.count(station).Standing > 0:
		return "Your " + c.noun(station) + " is closed for want of money. Balance the budget, and it opens again."
	case c.isClosed(station):
		return well + "."
	case c.ordered("district") > 0:
		return "Buckets do little for tall buildings. Order a " + c.noun(station) + " near what burnt, and a well beside it."
	default:
		return well + ", or a " + c.noun(station) + " near it."
	}
}

// lostToFireLately reports whether the last day's news has a building that burnt down. No other bad news
// has an origin without being an alarm or a death.
func (c colony) lostToFireLately() bool {
	return slices.ContainsFunc(c.Notices.Ring[:], func(n protocol.Notice) bool {
		return n.Origin.Known && n.Bad && !n.Alarm && !n.Death && n.Tick <= c.Tick && c.Tick-n.Tick < protocol.TicksPerDay
	})
}

// precautionAdvice asks for a fire station or a clinic when its hazard threatens. It has no hint otherwise.
func (c colony) precautionAdvice() Goal {
	station, clinic := c.builtIn("fire_station"), c.builtIn("clinic")
	nursing, clinics := c.find(clinic)
	switch {
	case c.available(clinic) && clinics.Coming == 0 && c.Stats.Sick > clinics.Standing*nursing.Wards:
		return c.orderNearby(clinic, "The sick cannot work, pass it on, and may die. Order a "+c.noun(clinic)+" near their homes.").
			titled("Nurse the sick").at(c, protocol.AlertSick)
	case c.hasAlert(protocol.AlertSicknessRisk) && c.prospects[sicknessIsLikely] != safe && c.untried(clinic):
		return c.orderNearby(clinic, "Some homes are likely to breed sickness. Order a "+c.noun(clinic)+" near them before it comes.").
			titled("Guard against sickness").at(c, protocol.AlertSicknessRisk)
	case c.hasAlert(protocol.AlertFireRisk) && c.prospects[fireIsLikely] != safe && c.untried(station):
		return c.orderNearby(station, "Some buildings are likely to catch fire. Order a "+c.noun(station)+" near them; the Risks overlay shows where.").
			titled("Guard against fire").at(c, protocol.AlertFireRisk)
	default:
		return Goal{}
	}
}

// hazardTip warns of a hazard that is announced or under way. It returns "" if there is none.
func (c colony) hazardTip() string {
	for hazard, threat := range c.Stats.Threats {
		name, answer := protocol.Hazard(hazard).Title(), AnswerTo(protocol.Hazard(hazard))
		switch threat.Stage {
		case protocol.Announced:
			return "A " + strings.ToLower(name) + " comes in " + Span(threat.Begins-c.Tick) + ". " + answer
		case protocol.UnderWay:
			return name + "! " + answer
		default:
		}
	}
	for i, hazard := range c.catalog.AddedHazards {
		switch threat := c.Stats.AddedThreats[i]; threat.Stage {
		case protocol.Announced:
			return hazard.Title + " in " + Span(threat.Begins-c.Tick) + ". " + hazard.Answer
		case protocol.UnderWay:
			return hazard.Title + "! " + hazard.Answer
		default:
		}
	}
	return ""
}
