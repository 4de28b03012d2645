package viewer

import (
	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/systems/fire"
	"hearthgrid/sim/internal/systems/sickness"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// warnedCold is the need for warmth from which the player is told that someone is freezing.
const warnedCold = protocol.Full * 9 / 10

func (t *tally) addThreatsToPerson(w *world.World, p world.Person) {
	if warmth := w.Rules.Warmth; warmth != 0 && (w.Needs.At(p).Unmet.Has(warmth) || w.Risen(p, warmth, warnedCold)) {
		t.raise(protocol.AlertFreezing, w.SpotOf(p))
	}
	if sickness.Has(w, p) {
		t.stats.Sick++
		t.raise(protocol.AlertSick, w.SpotOf(p))
	}
}

func (t *tally) addThreatsToPlace(w *world.World, place world.Place, spot protocol.Spot) {
	if fire.Risk(w, place) >= hazard.HighRisk && hazard.Threatens(w, protocol.Fire, w.Tick) {
		t.raise(protocol.AlertFireRisk, spot)
	}
	if sickness.Risk(w, place) >= hazard.HighRisk && hazard.Threatens(w, protocol.Sickness, w.Tick) {
		t.raise(protocol.AlertSicknessRisk, spot)
	}
}

// finishOutlook warns of what will not last the winter, once that is near enough for the figures to be sure.
func (t *tally) finishOutlook(w *world.World, power protocol.PowerBalance) {
	ahead := t.winter.Finish(w, &t.stock, power)
	t.stats.Outlook = ahead
	if today := climate.Today(w); today.Season < protocol.Autumn {
		return
	}
	if ahead.Food.Verdict == protocol.Short {
		t.raise(protocol.AlertWinterFood, t.hub)
	}
	if ahead.Fuel.Verdict == protocol.Short {
		t.raise(protocol.AlertWinterFuel, t.hub)
	}
	if power.Capacity > 0 && ahead.Power > t.stats.UsablePower() && t.alerts[protocol.AlertNoHeating].Count == 0 {
		t.raise(protocol.AlertWinterPower, t.hub)
	}
}

// fillYear writes the date, the weather, the threats and the losses, which are all cheap to read.
func fillYear(stats *protocol.Stats, w *world.World) {
	stats.Calendar, stats.Weather = climate.Today(w), climate.Outside(w)
	stats.Threats, stats.AddedThreats = hazard.Threats(w)
	if stats.Calendar.HasSeasons() {
		stats.DaysToFeed = float64(climate.FoodSpan(w, w.Rules.Food.Spare)) / float64(protocol.TicksPerDay)
	}
	for g, lost := protocol.GoodID(0), hazard.LossesOf(w); g < w.Rules.GoodCount(); g++ {
		stats.ByGood[g].Spoilt, stats.ByGood[g].Burnt = lost.Spoilt[g], lost.Burnt[g]
	}
}

// warnOfThreats adds to a preview how the year and its hazards would bear on its first piece.
func warnOfThreats(preview *protocol.Preview, w *world.World) {
	for _, piece := range preview.Pieces {
		if kind := &w.Rules.Kinds[piece.Kind]; piece.Allowed && preview.Order.Do != protocol.Bulldoze && kind.Shape != protocol.ShapeTile {
			preview.Rows = fire.AppendRows(climate.AppendFieldRows(preview.Rows, w, kind, piece.Area), w, kind, piece.Area)
			return
		}
	}
}
