package viewer

import (
	"hearthgrid/sim/internal/systems/town"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// bySeriousness is the order in which alerts are listed.
var bySeriousness = [protocol.AlertCount]protocol.AlertKind{
	protocol.AlertFire, protocol.AlertFreezing, protocol.AlertStarving, protocol.AlertParched, protocol.AlertNoFood,
	protocol.AlertNoFarm, protocol.AlertNoFuel, protocol.AlertNoHeating, protocol.AlertWinterFood, protocol.AlertWinterFuel,
	protocol.AlertFoodShort, protocol.AlertSick, protocol.AlertRuins, protocol.AlertWinterPower,
	protocol.AlertUnfunded, protocol.AlertMoneyLow, protocol.AlertUnhappy,
	protocol.AlertNeedLacking, protocol.AlertMiserable, protocol.AlertHomeless, protocol.AlertNoPower, protocol.AlertNoRoad, protocol.AlertUnreachable,
	protocol.AlertSealing, protocol.AlertNoSupplier, protocol.AlertNoResource, protocol.AlertStorageFull,
	protocol.AlertNoWorkers, protocol.AlertEmptyHome, protocol.AlertDeclining, protocol.AlertSoldOut, protocol.AlertFireRisk, protocol.AlertSicknessRisk,
}

// summary is the colony's figures and its troubles.
type summary struct {
	pass            pass
	people, places  int // the slots of each when the pass began
	shown, counting tally
}

// advance counts the next slice of the game. The first count is taken whole, and
// so is one after an order, whose effect has to show at once.
func (s *summary) advance(w *world.World, t *town.Systems, now refreshKey) {
	if s.pass.settled(now) {
		return
	}
	whole := !s.pass.begun.valid || s.pass.begun.commands != now.commands
	if whole || s.pass.finished() {
		s.people, s.places, s.counting = slotsOf(w.Identities), max(slotsOf(w.Buildings), slotsOf(w.Piles)), tally{}
		s.pass.begin(now, max(s.people, s.places))
	}
	// People and places are counted at the same rate, which keeps the slices even.
	from, to := s.pass.take(whole)
	scaled := func(slot, slots int) int { return slot * slots / max(s.pass.end, 1) }
	for slot := scaled(from, s.people); slot < scaled(to, s.people); slot++ {
		if p := w.People.At(slot); p != 0 {
			s.counting.addPerson(w, p)
		}
	}
	for slot := scaled(from, s.places); slot < scaled(to, s.places); slot++ {
		if place := w.Places.At(slot); place != 0 {
			s.counting.addPlace(w, place)
		}
	}
	if s.pass.finished() {
		s.counting.finish(w, t.Networks())
		s.shown = s.counting
	}
}

// fill copies the last complete count, and brings up to date the figures that are cheap to read.
func (s *summary) fill(to *protocol.Snapshot, w *world.World) {
	to.Stats = s.shown.stats
	stats := &to.Stats
	stats.People, stats.Employed = int32(w.Identities.Len()), w.Jobs.Len()
	stats.Homeless = stats.People - w.Homes.Len()
	for g := range w.Rules.GoodCount() {
		good := &stats.ByGood[g]
		good.Target, good.Chosen = w.Policy.Targets[g], w.Policy.Chosen[g]
		good.Follows = !good.Chosen && w.Rules.Goods[g].TargetFollows()
	}
	for zone, demand := range w.Policy.Demand {
		// A full bar is a tenth of the population, or a whole lot.
		stats.Demand[zone] = world.Share(protocol.Tick(max(demand, 0)), protocol.Tick(max(stats.People/10, 1<<protocol.TopLevel)))
	}
	fillYear(stats, w)
	s.shown.fillLife(stats, w)
	stats.GameOver, stats.Last = w.Lost(), w.LastFarewell()
	stats.DiedOfNeeds = w.Ledger.DiedOfNeeds
	copy(stats.Gone[world.FirstCause:], w.Ledger.Gone[:])

	to.Alerts = to.Alerts[:0]
	for _, kind := range bySeriousness {
		if alert := &s.shown.alerts[kind]; alert.Count > 0 && !stats.GameOver {
			to.Alerts = append(to.Alerts, *alert)
		}
	}
	to.Chronicle = append(to.Chronicle[:0], w.Chronicle...)
	if n := len(to.Chronicle); w.Lost() && n > 0 && to.Chronicle[n-1].People > 0 { // the clock stopped before the next sample
		to.Chronicle = append(to.Chronicle, protocol.Sample{Tick: w.Tick, Food: to.Chronicle[n-1].Food})
	}
}
