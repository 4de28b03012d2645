package ranges

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// JudgeRemoteness marks a building or site as remote or not.
func (r Ranges) JudgeRemoteness(w *world.World, place world.Place) {
	w.SetRemote(place, r.IsRemote(w, place))
}

// IsRemote reports whether people live in a region that can use a building or site, but none of them could get there and back.
func (r Ranges) IsRemote(w *world.World, place world.Place) bool {
	return !w.Offers(place, world.Dwelling) && r.tooFar(w, w.Centre(place), w.AccessOf(place))
}

// largestFootprint is more than the longest side of any building.
const largestFootprint = 32

func (r Ranges) tooFar(w *world.World, centre protocol.Tile, access spatial.Access) (far bool) {
	dwellings, last := w.Offering(world.Dwelling), nav.Nowhere
	for side := range access.Tiles() {
		region := w.Grid.Region(side)
		if region == nav.Nowhere || region == last {
			continue
		}
		last = region
		// No way within a region is longer than it has tiles, which spares a small pocket a search of the whole town.
		span := nav.Cost(min(int64(w.Grid.Size(region)+2*largestFootprint)*int64(nav.Diagonal), int64(nav.AnyDistance)))
		if w.NearestInLine(dwellings, spatial.Query{From: centre, Region: region, Within: span}) == 0 {
			continue
		}
		if q := r.expeditionFrom(centre, region); w.Nearest(dwellings, q) != 0 || r.providedOnTheWay(w, q) {
			return false
		}
		far = true
	}
	return far
}

// expeditionFrom returns a query for all within an expedition of a place. It falls a little short,
// because people set out from somewhere near their home, not from its door.
func (r Ranges) expeditionFrom(centre protocol.Tile, region nav.Region) spatial.Query {
	return spatial.Query{From: centre, Region: region, Within: r.Expedition - nav.Leeway}.EvenRemote()
}

// providedOnTheWay reports whether people could reach the start of a query in two stages, by stopping
// on the way for every deadly need.
func (r Ranges) providedOnTheWay(w *world.World, q spatial.Query) bool {
	for n := range w.Rules.NeedCount() {
		if deadly(w, n) && !r.metWithin(w, w.Rules.Need(n), q) {
			return false
		}
	}
	q.Within = r.LongestTrip - nav.Leeway
	return w.Nearest(w.Offering(world.Dwelling), q) != 0
}

func (r Ranges) metWithin(w *world.World, need *rules.Need, q spatial.Query) bool {
	if need.MetBy == rules.ByWater {
		_, shore := w.NearestSource(protocol.Water, q, nil)
		return shore || w.Nearest(w.Offering(world.Water), q) != 0
	}
	for g := range w.Rules.GoodCount() {
		if need.MetBy == rules.ByFood && w.Rules.Goods[g].Feeds > 0 || need.MetBy == rules.ByGood && need.Good == g {
			store := w.Nearest(w.Offering(world.SpareOf(g)), q)
			if store != 0 && w.Nearest(w.Offering(world.Dwelling), r.expeditionFrom(w.Centre(store), q.Region)) != 0 {
				return true
			}
		}
	}
	return false
}
