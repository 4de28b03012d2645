package orders

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/journal"
	"hearthgrid/sim/internal/land"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func init() { register(protocol.AutoPlace, handler{apply: autoPlace, note: journal.NoteBuilding}) }

// searchRadius is how far from the colony's hub auto-place looks, in tiles.
const searchRadius = 512

// autoPlace orders a building on the good spot that is nearest on foot: as close to the first
// storage as it fits, or to the trees or rock that it works. What needs the
// power network goes beside a road if it can, felling trees for it, and away from homes if it smokes; anything
// else keeps a lane clear all round unless the map has no room for one. A field goes a
// little further for better soil.
func autoPlace(w *world.World, c protocol.Command) error {
	id, err := w.Rules.KindNamed(c.Kind)
	if err != nil {
		return err
	}
	if err := w.Locked(&w.Rules.Kinds[id]); err != nil {
		return err
	}
	middle, anchor := hub(w)
	kind, q := &w.Rules.Kinds[id], spatial.Query{From: middle, Region: w.Grid.Region(anchor)}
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
	sitings := []spatial.Siting{spatial.BesideRoad, spatial.WithLane, spatial.Anywhere}
	if kind.Zone == protocol.NoZone && kind.Supplies == 0 && kind.Pipes == 0 {
		sitings = sitings[1:]
		if kind.Soil {
			sitings = append([]spatial.Siting{spatial.OnRichSoil, spatial.OnFairSoil}, sitings...)
		}
	}
	if len(kind.Beside) > 0 { // What it has to touch is seldom open ground.
		sitings = slices.DeleteFunc(sitings, spatial.Siting.HasLane)
	}
	roadside := sitings[0] == spatial.BesideRoad
	var searches []spotTerms
	if roadside {
		searches = smokeSearches(w, kind, radius)
	}
	if roadside && w.Rules.Work.RoadsideOnly {
		sitings = sitings[:1]
	}
	for _, siting := range sitings {
		searches = append(searches, spotTerms{siting: siting, radius: radius})
	}
	for _, terms := range searches {
		if plan, found := bestSpot(w, id, terms, q.From, anchor); found {
			markOut(w, plan, w.Ledger.LastBuilding+1)
			w.Announce(fmt.Sprintf("Ordered %v", plan), protocol.Spot{At: plan.Area.Centre(), Building: w.Ledger.LastBuilding}, false)
			return nil
		}
	}
	if roadside && w.Rules.Work.RoadsideOnly {
		return errors.New("no room for it beside a road; lay more road first")
	}
	return fmt.Errorf("no room for a %s within reach", strings.TrimSpace(kind.Noun()+" "+kind.SiteText()))
}

// hub returns the middle of the colony: the door of the oldest storage that the first settler can
// reach, or else that settler, or else the middle of the map. The anchor is that tile if it is open,
// and otherwise the map's first open tile, if there is one.
func hub(w *world.World) (middle, anchor protocol.Tile) {
	middle, region := w.Terrain.Bounds().Centre(), nav.Nowhere
	for _, position := range ecs.Query(w.Positions) {
		middle, region = position.Tile, w.Grid.Region(position.Tile)
		break
	}
	var oldest *world.Building
	for store := range w.Offering(world.Meeting).Around(spatial.Query{}) {
		if b := w.Buildings.Get(store); (oldest == nil || b.ID < oldest.ID) && (region == nav.Nowhere || w.Reaches(region, store)) {
			oldest, middle = b, w.PlanOf(store).Door()
		}
	}
	anchor = middle
	for t := range w.Terrain.Bounds().Tiles() {
		if w.Grid.Open(anchor) {
			break
		}
		anchor = t
	}
	return middle, anchor
}

// unworkedSource prefers a source that no other building of the kind is close to, unless it is rock, which
// never runs out. Of trees it prefers a thicket, as a few lone ones are soon felled.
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
	if kind.Gathers == protocol.Tree && w.Rules.Work.Thicket > 0 {
		thick := func(t protocol.Tile) bool { return unworked(t) && inThicket(w, t) }
		if source, found := w.NearestSource(kind.Gathers, q.NoFurtherThan(nav.Tiles(thicketWalk)), thick); found {
			return source, true
		}
	}
	if source, found := w.NearestSource(kind.Gathers, q, unworked); found {
		return source, true
	}
	return w.NearestSource(kind.Gathers, q, stocked)
}

// These are how far auto-place goes for a thicket, and how far around a tree it counts others, in tiles.
const (
	thicketWalk   = 48
	thicketRadius = 3
)

func inThicket(w *world.World, tree protocol.Tile) bool {
	trees := int32(0)
	for t := range protocol.Square(tree, 1).Grow(thicketRadius).Intersect(w.Terrain.Bounds()).Tiles() {
		if w.Terrain.At(t) == protocol.Tree {
			trees++
		}
	}
	return trees >= w.Rules.Work.Thicket
}
