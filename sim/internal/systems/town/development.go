package town

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Development builds lots up while they have power and road access, and abandons them after too long
// without.
func (t *Systems) Development() {
	w := t.w
	for place, row := range ecs.Query2(w.Lots, w.Buildings) {
		lot, served := *row.A, row.B.Powered && row.B.RoadAccess
		if served && lot == (world.Lot{State: protocol.Developed, Level: protocol.TopLevel, Trading: lot.Trading}) {
			continue
		}
		roll := w.Roll(uint64(place), dice.Development)
		luck := roll.Below(100)
		lot.Unserved = min(lot.Unserved+1, t.r.Neglect+1)
		if served {
			lot.Unserved = 0
		}
		lot.Wants, lot.Growth = lot.Wants && served, protocol.Status{}

		switch lot.State {
		case protocol.Undeveloped:
			if served && t.ready(place, &lot) && luck < t.r.BuildPercent {
				t.useMaterials(place, &lot)
				lot.State = protocol.UnderConstruction
			}
		case protocol.UnderConstruction:
			lot.Steps++
			if lot.Steps >= t.r.BuildSteps {
				lot.State, lot.Level, lot.Steps, lot.Unserved = protocol.Developed, 1, 0, 0
			}
		case protocol.Developed:
			if served && lot.Level < protocol.TopLevel && t.ready(place, &lot) && luck < t.r.LevelPercent {
				t.useMaterials(place, &lot)
				lot.Level++
			} else if lot.Unserved > t.r.Neglect && luck < t.r.AbandonPercent {
				lot.State = protocol.Abandoned
			}
		case protocol.Abandoned:
			if served && luck < t.r.RecoverPercent {
				lot.State = protocol.Developed
			}
		}
		w.SetLot(place, lot)
	}
}

// ready reports whether a lot has the demand and the materials for its next level, and otherwise
// records what it waits for. It asks for materials only when all of them are available, so that it
// does not take up demand that another lot could meet.
func (t *Systems) ready(place world.Place, lot *world.Lot) bool {
	w := t.w
	if w.Settings.Sandbox {
		return true
	}
	if w.IsRemote(place) {
		lot.Growth, lot.Wants = protocol.Status{Reason: protocol.TooFar}, false
		return false
	}
	zone, l := w.KindOf(place).Zone, t.census.Of(place)
	if !lot.Wants && w.Policy.Demand[zone] <= 0 {
		lot.Growth.Reason = protocol.NoDemand
		return false
	}
	var missing protocol.Amounts
	for g := range w.Rules.GoodCount() {
		needed := w.NextMaterials(place)[g]
		if needed == 0 || w.Held(place, g) == needed {
			continue
		}
		lot.Growth = protocol.Status{Reason: protocol.NeedsMaterials, Good: g}
		missing[g] = needed - w.Held(place, g) - w.Coming(place, g)
		if missing[g] <= l.Goods[g].Spare && !t.census.Deserted(l) {
			continue
		}
		t.census.Wanted[g] = true
		switch {
		case t.census.Deserted(l):
			lot.Growth.Reason = protocol.Unreachable
		case !l.Goods[g].Made:
			lot.Growth.Reason = protocol.NoSupplier
		}
		lot.Wants = false
		return false
	}
	for g, n := range missing[:w.Rules.GoodCount()] {
		l.Goods[g].Spare -= n
	}
	if !lot.Wants {
		lot.Wants = true
		w.Policy.Demand[zone] -= t.gain(zone, lot)
	}
	return lot.Growth.Reason == protocol.OK
}

func (t *Systems) useMaterials(place world.Place, lot *world.Lot) {
	lot.Wants = false
	for g := range t.w.Rules.GoodCount() {
		if n := t.w.NextMaterials(place)[g]; n > 0 && !t.w.Settings.Sandbox {
			t.w.Consume(place, g, n)
		}
	}
}
