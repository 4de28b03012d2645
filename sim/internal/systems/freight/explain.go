package freight

import (
	"fmt"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// AppendLimits appends a store's limits, for the inspector. Any other place has none.
func AppendLimits(limits []protocol.StoreLimit, w *world.World, place world.Place) []protocol.StoreLimit {
	for g := range w.Rules.GoodCount() {
		if kind := w.KindOf(place); kind.Stores && kind.Keeps[g] {
			limit := w.LimitOf(place, g)
			limits = append(limits, protocol.StoreLimit{Good: g, Least: limit.Least, Most: limit.Most, Why: whyShort(w, limit)})
		}
	}
	return limits
}

// obstacle is what keeps one depot from restocking a store. The later it is listed, the nearer that
// depot is to doing so.
type obstacle uint8

const (
	noDepot obstacle = iota
	outOfReach
	noRoad
	depotPaused
	noSurplus
	noCarters
	cartersBusy
)

var obstacleWords = [...]string{
	noDepot:     "Below its least. It takes a depot to cart more here.",
	outOfReach:  "Below its least, and no depot has it within reach.",
	noRoad:      "Below its least, and no road joins it to a depot.",
	depotPaused: "Below its least, and its depot is paused.",
	noSurplus:   "Below its least, and no store on its roads has more than its own least.",
	noCarters:   "Below its least, and its depot has no carters.",
	cartersBusy: "Below its least, and waiting for a carter.",
}

func whyShort(w *world.World, limit world.Limit) string {
	store, g := limit.Store, limit.Good
	switch {
	case !w.Finished(store) || w.Held(store, g) >= limit.Least:
		return ""
	case w.Buildings.Get(store).Paused:
		return "Below its least, but nothing is brought while it is paused."
	case w.Coming(store, g) > 0:
		return fmt.Sprintf("Below its least, with %d on the way.", w.Coming(store, g))
	case w.IsRemote(store):
		return "Below its least, and too far from every home for a carter."
	}
	nearest := noDepot
	for depot := range w.Offering(world.Depot).Around(spatial.Query{}) {
		nearest = max(nearest, obstacleAt(w, depot, store, g))
	}
	return obstacleWords[nearest]
}

func obstacleAt(w *world.World, depot, store world.Place, g protocol.GoodID) obstacle {
	if nav.Distance(w.Centre(depot), w.Centre(store)) > nav.Tiles(w.KindOf(depot).Reach) {
		return outOfReach
	}
	r := roundOf(w, depot)
	if r.network == nav.Nowhere {
		return noRoad
	}
	switch _, onRoad := r.stop(store); {
	case !onRoad:
		return noRoad
	case r.served(world.Meeting, func(other world.Place) bool { return other == store }) == 0:
		return outOfReach
	case w.Buildings.Get(depot).Paused:
		return depotPaused
	case r.partner(world.SurplusOf(g), store, nil) == 0:
		return noSurplus
	case len(w.Jobs.At(depot)) == 0:
		return noCarters
	default:
		return cartersBusy
	}
}

// AppendRows appends a row for each of a depot's carts that is out. Any other place has none.
func AppendRows(rows []protocol.Row, w *world.World, place world.Place) []protocol.Row {
	if !w.Offers(place, world.Depot) {
		return rows
	}
	for _, carter := range w.Jobs.At(place) {
		if task := w.Tasks.At(carter); task.Carted {
			good := &w.Rules.Goods[task.Good]
			rows = append(rows, protocol.Row{
				Section: protocol.ConditionSection, Icon: "good_" + good.Name,
				Label: fmt.Sprintf("%d %s for %v", task.Amount, good.Noun(), w.PlanOf(task.To)),
			})
		}
	}
	return rows
}
