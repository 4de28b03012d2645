package orders

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/land"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/placement"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func init() { register(protocol.AutoPlace, handler{apply: autoPlace}) }

// searchRadius is how far from the colony's hub auto-place looks, in tiles.
const searchRadius = 512

// autoPlace orders a building on the nearest good spot: as close to the first
// storage as it fits, or to the trees or rock that it works. What needs the
// power network goes beside a road if it can, felling trees for it; anything
// else keeps a lane clear all round unless the map has no room for one.
func autoPlace(w *world.World, c protocol.Command) error {
	id, err := w.Rules.KindNamed(c.Kind)
	if err != nil {
		return err
	}
	kind, q := &w.Rules.Kinds[id], hub(w)
	if q.Region == nav.Nowhere {
		return errors.New("the map has no open ground")
	}
	if kind.Shape == protocol.ShapeDistrict {
		return errors.New("a district has to be dragged out")
	}
	radius := int32(searchRadius)
	if kind.Gathers != protocol.Grass {
		source, found := unworkedSource(w, id, q)
		if !found {
			return fmt.Errorf("no %s can be reached", strings.ToLower(kind.GathersName))
		}
		q.From, radius = source, kind.Reach*2/3 // so that it is in reach on a diagonal too
	}
	roomy := func(plan world.Plan) bool {
		return isClear(w, plan.Area.Grow(1), q.Region) && !crowdsSquare(w, plan, q.From)
	}
	tight := func(plan world.Plan) bool { return isClear(w, plan.Area, q.Region) }
	conditions := []func(world.Plan) bool{roomy, tight}
	if kind.Zone != protocol.NoZone || kind.Supplies > 0 || kind.Pipes > 0 {
		conditions = slices.Insert(conditions, 0, func(plan world.Plan) bool { return touchesRoad(w, plan, q.Region) })
	}
	for _, suits := range conditions {
		if plan, found := bestSpot(w, id, q.From, radius, suits); found {
			markOut(w, plan, w.Ledger.LastBuilding+1)
			w.Announce(fmt.Sprintf("Ordered %v", plan), protocol.Spot{At: plan.Area.Centre(), Building: w.Ledger.LastBuilding}, false)
			return nil
		}
	}
	return fmt.Errorf("no room for a %s within reach", kind.Noun())
}

// hub returns the middle of the colony, and the region there: the door of the
// oldest storage that the first settler can reach, or else that settler, or
// else the middle of the map.
func hub(w *world.World) spatial.Query {
	q, region := spatial.Query{From: w.Terrain.Bounds().Centre()}, nav.Nowhere
	for _, position := range ecs.Query(w.Positions) {
		q.From, region = position.Tile, w.Grid.Region(position.Tile)
		break
	}
	var oldest *world.Building
	for place, b := range ecs.Query(w.Buildings) {
		if w.Stores(place) && (oldest == nil || b.ID < oldest.ID) && (region == nav.Nowhere || w.Reaches(region, place)) {
			oldest, q.From = b, w.PlanOf(place).Door()
		}
	}
	q.Region = w.Grid.Region(q.From)
	for t := range w.Terrain.Bounds().Tiles() {
		if q.Region != nav.Nowhere {
			break
		}
		q.Region = w.Grid.Region(t)
	}
	return q
}

// unworkedSource prefers a source that no other building of the kind is close to, unless it is rock, which
// never runs out.
func unworkedSource(w *world.World, id protocol.KindID, q spatial.Query) (protocol.Tile, bool) {
	kind := &w.Rules.Kinds[id]
	var rivals []protocol.Tile
	for place, b := range ecs.Query(w.Buildings) {
		if b.Kind == id && kind.Gathers != protocol.Rock {
			rivals = append(rivals, w.Centre(place))
		}
	}
	stocked := func(t protocol.Tile) bool { return w.Rules.Land.DepositOf(kind.Gathers) == nil || land.IsStocked(w, t) }
	unworked := func(t protocol.Tile) bool {
		return stocked(t) && !slices.ContainsFunc(rivals, func(rival protocol.Tile) bool { return nav.Distance(rival, t) < nav.Tiles(kind.Reach) })
	}
	if source, found := w.NearestSource(kind.Gathers, q, unworked); found {
		return source, true
	}
	return w.NearestSource(kind.Gathers, q, stocked)
}

func bestSpot(w *world.World, id protocol.KindID, from protocol.Tile, radius int32, suits func(world.Plan) bool) (best world.Plan, found bool) {
	half := w.Rules.Kinds[id].Size / 2
	for ring := range min(radius, max(w.Terrain.Width, w.Terrain.Height)) {
		if found && nav.Tiles(ring) > nav.Distance(best.Area.Centre(), from) {
			break
		}
		for t := range spatial.Ring(protocol.Square(from, 1).Grow(ring)) {
			plan := w.Plan(id, t.Add(protocol.Tile{X: -half, Y: -half}), protocol.South)
			plan.Fells = true // only the spots beside a road are not clear already
			nearer := !found || nav.Distance(t, from) < nav.Distance(best.Area.Centre(), from)
			if nearer && suits(plan) && placement.Refusal(w, plan) == nil {
				best, found = plan, true
			}
		}
	}
	return best, found
}

// touchesRoad reports whether a plan is beside a road, counting a road that is ordered but not yet
// built.
func touchesRoad(w *world.World, plan world.Plan, region nav.Region) bool {
	for t := range spatial.Around(plan.Area).Tiles() {
		if site := w.Occupant(t); w.Grid.Region(t) == region && (w.Terrain.At(t).IsRoad() || site != 0 && w.KindOf(site).Ground.IsRoad()) {
			return true
		}
	}
	return false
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
