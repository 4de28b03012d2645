package orders

import (
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// smokeSearches returns the searches beside a road that keep a kind's harm to appeal from every home, or failing that
// the worse half of it. There are none for a kind that does no such harm.
func smokeSearches(w *world.World, kind *rules.Kind, radius int32) []spotTerms {
	if kind.Appeal.Adds >= 0 || w.Rules.Work.SmokeDetour == 0 {
		return nil
	}
	beyondReach := spotTerms{siting: spatial.BesideRoad, radius: radius, walk: w.Rules.Work.SmokeDetour, gap: kind.Appeal.Reach}
	halfway := beyondReach
	halfway.gap /= 2
	return []spotTerms{beyondReach, halfway}
}

// hasHome reports whether anyone lives in an area, or will once it is built up.
func hasHome(w *world.World, area protocol.Rect) bool {
	for t := range area.Intersect(w.Terrain.Bounds()).Tiles() {
		if place := w.Occupant(t); place != 0 && (w.KindOf(place).Beds > 0 || w.KindOf(place).Zone == protocol.Residential) {
			return true
		}
	}
	return false
}
