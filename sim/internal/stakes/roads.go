package stakes

import (
	"slices"

	"hearthgrid/internal/words"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// losingRoadAccess returns the buildings that stay, and have road access only by roads that go.
func (l *loss) losingRoadAccess() (roadless []world.Place) {
	w, seen := l.w, map[world.Place]bool{}
	for _, road := range l.tiles {
		if !w.Terrain.At(road).IsRoad() {
			continue
		}
		for t := range protocol.Square(road, 1).Grow(w.Rules.Town.RoadReach).Tiles() {
			place := w.Occupant(t)
			if !w.Finished(place) || l.covered.at(t) || seen[place] {
				continue
			}
			seen[place] = true
			if w.Buildings.At(place).RoadAccess && !l.keepsARoad(place) {
				roadless = append(roadless, place)
			}
		}
	}
	return roadless
}

func (l *loss) keepsARoad(place world.Place) bool {
	for road := range l.w.RoadsNear(l.w.PlanOf(place).Area) {
		if !l.covered.at(road) {
			return true
		}
	}
	return false
}

// weighRoadAccess tells of the lots that would be left without a road.
func (l *loss) weighRoadAccess(roadless []world.Place) {
	var lots dependants
	for _, place := range roadless {
		if l.w.Lots.Get(place) != nil {
			lots.add(l.w, place)
		}
	}
	if lots.buildings > 0 {
		l.say(lots.inhabitedLots, words.Counted(lots.buildings, "lot", "lots")+" would lose road access"+lots.whoIsThere())
	}
	if lots.inhabitedLots {
		l.say(false, "Lots without a road are abandoned "+whenAbandoned(l.w))
	}
}

// weighCarts tells of the stores that share a road network with a depot, and no longer would.
func (l *loss) weighCarts() {
	w := l.w
	if w.Offering(world.Depot).Len() == 0 || !slices.ContainsFunc(l.tiles, func(t protocol.Tile) bool { return w.Terrain.At(t).IsRoad() }) {
		return
	}
	roads := l.splitOf(w.Roads())
	servedBefore, servedAfter := map[nav.Region]bool{}, map[part]bool{}
	for depot := range l.staying(world.Depot) {
		for road := range w.RoadsNear(w.PlanOf(depot).Area) {
			servedBefore[roads.grid.Region(road)] = true
			if roads.remains(road) {
				servedAfter[roads.partAt(road)] = true
			}
		}
	}
	cutOff := 0
	for store := range l.staying(world.Meeting) {
		before, after := false, false
		for road := range w.RoadsNear(w.PlanOf(store).Area) {
			before = before || servedBefore[roads.grid.Region(road)]
			if after = roads.remains(road) && servedAfter[roads.partAt(road)]; after {
				break
			}
		}
		if before && !after {
			cutOff++
		}
	}
	if cutOff > 0 {
		l.say(true, "Carts would no longer reach "+words.Counted(cutOff, "store", "stores"))
	}
}
