package viewer

import (
	"math"
	"slices"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

const (
	// oneIn is how many people or buildings a healthy town has for each that is in some small trouble.
	oneIn = 50
	// missed is what the lack of an amenity has to take from the mean happiness, to be a cause for alarm.
	missed protocol.Points = -30
	// longIdle is how long a workplace has to have stood still for that to be more than a break.
	longIdle = protocol.TicksPerDay / 4
)

// harm is what it takes to tell the alerts that do harm from those that any healthy town has.
type harm struct {
	longUnhappy          int32 // people who have used up half their patience
	buildings            int32
	unstaffed, exhausted [math.MaxUint8 + 1]int32 // by kind; the exhausted have long had nothing to gather
	unservedWorks        int32                    // plants and waterworks that lack power or a road
	guestsTurnedAway     bool                     // A building has none of the good that it serves, and none can be brought.
}

func (h *harm) addUnhappy(w *world.World, p world.Person) {
	if w.Moods.At(p).Discontent > world.RoundsIn(w.Rules.Migration.Patience)/2 {
		h.longUnhappy++
	}
}

func (h *harm) addBuilding(w *world.World, place world.Place, b *world.Building) {
	kind := w.KindOf(place)
	if kind.Shape != protocol.ShapeTile {
		h.buildings++
	}
	switch alert, _ := alertFor(b.Status.Reason); {
	case alert == protocol.AlertNoWorkers:
		h.unstaffed[b.Kind]++
	case alert == protocol.AlertNoResource && (b.LastRan == 0 || w.Tick-b.LastRan > longIdle):
		h.exhausted[b.Kind]++
	case (alert == protocol.AlertNoPower || alert == protocol.AlertNoRoad) && kind.Zone == protocol.NoZone:
		h.unservedWorks++
	}
}

// isOpening reports whether the game has only just begun, so that its plants have yet to be staffed and lit.
func isOpening(w *world.World) bool {
	return w.Tick <= 2*world.TownStep && slices.ContainsFunc(w.Rules.Kinds, func(k rules.Kind) bool { return k.IsFired() })
}

// markMinorAlerts follows all else that finish works out.
func (t *tally) markMinorAlerts(w *world.World) {
	for kind := range protocol.AlertCount {
		if alert := &t.alerts[kind]; alert.Count > 0 {
			alert.Minor = t.isMinor(w, alert)
		}
	}
}

func (t *tally) isMinor(w *world.World, alert *protocol.Alert) bool {
	few := alert.Count <= t.harm.buildings/oneIn
	switch winter := &t.stats.Outlook; alert.Kind {
	case protocol.AlertUnhappy: // Many are low for some hours, on a cold night or after a long walk.
		return int(t.harm.longUnhappy) <= w.Identities.Len()/oneIn && int(alert.Count) <= w.Identities.Len()/4
	case protocol.AlertMiserable, protocol.AlertHomeless:
		return int(alert.Count) <= w.Identities.Len()/oneIn
	case protocol.AlertUnreachable, protocol.AlertSealing, protocol.AlertDeclining, protocol.AlertFireRisk, protocol.AlertSicknessRisk:
		return few
	case protocol.AlertNoPower, protocol.AlertNoRoad:
		return isOpening(w) || t.harm.unservedWorks == 0 && t.stats.Unserved <= t.harm.buildings/oneIn && (few || t.isJoiningUp(w))
	case protocol.AlertStorageFull:
		return !t.lacksRoom(w, &alert.ByGood)
	case protocol.AlertNoWorkers:
		return isOpening(w) || !t.lacksWorkers(w)
	case protocol.AlertNoResource:
		return !t.lacksResource(w)
	case protocol.AlertNoFuel: // More is on its way from the stores.
		return winter.Fuel.Lasts >= protocol.TicksPerDay/2 && t.alerts[protocol.AlertFreezing].Count == 0 && t.stats.Unserved == 0
	case protocol.AlertEmptyHome, protocol.AlertFoodShort: // These come in any winter for which no more is laid in than it takes.
		provided := winter.Food.Verdict == protocol.Stocked || winter.Food.Verdict == protocol.OnCourse
		season := climate.Today(w).Season
		return provided && (season == protocol.Winter || season == protocol.Autumn && !w.Policy.FoodShort)
	case protocol.AlertSoldOut:
		return !t.harm.guestsTurnedAway && !isMissed(w, &alert.ByGood)
	default:
		return false
	}
}

// isJoiningUp reports whether a road, a line or a plant is being built, which empty lots may be waiting for.
func (t *tally) isJoiningUp(w *world.World) bool {
	var coming int32
	for k := range w.Rules.Kinds {
		if kind := &w.Rules.Kinds[k]; kind.Supplies > 0 || kind.Ground.Conducts() {
			coming += t.stats.Kinds[k].Coming
		}
	}
	return coming > t.alerts[protocol.AlertUnreachable].Count
}

// lacksRoom reports whether the stores cannot hold what the town needs of some goods whose makers have stopped
// for want of room. Otherwise they are full only because there is plenty.
func (t *tally) lacksRoom(w *world.World, stopped *protocol.Amounts) bool {
	// The stock swings by about a quarter of what newcomers need, from one meal to the next.
	enough := protocol.Tick(t.stats.FoodEaten) * w.Rules.Food.Spare / protocol.TicksPerDay * 5 / 4
	winter, preparing := &t.stats.Outlook, climate.Today(w).Season >= protocol.Summer
	for g := range w.Rules.GoodCount() {
		switch good := &w.Rules.Goods[g]; {
		case stopped[g] == 0:
		case t.hub.Building == 0,
			good.Feeds > 0 && (protocol.Tick(t.stats.FoodCapacity) < enough || preparing && winter.Food.Room < winter.Food.Needed),
			good.Heat > 0 && preparing && winter.Fuel.Verdict == protocol.Short && winter.Fuel.Room < winter.Fuel.Needed:
			return true
		}
	}
	return false
}

// lacksWorkers reports whether something that the town needs goes undone for want of them. Most towns have more
// jobs than people.
func (t *tally) lacksWorkers(w *world.World) bool {
	for k := range w.Rules.Kinds {
		kind, unstaffed := &w.Rules.Kinds[k], t.harm.unstaffed[k]
		all := unstaffed == t.stats.Kinds[k].Standing
		switch {
		case unstaffed == 0:
		case kind.IsVital(),
			kind.Feeding == rules.MakesFood && w.Policy.FoodShort,
			all && (!kind.Produces() || slices.ContainsFunc(kind.Products, func(g protocol.GoodID) bool { return t.isWanted(w, g) })):
			return true
		}
	}
	return false
}

// isWanted reports whether the town has less of a good than it needs.
func (t *tally) isWanted(w *world.World, g protocol.GoodID) bool {
	if w.Rules.Goods[g].Feeds > 0 {
		return w.Policy.FoodShort
	}
	return t.stock[g] <= t.stats.ByGood[g].Owed || w.Rules.Goods[g].Heat > 0 && t.stats.Outlook.Fuel.Verdict == protocol.Short
}

// lacksResource reports whether half of the workplaces of some kind have run out.
func (t *tally) lacksResource(w *world.World) bool {
	for k := range w.Rules.Kinds {
		if exhausted := t.harm.exhausted[k]; exhausted > 0 && 2*exhausted >= t.stats.Kinds[k].Standing {
			return true
		}
	}
	return false
}

// isMissed reports whether many go without an amenity that uses one of some goods.
func isMissed(w *world.World, goods *protocol.Amounts) bool {
	parts := society.Summary(w).Parts
	for i := range w.Rules.Amenities {
		if a := &w.Rules.Amenities[i]; a.GoodName != "" && goods[a.Good] > 0 && parts[protocol.FirstAmenityPart+i] <= missed {
			return true
		}
	}
	return false
}
