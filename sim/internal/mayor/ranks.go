package mayor

import (
	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

func init() { register(concern{name: "ranks", urgency: supporting, weigh: weighRanks}) }

// weighRanks orders the buildings that the next rank asks for, and the makers of the goods that it asks for. Other
// concerns see to its money, its exports and its happiness.
func weighRanks(t *town) planning.Plan {
	if !t.nearNextRank() {
		return planning.Plan{}
	}
	for _, aim := range t.Stats.Standing.Next {
		var p planning.Plan
		switch {
		case aim.Met:
		case aim.Measure == protocol.MeasureBuildings && int64(t.Count(aim.Of)) < aim.Need:
			p = t.BuildOnStreet(aim.Of, t.Central())
		case aim.Measure == protocol.MeasureMade && aim.Of == "bread":
			p = t.firstBakery()
		case aim.Measure == protocol.MeasureMade:
			p = t.provideNamed(aim.Of)
		}
		if p.Acts() {
			return p.Because("The next rank asks for this: %s.", aim.Text)
		}
	}
	return planning.Plan{}
}

// firstBakery plans the next link of the bread chain. A hamlet cannot afford the streets of a whole block for it.
func (t *town) firstBakery() planning.Plan {
	switch {
	case t.Count("toolmaker") == 0 && !t.free():
		return planning.Plan{}
	case t.Count("wheat_field") == 0:
		return t.Build("wheat_field", t.onGoodSoil(t.Central()))
	case t.Count("mill") == 0:
		return t.Build("mill", t.Central())
	case t.Count("bakery") == 0:
		return t.Build("bakery", t.Central())
	}
	return planning.Plan{}
}

// aim returns what the next rank asks for by some measure, if it asks for any.
func (t *town) aim(measure protocol.Measure) (target protocol.Target, found bool) {
	for _, aim := range t.Stats.Standing.Next {
		if aim.Measure == measure {
			return aim, true
		}
	}
	return target, false
}

// nearNextRank reports whether the town has half the people that the next rank takes.
func (t *town) nearNextRank() bool {
	people, found := t.aim(protocol.MeasurePeople)
	return found && 2*people.Have >= people.Need
}
