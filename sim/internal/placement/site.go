package placement

import (
	"slices"

	"hearthgrid/sim/internal/footprint"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// hasItsSite reports whether a plan is on and beside the ground that its kind asks for. That matters only when it is
// ordered: a building stays if the ground changes later.
func hasItsSite(w *world.World, plan footprint.Plan) bool {
	return (len(plan.Kind.StandsOn) == 0 || standsOnItsGround(w, plan)) && (len(plan.Kind.Beside) == 0 || touchesItsGround(w, plan))
}

func standsOnItsGround(w *world.World, plan footprint.Plan) bool {
	for t := range plan.Area.Tiles() {
		ground := w.Terrain.At(t)
		if ground == protocol.Tree { // It will be felled.
			ground = protocol.Grass
		}
		if !isAnyOf(plan.Kind.StandsOn, ground, w.Terrain.FertilityAt(t)) {
			return false
		}
	}
	return true
}

// touchesItsGround takes any roadway for a road, even one that is only ordered.
func touchesItsGround(w *world.World, plan footprint.Plan) bool {
	beside := plan.Kind.Beside
	for t := range spatial.Around(plan.Area).Tiles() {
		if w.OnMap(t) && (isAnyOf(beside, w.Terrain.At(t), w.Terrain.FertilityAt(t)) || w.IsRoadway(t) && isAnyOf(beside, protocol.Road, protocol.Ordinary)) {
			return true
		}
	}
	return false
}

func isAnyOf(sorts []rules.SiteGround, ground protocol.Ground, fertility protocol.Fertility) bool {
	return slices.ContainsFunc(sorts, func(s rules.SiteGround) bool { return s.Matches(ground, fertility) })
}
