package placement

import (
	"fmt"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// coversLastWater reports whether a bridge on a tile would leave the people beside it nothing to drink.
func coversLastWater(w *world.World, t protocol.Tile) bool {
	if !w.Settings.Feels[protocol.Thirst] || w.OnShore(protocol.Square(t, 1)) {
		return false
	}
	for side := range spatial.Beside(t).Tiles() {
		if w.HasWater(spatial.Query{From: t, Region: w.Grid.Region(side)}, func(water protocol.Tile) bool { return water != t }) {
			return false
		}
	}
	return spatial.Outside(w.Grid, protocol.Square(t, 1)) != nav.Nowhere
}

// bank is an open tile beside a bridge that is to go.
type bank struct {
	at            protocol.Tile
	before, after nav.Region
}

// Flooding judges the taking away of every tile of bridge in an area, together with the places that
// overlap the area. Of the parts that a region would fall into, at most one may have people or places in
// it. For each tile it returns one of that part, to which anything on it can be moved.
func Flooding(w *world.World, area protocol.Rect, tiles []protocol.Tile) (refuges []protocol.Tile, err error) {
	goes := func(t protocol.Tile) bool { return area.Contains(t) && w.Terrain.At(t) == protocol.Bridge }
	var banks []bank
	regions := make([]nav.Region, len(tiles))
	for i, t := range tiles {
		regions[i] = w.Grid.Region(t)
		for side := range spatial.Beside(t).Tiles() {
			if w.Grid.Open(side) && !goes(side) {
				banks = append(banks, bank{at: side, before: regions[i]})
			}
		}
	}
	w.TryBlocking(area, goes, func() {
		for i := range banks {
			banks[i].after = w.Grid.Region(banks[i].at)
		}
		if banks, err = inhabitedBanks(w, area, banks); err == nil {
			err = strandedBeside(w, area, tiles)
		}
	})
	if err != nil {
		return nil, err
	}
	for i, t := range tiles {
		refuge, found := nearestBank(banks, regions[i], t)
		if !found && (w.PileAt(t) != 0 || len(w.PeopleOn(protocol.Square(t, 1))) > 0) {
			return nil, fmt.Errorf("the bridge at %v has no bank to step onto", t)
		}
		refuges = append(refuges, refuge)
	}
	return refuges, nil
}

// inhabitedBanks leaves out the banks that would be cut off from the inhabited part of their region.
func inhabitedBanks(w *world.World, area protocol.Rect, banks []bank) ([]bank, error) {
	var parts []bank
	for _, b := range banks {
		if !slices.ContainsFunc(parts, func(part bank) bool { return part.after == b.after }) {
			parts = append(parts, b)
		}
	}
	kept := map[nav.Region]bank{} // by the region before
	for _, part := range parts {
		isSplit := slices.ContainsFunc(parts, func(other bank) bool { return other.before == part.before && other.after != part.after })
		if !isSplit || !isInhabited(w, part.after, area) {
			continue
		}
		if other, taken := kept[part.before]; taken {
			return nil, fmt.Errorf("would leave no way between %v and %v; build another bridge first", other.at, part.at)
		}
		kept[part.before] = part
	}
	return slices.DeleteFunc(banks, func(b bank) bool {
		part, chosen := kept[b.before]
		return chosen && part.after != b.after
	}), nil
}

// isInhabited reports whether a region has a person, or a place in use that lies outside an area. It scans
// them all, so it runs only when a region is really split.
func isInhabited(w *world.World, region nav.Region, except protocol.Rect) bool {
	for _, position := range ecs.Query(w.Positions) {
		if w.Grid.Region(position.Tile) == region {
			return true
		}
	}
	for place := range ecs.Query(w.Stocks) {
		stays := w.Piles.Get(place) != nil || w.PlanOf(place).Area.Intersect(except).Empty()
		if stays && w.Adjoins(region, place) && isInUse(w, place) {
			return true
		}
	}
	return false
}

// isInUse is needsAccess, except that a site to which nothing has been brought may wait out of reach.
func isInUse(w *world.World, place world.Place) bool {
	return needsAccess(w, place) && (w.Sites.Get(place) == nil || !w.HoldsNothing(place))
}

// strandedBeside returns an error if a place in use could be reached only from tiles that are now blocked.
func strandedBeside(w *world.World, except protocol.Rect, tiles []protocol.Tile) error {
	for _, t := range tiles {
		for side := range spatial.Beside(t).Tiles() {
			place := w.Occupant(side)
			if place == 0 || !w.PlanOf(place).Area.Intersect(except).Empty() || !isInUse(w, place) {
				continue
			}
			if !slices.ContainsFunc(slices.Collect(w.AccessOf(place).Tiles()), w.Grid.Open) {
				return fmt.Errorf("would cut off %v", w.PlanOf(place))
			}
		}
	}
	return nil
}

func nearestBank(banks []bank, region nav.Region, from protocol.Tile) (nearest protocol.Tile, found bool) {
	for _, b := range banks {
		if b.before == region && (!found || nav.Distance(from, b.at) < nav.Distance(from, nearest)) {
			nearest, found = b.at, true
		}
	}
	return nearest, found
}
