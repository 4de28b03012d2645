package town

import (
	"cmp"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/systems/appeal"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Development builds lots up while they have power and road access, and abandons them after too long
// without. Those of higher priority go first, as demand and materials may not do for all.
func (t *Systems) Development() {
	w := t.w
	t.prioritised = t.prioritised[:0]
	for place, row := range ecs.Query2(w.Lots, w.Buildings) {
		if row.B.Priority != 0 {
			t.prioritised = append(t.prioritised, place)
		}
	}
	sortByPriority(w, t.prioritised)
	rest := t.prioritised
	for ; len(rest) > 0 && w.Buildings.At(rest[0]).Priority > 0; rest = rest[1:] {
		t.develop(rest[0])
	}
	for place, row := range ecs.Query2(w.Lots, w.Buildings) {
		if row.B.Priority == 0 {
			t.develop(place)
		}
	}
	for _, place := range rest {
		t.develop(place)
	}
}

// sortByPriority puts the highest priority first, and otherwise keeps the order.
func sortByPriority(w *world.World, places []world.Place) {
	slices.SortStableFunc(places, func(a, b world.Place) int {
		return cmp.Compare(w.Buildings.At(b).Priority, w.Buildings.At(a).Priority)
	})
}

func (t *Systems) develop(place world.Place) {
	w, b := t.w, t.w.Buildings.At(place)
	lot, served := *w.Lots.At(place), b.Powered && b.RoadAccess
	top := w.KindOf(place).TopLevel
	if served && lot == (world.Lot{State: protocol.Developed, Level: top, Trading: lot.Trading}) || b.Flames > 0 || b.Ruined {
		return
	}
	// Most lots of a city are as high as their appeal allows, and have nothing to decide.
	if served && lot.Unserved == 0 && lot.State == protocol.Developed && lot.Growth.Reason == protocol.LowAppeal && appeal.WhyNoHigher(w, place) == protocol.LowAppeal {
		return
	}
	roll := w.Roll(uint64(place), dice.Development)
	luck := roll.Below(100)
	switch {
	case !served:
		lot.Unserved = min(lot.Unserved+1, t.r.Patience()+1)
	case t.r.Relief > 0:
		lot.Unserved = max(lot.Unserved-t.r.Relief, 0)
	default:
		lot.Unserved = 0
	}
	lot.Wants, lot.Growth = lot.Wants && served, protocol.Status{}

	switch lot.State {
	case protocol.Undeveloped:
		if served && t.ready(place, &lot) && luck < t.r.BuildPercent {
			t.useMaterials(place, &lot)
			lot.State = protocol.UnderConstruction
		} else if !served && b.RoadAccess { // Its turn for power depends on this.
			lot.Growth = t.whyStalled(place, &lot, t.census.Of(place))
		}
	case protocol.UnderConstruction:
		lot.Steps++
		if lot.Steps >= t.r.BuildSteps {
			lot.State, lot.Level, lot.Steps, lot.Unserved = protocol.Developed, 1, 0, 0
		}
	case protocol.Developed:
		if served && lot.Level < top && t.ready(place, &lot) && luck < t.r.LevelPercent {
			t.useMaterials(place, &lot)
			lot.Level++
		} else if lot.Unserved > t.r.Patience() && luck < t.r.AbandonPercent {
			lot.State = protocol.Abandoned
		}
	case protocol.Abandoned:
		if served && luck < t.r.RecoverPercent {
			lot.State = protocol.Developed
		}
	}
	w.SetLot(place, lot)
}

// whyStalled returns what would keep a lot from its next level however long it waited, or OK.
func (t *Systems) whyStalled(place world.Place, lot *world.Lot, l *census.Locality) protocol.Status {
	w := t.w
	if w.Settings.Sandbox {
		return protocol.Status{}
	}
	if !lot.Wants && !t.census.Deserted(l) && t.demand(l, w.KindOf(place).Zone) <= 0 {
		return protocol.Status{Reason: protocol.NoDemand}
	}
	for _, g := range w.KindOf(place).LotGoods {
		switch missing := t.missing(place, g); {
		case missing == 0:
		case t.census.Deserted(l):
			return protocol.Status{Reason: protocol.Unreachable}
		case missing > t.available(place, l, g) && !l.Goods[g].Made:
			return protocol.Status{Reason: protocol.NoSupplier, Good: g}
		}
	}
	return protocol.Status{}
}

// missing returns how much of a good a lot's next level takes that nobody is bringing.
func (t *Systems) missing(place world.Place, g protocol.GoodID) protocol.Amount {
	if needed := t.w.NextMaterials(place)[g]; needed > 0 {
		return max(needed-t.w.Held(place, g)-t.w.Coming(place, g), 0)
	}
	return 0
}

// available returns how much of a good is left for a lot by those of higher precedence.
func (t *Systems) available(place world.Place, l *census.Locality, g protocol.GoodID) protocol.Amount {
	return l.LeftBelow(g, t.w.PrecedenceOf(place)+1)
}

// ready reports whether a lot has the appeal, the demand and the materials for its next level, and otherwise
// records what it waits for. It asks for materials only when all of them are available, so that it
// does not take up demand that another lot could meet.
func (t *Systems) ready(place world.Place, lot *world.Lot) bool {
	w := t.w
	if why := appeal.WhyNoHigher(w, place); why != protocol.OK {
		lot.Growth, lot.Wants = protocol.Status{Reason: why}, false
		return false
	}
	if w.Settings.Sandbox {
		return true
	}
	zone, l := w.KindOf(place).Zone, t.census.Of(place)
	lot.Growth = t.whyStalled(place, lot, l)
	if lot.Growth.Reason != protocol.OK {
		if lot.Growth.Reason == protocol.NoSupplier {
			l.Goods[lot.Growth.Good].Wanted = true
		}
		lot.Wants = false
		return false
	}
	for _, g := range w.KindOf(place).LotGoods {
		if needed := w.NextMaterials(place)[g]; needed == 0 || w.Held(place, g) == needed {
			continue
		}
		lot.Growth = protocol.Status{Reason: protocol.NeedsMaterials, Good: g}
		if t.missing(place, g) > t.available(place, l, g) {
			l.Goods[g].Wanted, lot.Wants = true, false
			return false
		}
	}
	for _, g := range w.KindOf(place).LotGoods {
		if n := t.missing(place, g); n > 0 { // What it has claimed is now its own.
			l.Goods[g].Spare -= n
			l.Claim(g, w.OwnPrecedence(place), -n)
		}
	}
	if !lot.Wants {
		lot.Wants = true
		l.Supplied[zone] += t.gain(zone, lot)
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
