package freight

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/ranges"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// round is the stores that one depot can work with. It serves those within its reach, and for them it
// goes to any store that is no more than an expedition away along its roads.
type round struct {
	w       *world.World
	depot   world.Place
	network nav.Region    // of roads; Nowhere if the depot has none
	start   protocol.Tile // the depot's kerb
	reach   nav.Cost      // in a straight line
	longest nav.Cost      // along the roads
}

func roundOf(w *world.World, depot world.Place) round {
	r := round{w: w, depot: depot, network: largestNetwork(w, depot), reach: nav.Tiles(w.KindOf(depot).Reach), longest: ranges.Of(w).Expedition}
	if r.network != nav.Nowhere {
		r.start, _ = kerb(w, r.network, depot)
	}
	return r
}

// stop returns the kerb of a store, if the depot's carters can use it.
func (r round) stop(store world.Place) (protocol.Tile, bool) {
	if r.w.IsRemote(store) || !r.w.Reaches(r.w.Grid.Region(r.start), store) {
		return protocol.Tile{}, false
	}
	return kerb(r.w, r.network, store)
}

// nearest returns the store that makes an offer and is nearest along the roads to a kerb. It looks no
// further than within in a straight line from the centre. If accept is not nil, the store must pass it.
func (r round) nearest(offer world.Offer, centre, from protocol.Tile, within nav.Cost, accept func(world.Place) bool) world.Place {
	w := r.w
	gauge := w.Roads().Gauge(from, nav.Pace(w.Rules.People.RoadStep))
	defer gauge.Close()
	q := spatial.Query{From: centre, Within: min(within, r.longest)}.WithDetour(max(r.longest-within, 0))
	best, _ := w.Offering(offer).Nearest(q, func(store world.Place, straight, limit nav.Cost) nav.Cost {
		if accept != nil && !accept(store) {
			return limit + 1
		}
		stop, usable := r.stop(store)
		if !usable {
			return limit + 1
		}
		return max(straight, gauge.To(stop, limit))
	})
	return best
}

// served returns the nearest store within the depot's reach that makes an offer and passes accept.
func (r round) served(offer world.Offer, accept func(world.Place) bool) world.Place {
	return r.nearest(offer, r.w.Centre(r.depot), r.start, r.reach, accept)
}

// partner returns the store nearest to a served one that makes an offer and passes accept.
func (r round) partner(offer world.Offer, of world.Place, accept func(world.Place) bool) world.Place {
	stop, _ := r.stop(of)
	return r.nearest(offer, r.w.Centre(of), stop, r.longest, accept)
}

// status returns OK if the depot has a load to take, and otherwise why it has none.
func (r round) status() protocol.Status {
	if r.network == nav.Nowhere {
		return protocol.Status{Reason: protocol.NoRoadAccess}
	}
	w, status := r.w, protocol.Status{Reason: protocol.NothingToCart}
	for g := range w.Rules.GoodCount() {
		if r.clearance(g).Amount > 0 {
			return protocol.Status{}
		}
		short := r.served(world.ShortOf(g), nil)
		switch {
		case short != 0 && r.partner(world.SurplusOf(g), short, nil) != 0:
			return protocol.Status{}
		case status.Reason == protocol.NoRoadToStore:
		case r.missesShortStore(g):
			status = protocol.Status{Reason: protocol.NoRoadToStore, Good: g}
		case short != 0 && status.Reason == protocol.NothingToCart:
			status = protocol.Status{Reason: protocol.NoSurplus, Good: g}
		}
	}
	return status
}

// missesShortStore reports whether a store within reach is short of a good that another has to spare,
// and is off the depot's roads.
func (r round) missesShortStore(g protocol.GoodID) bool {
	w := r.w
	if w.Offering(world.SurplusOf(g)).Len() == 0 {
		return false
	}
	for store := range w.Offering(world.ShortOf(g)).Around(spatial.Query{From: w.Centre(r.depot), Within: r.reach}) {
		if _, onRoad := kerb(w, r.network, store); !onRoad {
			return true
		}
	}
	return false
}
