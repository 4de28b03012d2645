package viewer

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// warnedMisery is the share of misery from which the player is warned.
const warnedMisery = protocol.Full / 3

// summary is the colony's figures and its troubles.
type summary struct {
	stats  protocol.Stats
	alerts [protocol.AlertCount]protocol.Alert
}

var statusAlerts = map[protocol.Reason]protocol.AlertKind{
	protocol.Unreachable:   protocol.AlertUnreachable,
	protocol.NoPower:       protocol.AlertNoPower,
	protocol.NoRoadAccess:  protocol.AlertNoRoad,
	protocol.WouldTrap:     protocol.AlertSealing,
	protocol.WouldCutOff:   protocol.AlertSealing,
	protocol.NoSupplier:    protocol.AlertNoSupplier,
	protocol.NoTrees:       protocol.AlertNoResource,
	protocol.NoRock:        protocol.AlertNoResource,
	protocol.StorageFull:   protocol.AlertStorageFull,
	protocol.NoWorkers:     protocol.AlertNoWorkers,
	protocol.NoFoodToSpare: protocol.AlertEmptyHome,
}

func (s *summary) compute(w *world.World) {
	*s = summary{}
	s.countPeople(w)
	s.countBuildings(w)
	s.countGoods(w)
	for zone, demand := range w.Policy.Demand {
		// A full bar is a tenth of the population, or a whole lot.
		s.stats.Demand[zone] = share(protocol.Tick(max(demand, 0)), protocol.Tick(max(s.stats.People/10, 1<<protocol.TopLevel)))
	}
	last := w.Ledger.Last
	s.stats.GameOver, s.stats.Last = w.Lost(), protocol.Farewell{Tick: last.Tick, Name: last.Name.Spelled(), Cause: last.Cause}
	copy(s.stats.Gone[protocol.Starved:], w.Ledger.Gone[:])
}

func (s *summary) raise(kind protocol.AlertKind, spot protocol.Spot) {
	alert := &s.alerts[kind]
	if int(alert.Count) < len(alert.Places) {
		alert.Places[alert.Count] = spot
	}
	alert.Kind = kind
	alert.Count++
}

func (s *summary) appendAlerts(to []protocol.Alert) []protocol.Alert {
	for _, alert := range s.alerts {
		if alert.Count > 0 && !s.stats.GameOver {
			to = append(to, alert)
		}
	}
	return to
}

func (s *summary) countPeople(w *world.World) {
	stats := &s.stats
	stats.People, stats.Employed = int32(w.Identities.Len()), w.Jobs.Len()
	stats.Homeless = stats.People - w.Homes.Len()
	for p, row := range ecs.Query2(w.Identities, w.Needs) {
		needs := row.B
		switch row.A.Stage {
		case protocol.Child:
			stats.Children++
		case protocol.Retired:
			stats.Retired++
		default:
		}
		if w.Hungry(needs) {
			stats.Hungry++
		}
		if w.Level(needs, protocol.Hunger) == protocol.Full {
			s.raise(protocol.AlertStarving, w.SpotOf(p))
		} else if needs.Unmet[protocol.Hunger] {
			s.raise(protocol.AlertNoFood, w.SpotOf(p))
		}
		if needs.Unmet[protocol.Thirst] || w.Level(needs, protocol.Thirst) == protocol.Full {
			s.raise(protocol.AlertParched, w.SpotOf(p))
		}
		if w.Settings.Newcomers && share(needs.Misery, w.Rules.Comfort.Misery) >= warnedMisery {
			s.raise(protocol.AlertMiserable, w.SpotOf(p))
		}
		if w.Homes.Of(p) == 0 {
			s.raise(protocol.AlertHomeless, w.SpotOf(p))
		}
	}
}

func (s *summary) countBuildings(w *world.World) {
	larder := protocol.Spot{At: w.Terrain.Bounds().Centre()}
	for place, b := range ecs.Query(w.Buildings) {
		if alert, troubled := statusAlerts[b.Status.Reason]; troubled {
			s.raise(alert, protocol.Spot{At: w.Centre(place), Building: b.ID})
		}
		if w.Finished(place) {
			s.stats.Beds += w.BedsAt(place)
			s.countLarder(w, place)
		}
		if larder.Building == 0 && w.Stores(place) {
			larder = protocol.Spot{At: w.PlanOf(place).Door(), Building: b.ID}
		}
	}
	s.stats.Hub = larder.At
	if w.Policy.FoodShort {
		s.raise(protocol.AlertFoodShort, larder)
	}
}

// countLarder leaves out room for a food that the colony has never had, unless
// it is the first good.
func (s *summary) countLarder(w *world.World, place world.Place) {
	kind := w.KindOf(place)
	for g, good := range w.Rules.Goods {
		if known := g == 0 || w.Ledger.Started[g]+w.Ledger.Produced[g] > 0; known && good.Feeds > 0 && kind.Keeps[g] && (kind.Stores || w.SeatsAt(place) > 0) {
			s.stats.Food += w.Held(place)[g]
			s.stats.FoodCapacity += kind.Holds
		}
	}
}

func (s *summary) countGoods(w *world.World) {
	stats := &s.stats
	stock, _ := w.Stocktake()
	for g := range w.Rules.GoodCount() {
		stats.Goods[g] = protocol.GoodStats{Stock: stock[g], Target: w.Policy.Targets[g]}
		if len(w.Recent) > 0 {
			stats.Goods[g].Trend = stock[g] - w.Recent[0][g]
		}
	}
	_, lasts := w.Food(&stock)
	stats.DaysOfFood = -1
	if stats.People > 0 && w.Settings.Feels[protocol.Hunger] {
		stats.DaysOfFood = float64(lasts) / float64(protocol.TicksPerDay) / float64(stats.People)
	}
}
