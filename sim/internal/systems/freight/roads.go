package freight

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// kerb returns where a cart stops for a building: of the tiles of one road network that give it road
// access, the nearest to its door.
func kerb(w *world.World, network nav.Region, place world.Place) (best protocol.Tile, found bool) {
	roads, plan := w.Roads(), w.PlanOf(place)
	doorstep := plan.Doorstep()
	if roads.Region(doorstep) == network {
		return doorstep, true
	}
	if !w.Buildings.Get(place).RoadAccess {
		return best, false
	}
	for t := range plan.Area.Grow(w.Rules.Town.RoadReach).Tiles() {
		if roads.Open(t) && givesAccess(w, t, plan.Area) && (!found || nav.Distance(t, doorstep) < nav.Distance(best, doorstep)) && roads.Region(t) == network {
			best, found = t, true
		}
	}
	return best, found
}

func givesAccess(w *world.World, road protocol.Tile, area protocol.Rect) bool {
	return max(area.Min.X-road.X, road.X-area.Max.X+1, 0)+max(area.Min.Y-road.Y, road.Y-area.Max.Y+1, 0) <= w.Rules.Town.RoadReach
}

// largestNetwork returns the largest road network that gives a building access, or Nowhere.
func largestNetwork(w *world.World, place world.Place) (best nav.Region) {
	roads, area := w.Roads(), w.PlanOf(place).Area
	for t := range area.Grow(w.Rules.Town.RoadReach).Tiles() {
		if roads.Open(t) && givesAccess(w, t, area) {
			if network := roads.Region(t); best == nav.Nowhere || roads.Size(network) > roads.Size(best) {
				best = network
			}
		}
	}
	return best
}

// Kerb returns where a carter should stop for a store, if the roads of their depot lead to it.
func Kerb(w *world.World, carter world.Person, store world.Place) (stop protocol.Tile, found bool) {
	depot := w.Jobs.Of(carter)
	if depot == 0 || !w.Offers(depot, world.Depot) {
		return stop, false
	}
	network := largestNetwork(w, depot)
	if network == nav.Nowhere {
		return stop, false
	}
	stop, found = kerb(w, network, store)
	return stop, found && w.Grid.Region(stop) == w.Grid.Region(w.Positions.At(carter).Tile)
}

// rejoinWithin is how many tiles a carter who has left the road looks for the nearest piece of it.
const rejoinWithin = 12

// Steps returns a cart's way to a goal, given a searcher of the ground and one of the world's Roads. A
// cart on the goal's network keeps to it. Any other goes to that network first, and plans again there.
// If the road has gone, the cart crosses the open ground.
func Steps(w *world.World, overGround, overRoads *nav.Searcher, from, goal protocol.Tile) (steps []nav.Direction) {
	roads := w.Roads()
	network := roads.Region(goal)
	if network != nav.Nowhere && roads.Region(from) == network {
		steps, _ = overRoads.Plan(from, goal)
		return steps
	}
	if road, found := nearestRoad(roads, network, from); found {
		// A way that fits in one path is walked to its end, so the carter cannot turn back and forth.
		if steps, found = overGround.Plan(from, road); found && len(steps) <= len(nav.Path{}) {
			return steps
		}
	}
	steps, _ = overGround.Plan(from, goal)
	for i, step := range steps {
		from = from.Add(step.Offset())
		if network != nav.Nowhere && roads.Region(from) == network {
			return steps[:i+1]
		}
	}
	return steps
}

func nearestRoad(roads *nav.Grid, network nav.Region, from protocol.Tile) (best protocol.Tile, found bool) {
	for t := range protocol.Square(from, 1).Grow(rejoinWithin).Tiles() {
		if roads.Open(t) && (!found || nav.Distance(from, t) < nav.Distance(from, best)) && roads.Region(t) == network {
			best, found = t, true
		}
	}
	return best, found
}
