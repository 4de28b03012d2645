package fire

import (
	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/systems/fuel"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// tinder is how likely a building is to catch fire by itself.
type tinder struct{ Risk protocol.Permille }

var tinders = world.DeclareComponent(world.Component[world.Place, tinder]{
	Name: "tinder",
	Check: func(w *world.World, place world.Place, t *tinder) error {
		return world.Unless(w.Buildings.Get(place) != nil && world.Within(0, protocol.Full, t.Risk), "has an impossible risk of fire")
	},
	Rows: func(w *world.World, place world.Place, t *tinder, rows []protocol.Row) []protocol.Row {
		if w.OnFire(place) {
			return rows
		}
		causes := causesAt(w, place, appendNeighbours(nil, w, place))
		return hazard.AppendRows(rows, "Risk of fire", "icon_fire", t.Risk, causes[:])
	},
})

// SetRisk gives a building that has just been put back the risk that it had.
func SetRisk(w *world.World, place world.Place, risk protocol.Permille) {
	if risk > 0 {
		tinders.In(w).Set(place, tinder{risk})
	}
}

// Risk returns how likely a building is to catch fire by itself.
func Risk(w *world.World, place world.Place) protocol.Permille {
	if t := tinders.In(w).Get(place); t != nil {
		return t.Risk
	}
	return 0
}

// weighRisks moves the risk of the buildings that are due, and gives each its chance of a fire.
func (s *System) weighRisks() {
	w := s.w
	mayStrike := hazard.MayStrike(w, protocol.Fire, w.Tick)
	for place := range hazard.Due(w) {
		if !hazard.CanCatchFire(w, place) {
			continue
		}
		s.around = appendNeighbours(s.around[:0], w, place)
		causes := causesAt(w, place, s.around)
		risk := hazard.Drift(Risk(w, place), hazard.Sum(causes[:]), s.rule.Builds)
		tinders.In(w).Set(place, tinder{risk})
		if at := w.Centre(place); mayStrike && hazard.Sparks(w, protocol.Fire, at, risk, s.rule.Starts) {
			event := hazard.Event{Kind: protocol.Fire, Stage: hazard.UnderWay, Tick: w.Tick, At: at}
			hazard.Add(w, event)
			s.breakOut(place, event.Origin())
			mayStrike = false
		}
	}
}

// causesAt returns the parts of the risk that a building is heading for.
func causesAt(w *world.World, place world.Place, around []neighbour) [5]hazard.Cause {
	rule, kind := &w.Rules.Hazards.Fire, w.KindOf(place)
	own, hearth, crowding := hazard.Cause{Label: "Its use", Amount: kind.FireRisk}, hazard.Cause{Label: "A lit hearth"}, hazard.Cause{Label: "Close neighbours"}
	if standsIdle(w, place) {
		own = hazard.Cause{Label: "Standing idle", Amount: kind.FireRisk * protocol.Permille(rule.IdlePercent) / 100}
	}
	if !kind.IsFired() && fuel.Smoking(w, place) {
		hearth.Amount = rule.HearthRisk
	}
	for _, next := range around {
		crowding.Amount += rule.NeighbourRisk >> next.gap
	}
	sum := own.Amount + hearth.Amount + crowding.Amount
	drought, watch := hazard.Cause{Label: "The drought"}, hazard.Cause{Label: "A fire station"}
	if weather := climate.Kindling(w); weather != nil {
		drought.Amount = sum * protocol.Permille(weather.FirePercent-100) / 100
		if weather.Kind != protocol.Drought {
			drought.Label = weather.Title
		}
	}
	if watched(w, w.Centre(place)) {
		watch.Amount = -(sum + drought.Amount) * protocol.Permille(100-rule.WatchedPercent) / 100
	}
	return [...]hazard.Cause{own, hearth, crowding, drought, watch}
}

func standsIdle(w *world.World, place world.Place) bool {
	b, kind := w.Buildings.At(place), w.KindOf(place)
	switch lot := w.Lots.Get(place); {
	case lot != nil:
		return lot.State != protocol.Developed
	case kind.Supplies > 0:
		return b.Load == 0
	case kind.Produces():
		return len(w.Jobs.At(place)) == 0 || b.Paused || w.Tick-b.LastRan > w.Rules.Work.Patience
	default:
		return false
	}
}

func reachOf(station *rules.Kind) int32 { return station.Reach }

// watched reports whether a fire station's crew would come to a tile.
func watched(w *world.World, t protocol.Tile) bool { return w.Covers(world.Brigade, t, reachOf) }
