package orders

import (
	"fmt"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// searchRadius is how far from the colony's hub auto-place looks, in tiles.
const searchRadius = 512

// autoPlace orders a building on the nearest good spot: as close to the first
// storage as it fits, or to the trees or rock that it works. It keeps a lane
// clear all round unless the map has no room for one.
func autoPlace(w *world.World, name string) error {
	id, err := w.Rules.KindNamed(name)
	if err != nil {
		return err
	}
	kind, q := &w.Rules.Kinds[id], hub(w)
	radius := int32(searchRadius)
	if kind.Gathers != protocol.Grass {
		source, found := freshSource(w, id, q)
		if !found {
			return fmt.Errorf("no %s can be reached", protocol.GroundNames()[kind.Gathers])
		}
		q.From, radius = source, kind.Reach*2/3 // so that it is in reach on a diagonal too
	}
	for _, lane := range [...]int32{1, 0} {
		if plan, found := bestSpot(w, id, q, radius, lane); found {
			markOut(w, plan, w.Ledger.LastBuilding+1)
			w.Announce(fmt.Sprintf("Ordered %v", plan), protocol.Spot{At: plan.Area.Centre(), Building: w.Ledger.LastBuilding}, false)
			return nil
		}
	}
	return fmt.Errorf("no room for a %s within reach", kind.Noun())
}

// hub returns the middle of the colony, and the region in which it lives: that
// of its first settler, or failing that of its first building.
func hub(w *world.World) world.Query {
	q := world.Query{From: w.Terrain.Bounds().Centre()}
	for _, position := range ecs.Query(w.Positions) {
		q = world.Query{From: position.Tile, Region: w.Grid.Region(position.Tile)}
		break
	}
	var oldest *world.Building
	region := q.Region
	for place, b := range ecs.Query(w.Buildings) {
		if w.Stores(place) && (oldest == nil || b.ID < oldest.ID) && (region == nav.Nowhere || w.Reaches(region, place)) {
			oldest = b
			q.From = w.PlanOf(place).Door()
			q.Region = w.Grid.Region(q.From)
		}
	}
	for t := range w.Terrain.Bounds().Tiles() {
		if q.Region != nav.Nowhere {
			break
		}
		if q.Region = w.Grid.Region(q.From); q.Region == nav.Nowhere {
			q.Region = w.Grid.Region(t)
		}
	}
	return q
}

// freshSource prefers trees or rock that no other building of the kind is close to.
func freshSource(w *world.World, id protocol.KindID, q world.Query) (protocol.Tile, bool) {
	kind := &w.Rules.Kinds[id]
	var rivals []protocol.Tile
	for place, b := range ecs.Query(w.Buildings) {
		if b.Kind == id && kind.Gathers == protocol.Tree {
			rivals = append(rivals, w.Centre(place))
		}
	}
	unworked := func(t protocol.Tile) bool {
		return !slices.ContainsFunc(rivals, func(rival protocol.Tile) bool { return nav.Distance(rival, t) < nav.Tiles(kind.Reach) })
	}
	if source, found := w.NearestSource(kind.Gathers, q, unworked); found {
		return source, true
	}
	return w.NearestSource(kind.Gathers, q, nil)
}

func bestSpot(w *world.World, id protocol.KindID, q world.Query, radius, lane int32) (best world.Plan, found bool) {
	half := w.Rules.Kinds[id].Size / 2
	for ring := range min(radius, max(w.Terrain.Width, w.Terrain.Height)) {
		if found && nav.Tiles(ring) > nav.Distance(best.Area.Centre(), q.From) {
			break
		}
		for t := range world.Ring(protocol.Square(q.From, 1).Grow(ring)) {
			plan := w.Plan(id, t.Add(protocol.Tile{X: -half, Y: -half}), protocol.South)
			nearer := !found || nav.Distance(t, q.From) < nav.Distance(best.Area.Centre(), q.From)
			if nearer && isClear(w, plan.Area.Grow(lane), q.Region) && (lane == 0 || !crowdsSquare(w, plan, q.From)) && w.Refusal(plan) == nil {
				best, found = plan, true
			}
		}
	}
	return best, found
}

func isClear(w *world.World, area protocol.Rect, region nav.Region) bool {
	for t := range area.Tiles() {
		if w.Grid.Region(t) != region || w.Occupant(t) != 0 {
			return false
		}
	}
	return true
}

// crowdsSquare reports whether a plan would take the ground outside the hub's
// door, where people gather.
func crowdsSquare(w *world.World, plan world.Plan, door protocol.Tile) bool {
	return w.Occupant(door) != 0 && plan.Area.Grow(3).Contains(door)
}
