package viewer

import (
	"slices"

	"hearthgrid/sim/internal/outlook"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/economy"
	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/systems/town"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// warnedMisery is the share of misery from which the player is warned.
const warnedMisery = protocol.Full / 3

// tally is one count of everyone and everything.
type tally struct {
	stats  protocol.Stats
	alerts [protocol.AlertCount]protocol.Alert
	stock  protocol.Amounts // everywhere but at sites
	hub    protocol.Spot    // the first storage
	winter outlook.Tally
	upkeep protocol.Money // for a day
	harm   harm
	fed    bool // Something makes food, or would if it had room or workers.
}

func alertFor(reason protocol.Reason) (alert protocol.AlertKind, troubled bool) {
	switch reason {
	case protocol.Unreachable, protocol.TooFar, protocol.NoWayIn:
		return protocol.AlertUnreachable, true
	case protocol.NoPower:
		return protocol.AlertNoPower, true
	case protocol.NoRoadAccess:
		return protocol.AlertNoRoad, true
	case protocol.WouldTrap, protocol.WouldCutOff:
		return protocol.AlertSealing, true
	case protocol.NoSupplier:
		return protocol.AlertNoSupplier, true
	case protocol.NoTrees, protocol.NoRock, protocol.NoFish, protocol.NoCoal, protocol.NoRuins:
		return protocol.AlertNoResource, true
	case protocol.StorageFull:
		return protocol.AlertStorageFull, true
	case protocol.NoWorkers:
		return protocol.AlertNoWorkers, true
	case protocol.NoFoodToSpare:
		return protocol.AlertEmptyHome, true
	case protocol.NoFuel:
		return protocol.AlertNoFuel, true
	case protocol.NoHeating:
		return protocol.AlertNoHeating, true
	case protocol.Burning:
		return protocol.AlertFire, true
	case protocol.Unfunded:
		return protocol.AlertUnfunded, true
	case protocol.Ruined:
		return protocol.AlertRuins, true
	default:
		return 0, false
	}
}

func (t *tally) raise(kind protocol.AlertKind, spot protocol.Spot) {
	alert := &t.alerts[kind]
	if int(alert.Count) < len(alert.Places) {
		alert.Places[alert.Count] = spot
	}
	alert.Kind = kind
	alert.Count++
}

func (t *tally) addPerson(w *world.World, p world.Person) {
	needs, load := w.Needs.Get(p), w.Loads.Get(p)
	t.stock[load.Good] += load.Amount
	switch w.Identities.Get(p).Stage {
	case protocol.Child:
		t.stats.Children++
	case protocol.Retired:
		t.stats.Retired++
	default:
	}
	hungry := w.Hungry(p)
	if hungry {
		t.stats.Hungry++
	}
	if hungry && w.Risen(p, protocol.Hunger, protocol.Full) {
		t.raise(protocol.AlertStarving, w.SpotOf(p))
	} else if needs.Unmet.Has(protocol.Hunger) {
		t.raise(protocol.AlertNoFood, w.SpotOf(p))
	}
	if needs.Unmet.Has(protocol.Thirst) || w.Risen(p, protocol.Thirst, protocol.Full) {
		t.raise(protocol.AlertParched, w.SpotOf(p))
	}
	t.addThreatsToPerson(w, p)
	if society.Unhappy(w, p) {
		t.raise(protocol.AlertUnhappy, w.SpotOf(p))
		t.harm.addUnhappy(w, p)
	}
	unmet := needs.Unmet
	unmet.Put(w.Rules.Warmth, false) // It has an alert of its own.
	if unmet>>protocol.NeedCount != 0 {
		t.raise(protocol.AlertNeedLacking, w.SpotOf(p))
		for n := protocol.NeedCount; n < w.Rules.NeedCount(); n++ {
			if unmet.Has(n) {
				t.stats.Lacking[n]++
			}
		}
	}
	if w.Settings.Newcomers && needs.Misery > 0 && world.Share(needs.Misery, w.Rules.Comfort.Misery) >= warnedMisery {
		t.raise(protocol.AlertMiserable, w.SpotOf(p))
	}
	if w.Homes.Of(p) == 0 {
		t.raise(protocol.AlertHomeless, w.SpotOf(p))
	}
}

func (t *tally) addPlace(w *world.World, place world.Place) {
	if w.Sites.Get(place) == nil {
		for g := range w.Rules.GoodCount() {
			t.stock[g] += w.Held(place, g)
		}
	}
	t.winter.Add(w, place)
	b := w.Buildings.Get(place)
	if b == nil {
		return
	}
	if alert, troubled := alertFor(b.Status.Reason); troubled {
		t.raise(alert, protocol.Spot{At: w.Centre(place), Building: b.ID})
		if b.Status.Reason.AboutAGood() {
			t.alerts[alert].ByGood[b.Status.Good]++
		}
	}
	t.harm.addBuilding(w, place, b)
	t.addThreatsToPlace(w, place, protocol.Spot{At: w.Centre(place), Building: b.ID})
	t.addLifeOfPlace(w, place, protocol.Spot{At: w.Centre(place), Building: b.ID})
	t.addOwed(w, place, b)
	if lot := w.Lots.Get(place); w.Finished(place) && (lot == nil || lot.State == protocol.Developed) {
		t.stats.Kinds[b.Kind].Standing++
	} else {
		t.stats.Kinds[b.Kind].Coming++
	}
	if w.Finished(place) {
		t.stats.Beds += w.BedsAt(place)
		t.stats.FreeBeds += max(w.FreeBeds(place), 0)
		t.addPowerUser(w, place, b)
		t.addFoodStorage(w, place)
		t.addWorkplace(w, b)
	}
	if t.hub.Building == 0 && w.Stores(place) {
		t.hub = protocol.Spot{At: w.PlanOf(place).Door(), Building: b.ID}
	}
}

// addOwed adds the goods that a site or a growing lot has yet to take. A lot's materials count in
// full, because those that it already holds are still counted as stock.
func (t *tally) addOwed(w *world.World, place world.Place, b *world.Building) {
	switch lot := w.Lots.Get(place); {
	case b.Paused:
	case w.Sites.Get(place) != nil:
		for g := range w.Rules.GoodCount() {
			t.stats.ByGood[g].Owed += w.KindOf(place).Cost[g] - w.Held(place, g)
		}
	case lot != nil && lot.Level < w.KindOf(place).TopLevel && lot.Growth.Reason.AboutAGood():
		for g := range w.Rules.GoodCount() {
			t.stats.ByGood[g].Owed += w.NextMaterials(place)[g]
		}
	}
}

// addPowerUser counts what cannot do without power. A workshop can, and only works more slowly.
func (t *tally) addPowerUser(w *world.World, place world.Place, b *world.Building) {
	kind, lot := w.KindOf(place), w.Lots.Get(place)
	if b.Paused || b.Ruined || lot == nil && kind.Pipes == 0 {
		return
	}
	t.stats.PowerNeeded += kind.Draws
	if reason := b.Status.Reason; lot != nil && lot.Level > 0 && (reason == protocol.NoPower || reason == protocol.NoRoadAccess) && !isOpening(w) {
		t.stats.Unserved++
	}
}

func (t *tally) addWorkplace(w *world.World, b *world.Building) {
	kind, status := &w.Rules.Kinds[b.Kind], b.Status
	if kind.Jobs == 0 && kind.Supplies == 0 {
		return
	}
	// The status reflects pausing only at the next town step, which a paused game does not reach.
	if b.Paused {
		status = protocol.Status{Reason: protocol.SwitchedOff}
	} else if status.Reason == protocol.SwitchedOff {
		status = protocol.Status{}
	}
	if count := &t.stats.Kinds[b.Kind]; status.Reason != protocol.OK {
		count.Idle++
		if count.Idle == 1 {
			count.Why = status
		}
	}
	if !slices.ContainsFunc(kind.Products, func(g protocol.GoodID) bool { return w.Rules.Goods[g].Feeds > 0 && w.Policy.Targets[g] != 0 }) {
		return
	}
	switch status.Reason {
	case protocol.OK, protocol.NoWorkers, protocol.StorageFull, protocol.EnoughInStock, protocol.Dormant:
		t.fed = true
	case protocol.NeedsInputs: // a bakery often waits a little for flour
		t.fed = t.fed || w.Tick-b.LastRan < protocol.TicksPerDay
	default:
	}
}

// addFoodStorage adds the food and the room for food in a storage or shop. It leaves out room for a
// food that the colony has never had, unless that is the first good.
func (t *tally) addFoodStorage(w *world.World, place world.Place) {
	kind := w.KindOf(place)
	if !kind.Stores && w.SeatsAt(place) == 0 {
		return
	}
	for g := range w.Rules.GoodCount() {
		if known := g == 0 || w.Ledger.Started[g]+w.Ledger.Produced[g] > 0; known && w.Rules.Goods[g].Feeds > 0 && kind.Keeps[g] {
			t.stats.Food += w.Held(place, g)
			t.stats.FoodCapacity += kind.Holds
		}
	}
}

// finish computes the figures and alerts that depend on the totals.
func (t *tally) finish(w *world.World, networks *town.Networks) {
	stats := &t.stats
	if t.hub.Building == 0 {
		t.hub.At = w.Terrain.Bounds().Centre()
	}
	stats.Hub, stats.Power, stats.Stranded = t.hub.At, networks.Total(), networks.Stranded(w)
	t.finishOutlook(w, stats.Power)
	t.finishLife(w)
	if w.Policy.FoodShort {
		t.raise(protocol.AlertFoodShort, t.hub)
	}
	for g := range w.Rules.GoodCount() {
		stats.ByGood[g].Stock = t.stock[g]
		if len(w.Recent) > 0 {
			stats.ByGood[g].Trend = t.stock[g] - w.Recent[0][g]
		}
	}
	_, lasts := w.Food(&t.stock)
	stats.DaysOfFood = -1
	if people := w.Identities.Len(); people > 0 && w.Settings.Feels[protocol.Hunger] {
		stats.DaysOfFood = float64(lasts) / float64(protocol.TicksPerDay) / float64(people)
		t.finishFoodTrend(w, lasts)
		if !t.fed && !importsFood(w) {
			t.raise(protocol.AlertNoFarm, t.hub)
		}
	}
	t.markMinorAlerts(w)
}

// finishFoodTrend takes the time for which the stock would feed one person. It gives no trend until a whole day
// can be compared, as the stock rises by day and falls at each meal.
func (t *tally) finishFoodTrend(w *world.World, lasts protocol.Tick) {
	first := slices.IndexFunc(w.Rules.Goods, func(g rules.Good) bool { return g.Feeds > 0 })
	if first < 0 {
		return
	}
	meal := max(w.Lasts(protocol.GoodID(first), 1), 1)
	t.stats.FoodEaten = protocol.Amount(protocol.Tick(w.Identities.Len()) * protocol.TicksPerDay / meal)
	if len(w.Recent) >= int(protocol.TicksPerDay/economy.SampleStep) {
		_, lasted := w.Food(&w.Recent[0])
		t.stats.FoodTrend = protocol.Amount((lasts - lasted) / meal)
	}
}
