package sickness

import (
	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/systems/fuel"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// squalor is how unhealthy a home is.
type squalor struct{ Risk protocol.Permille }

var squalors = world.DeclareComponent(world.Component[world.Place, squalor]{
	Name: "squalor",
	Check: func(w *world.World, place world.Place, s *squalor) error {
		return world.Unless(w.Buildings.Get(place) != nil && world.Within(0, protocol.Full, s.Risk), "has an impossible risk of sickness")
	},
	Rows: func(w *world.World, home world.Place, s *squalor, rows []protocol.Row) []protocol.Row {
		if w.OnFire(home) || !hazard.Threatens(w, protocol.Sickness, w.Tick) && hazard.First(w, protocol.Sickness, hazard.UnderWay) == nil {
			return rows
		}
		causes := causesAt(w, home)
		return hazard.AppendRows(rows, "Risk of sickness", "icon_sickness", s.Risk, causes[:])
	},
})

// SetRisk gives a home that has just been put back the risk that it had.
func SetRisk(w *world.World, home world.Place, risk protocol.Permille) {
	if risk > 0 {
		squalors.In(w).Set(home, squalor{risk})
	}
}

// Risk returns how likely sickness is to break out in a home, and those who live there to catch it.
func Risk(w *world.World, home world.Place) protocol.Permille {
	if s := squalors.In(w).Get(home); s != nil {
		return s.Risk
	}
	return 0
}

// weighRisks moves the risk of the homes that are due, and gives each its chance of an outbreak.
func (s *System) weighRisks() {
	w := s.w
	mayStrike := hazard.MayStrike(w, protocol.Sickness, w.Tick)
	for home := range hazard.Due(w) {
		if !w.Offers(home, world.Dwelling) {
			squalors.In(w).Remove(home)
			continue
		}
		causes := causesAt(w, home)
		risk := hazard.Drift(Risk(w, home), hazard.Sum(causes[:]), s.rule.Builds)
		squalors.In(w).Set(home, squalor{risk})
		if at := w.Centre(home); mayStrike && hazard.Sparks(w, protocol.Sickness, at, risk, s.rule.Starts) {
			event := hazard.Event{Kind: protocol.Sickness, Stage: hazard.UnderWay, Tick: w.Tick, At: at}
			hazard.Add(w, event)
			s.breakOut(home, event.Origin())
			mayStrike = false
		}
	}
}

// uncrowded is how many can share a home at no risk.
const uncrowded = 2

// causesAt returns the parts of the risk that a home is heading for.
func causesAt(w *world.World, home world.Place) [4]hazard.Cause {
	rule, at := &w.Rules.Hazards.Sickness, w.Centre(home)
	crowd := len(w.Homes.At(home))
	if isTall(w, home) && crowd > perFloor { // Those on other floors count for a quarter.
		crowd = perFloor + (crowd-perFloor)/4
	}
	crowding := hazard.Cause{Label: "Crowding", Amount: rule.CrowdingRisk * protocol.Permille(max(crowd-uncrowded, 0))}
	water, smoke, cold := hazard.Cause{}, hazard.Cause{Label: "Smoke"}, hazard.Cause{Label: "No heating"}
	if !w.Piped(at) {
		water = hazard.Cause{Label: "No well or pipes near", Amount: rule.ShoreRisk}
		if well, _ := w.Offering(world.Water).Nearest(spatial.Query{From: at, Within: max(nav.Tiles(rule.WellReach), 1)}, nil); well != 0 {
			water = hazard.Cause{Label: "Water from a well", Amount: rule.WellRisk}
		}
	}
	if smoky(w, at) {
		smoke.Amount = rule.SmokeRisk
	}
	if fuel.Unheated(w, home) {
		cold.Amount = rule.ColdRisk
	}
	return [...]hazard.Cause{crowding, water, smoke, cold}
}

// smoky reports whether the smoke of a working plant or workshop reaches a tile.
func smoky(w *world.World, t protocol.Tile) bool {
	furthest := int32(1)
	for i := range w.Rules.Kinds {
		furthest = max(furthest, w.Rules.Kinds[i].Smoke)
	}
	for works := range w.Offering(world.Smoke).Around(spatial.Query{From: t, Within: nav.Tiles(furthest)}) {
		if kind := w.KindOf(works); nav.Distance(t, w.Centre(works)) <= nav.Tiles(kind.Smoke) &&
			(w.Buildings.At(works).Load > 0 || kind.Supplies == 0 && len(w.Jobs.At(works)) > 0) {
			return true
		}
	}
	return false
}
