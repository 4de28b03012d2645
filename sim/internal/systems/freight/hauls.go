package freight

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// haul is one cartload. With no Amount, it is none.
type haul struct {
	Good     protocol.GoodID
	Amount   protocol.Amount
	From, To world.Place
}

// Next returns the task with which a carter sets out for their depot's next load. It is Undecided if
// there is none. It changes nothing, so it is safe in a parallel pass.
func Next(w *world.World, carter world.Person, depot world.Place) world.Task {
	r := roundOf(w, depot)
	if r.network == nav.Nowhere || w.Grid.Region(r.start) != w.Grid.Region(w.Positions.At(carter).Tile) {
		return world.Task{}
	}
	h := r.best()
	if h.Amount == 0 {
		return world.Task{}
	}
	stop, _ := r.stop(h.From)
	return world.Task{Purpose: world.Fetch, Carted: true, Good: h.Good, Amount: h.Amount, From: h.From, To: h.To, Goal: stop, Source: stop}
}

// StillWanted reports whether a task from Next is worth doing after what others have reserved since.
func StillWanted(w *world.World, task *world.Task) bool {
	return w.AboveLeast(task.From, task.Good) >= task.Amount &&
		(w.Offers(task.To, world.ShortOf(task.Good)) || w.Loose(task.From, task.Good) >= task.Amount)
}

// best returns the most pressing haul. Stores with less than half their least come first, however far,
// so that topping up the near ones never starves them. Clearing a store comes last.
func (r round) best() haul {
	for _, urgentOnly := range [...]bool{true, false} {
		if h := r.neediest(urgentOnly); h.Amount > 0 {
			return h
		}
	}
	for g := range r.w.Rules.GoodCount() {
		if h := r.clearance(g); h.Amount > 0 {
			return h
		}
	}
	return haul{}
}

// neediest compares the goods by the share of its least that the store lacks, and then by the size of
// the load. By size alone, food would always go before tools.
func (r round) neediest(urgentOnly bool) (best haul) {
	var worst protocol.Permille
	for g := range r.w.Rules.GoodCount() {
		h := r.restocking(g, urgentOnly)
		if h.Amount == 0 {
			continue
		}
		lacking := world.Share(protocol.Tick(r.w.Shortfall(h.To, g)), protocol.Tick(r.w.LimitOf(h.To, g).Least))
		if lacking > worst || lacking == worst && h.Amount > best.Amount {
			best, worst = h, lacking
		}
	}
	return best
}

// restocking returns a haul to the nearest store that is short of a good. The cart brings up to twice
// the store's least, so that it is not needed again at once.
func (r round) restocking(g protocol.GoodID, urgentOnly bool) haul {
	w := r.w
	if w.Offering(world.SurplusOf(g)).Len() == 0 {
		return haul{}
	}
	to := r.served(world.ShortOf(g), func(store world.Place) bool {
		return !urgentOnly || 2*w.Shortfall(store, g) > w.LimitOf(store, g).Least
	})
	if to == 0 {
		return haul{}
	}
	wanted := min(w.KindOf(r.depot).CartLoad, w.Room(to, g), w.Shortfall(to, g)+w.LimitOf(to, g).Least)
	from := r.partner(world.SurplusOf(g), to, func(store world.Place) bool { return 2*w.AboveLeast(store, g) >= wanted })
	if from == 0 { // No store can fill even half the load, so any surplus will do.
		from = r.partner(world.SurplusOf(g), to, nil)
	}
	if from == 0 {
		return haul{}
	}
	return haul{g, min(wanted, w.AboveLeast(from, g)), from, to}
}

// clearance returns a haul from the nearest store that has more than its most of a good.
func (r round) clearance(g protocol.GoodID) haul {
	w := r.w
	from := r.served(world.ExcessOf(g), nil)
	if from == 0 {
		return haul{}
	}
	to := r.partner(world.ShelfFor(g), from, nil)
	if to == 0 {
		return haul{}
	}
	return haul{g, min(w.KindOf(r.depot).CartLoad, w.Loose(from, g), w.Room(to, g)), from, to}
}
