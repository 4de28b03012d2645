package viewer

import (
	"hearthgrid/sim/internal/systems/appeal"
	"hearthgrid/sim/internal/systems/progress"
	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/systems/trade"
	"hearthgrid/sim/internal/systems/treasury"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// warnedDays is how long before the treasury is empty the player is told.
const warnedDays = 4

func (t *tally) addLifeOfPlace(w *world.World, place world.Place, spot protocol.Spot) {
	b := w.Buildings.At(place)
	t.stats.Useful += society.UsefulJobs(w, place)
	if !b.Unfunded {
		t.upkeep += treasury.UpkeepOf(w, place)
	}
	if appeal.Declining(w, place) {
		t.raise(protocol.AlertDeclining, spot)
	}
	// One shop of many is often out of stock for a while, and nobody misses what they do not yet expect.
	if a := w.KindOf(place).Offers; b.Status.Reason == protocol.SoldOut && a != nil && w.Identities.Len() > int(a.Happy.ExpectedFrom) && w.Offering(world.SpareOf(a.Good)).Len() == 0 {
		t.raise(protocol.AlertSoldOut, spot)
		t.alerts[protocol.AlertSoldOut].ByGood[a.Good]++
	} else if kind := w.KindOf(place); b.Status.Reason == protocol.SoldOut && kind.ServesGuests() && w.Offering(world.SpareOf(kind.ServesGood)).Len() == 0 {
		t.raise(protocol.AlertSoldOut, spot)
		t.alerts[protocol.AlertSoldOut].ByGood[kind.ServesGood]++
		t.harm.guestsTurnedAway = true
	}
}

// finishLife works out what takes a count of the town, or is put into words.
func (t *tally) finishLife(w *world.World) {
	t.stats.Name, t.stats.Standing, t.stats.Goals = w.TownName(), progress.Standing(w), progress.Goals(w)
	budget := treasury.Budget(w, t.upkeep)
	// The stages of a monument are paid for only when there is the money.
	if balance := budget.Balance() - budget.Daily[protocol.Works]; budget.Money+warnedDays*balance < 0 {
		t.raise(protocol.AlertMoneyLow, t.hub)
	}
}

// fillLife writes the figures of town life that are cheap to read.
func (t *tally) fillLife(stats *protocol.Stats, w *world.World) {
	stats.Happiness, stats.Budget, stats.Trade = society.Summary(w), treasury.Budget(w, t.upkeep), trade.Summary(w)
	stats.Happiness.Unhappy = t.alerts[protocol.AlertUnhappy].Count
	for g := range w.Rules.GoodCount() {
		stats.ByGood[g].Dealing = trade.Dealing(w, g)
	}
}

func importsFood(w *world.World) bool {
	for g := range w.Rules.GoodCount() {
		if w.Rules.Goods[g].Feeds > 0 && trade.DailyImports(w, g) > 0 {
			return true
		}
	}
	return false
}
