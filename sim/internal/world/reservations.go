package world

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// reservations holds the caches that are derived from the entities: who has reserved what, and what
// each place offers. None of it is saved. The part that concerns one good at one place is in holding.
type reservations struct {
	placeCaches  []placeCache // by the place's index
	felling      map[protocol.Tile]bool
	stretches    map[protocol.Tile]protocol.GoodID
	piles        map[protocol.Tile]Place
	offers       []Directory             // by Offer
	goodsOffered [offersPerGood]GoodBits // those whose directories are not empty
	queue        []Place
	queueValid   bool // The queue is up to date.
	queueEdits   int  // since the caches were last refreshed
}

func (w *World) rebuildReservations() {
	w.reservations = reservations{felling: map[protocol.Tile]bool{}, stretches: map[protocol.Tile]protocol.GoodID{}, piles: map[protocol.Tile]Place{}}
	for range SpareOf(w.Rules.GoodCount()) {
		w.offers = append(w.offers, w.NewDirectory())
	}
	w.Homes, w.Jobs = w.Homes.rebuilt(w.updateBedOffers), w.Jobs.rebuilt(w.updateCallerOffer)
	for place := range ecs.Query(w.Stocks) {
		w.clearCaches(place)
		w.fillPlaceCache(place)
		w.updateOffers(place)
	}
	for place, pile := range ecs.Query(w.Piles) {
		w.piles[pile.At] = place
	}
	for _, task := range ecs.Query(w.Tasks) {
		w.reserve(task, 1)
	}
}

// clearCaches leaves a place with no reservations and no offers.
func (w *World) clearCaches(place Place) {
	w.placeCaches = append(w.placeCaches, make([]placeCache, w.Places.Slots()-len(w.placeCaches))...)
	*w.placeCache(place) = placeCache{}
	for g, h := range w.holdingsOf(place) {
		w.holdingsOf(place)[g] = holding{held: h.held}
	}
}

// Assign replaces someone's task and updates the reservations to match. If the reservations do not
// change, it writes only to that person, and so is safe in a parallel pass.
func (w *World) Assign(p Person, task *Task) {
	old := w.Tasks.At(p)
	if task.Goal != old.Goal || !task.EnRoute() {
		*w.Routes.At(p) = Route{}
	}
	w.Wake(p)
	w.purposes[ecs.Index(p)] = task.Purpose
	if old.claims() == task.claims() {
		*old = *task
		return
	}
	w.reserve(old, -1)
	*old = *task
	w.reserve(old, 1)
}

// reserve adds a task's reservations, or removes them if sign is -1. It skips demolished places, whose
// reservations were removed with them.
func (w *World) reserve(task *Task, sign protocol.Amount) {
	if w.Places.Alive(task.From) {
		w.holding(task.From, task.Good).outgoing += sign * (task.Amount + task.Extra)
		w.updateStockOffers(task.From, task.Good)
	}
	if w.Places.Alive(task.To) {
		w.holding(task.To, task.Good).incoming += sign * task.Amount
		w.updateStockOffers(task.To, task.Good)
	}
	if w.Places.Alive(task.Venue) {
		w.reserveVenue(task, sign)
	}
	w.reserveStretch(task, sign > 0)
	if task.Felling && sign > 0 {
		w.felling[task.Source] = true
	} else if task.Felling {
		delete(w.felling, task.Source)
	}
}

func (w *World) reserveVenue(task *Task, sign protocol.Amount) {
	c := w.placeCache(task.Venue)
	c.visitors += int32(sign)
	if task.Purpose == Visit {
		c.callers += int16(sign)
	}
	if task.Purpose != Work && task.Purpose != Attend {
		w.updateVenueOffers(task.Venue)
		return
	}
	c.staff += int32(sign)
	if task.Purpose == Attend {
		return
	}
	for _, g := range c.kind.Inputs {
		w.holding(task.Venue, g).outgoing += sign * c.kind.Takes[g]
		w.updateStockOffers(task.Venue, g)
	}
}

// Felling reports whether a tree is reserved.
func (w *World) Felling(tree protocol.Tile) bool { return w.felling[tree] }

// checkReservations works the reservations out afresh in a copy, and compares.
func (w *World) checkReservations() error {
	fresh := *w
	fresh.fields, fresh.holdings = fields{}, slices.Clone(w.holdings)
	fresh.rebuildReservations()
	for i := range max(len(w.Homes.people), len(w.Jobs.people), len(w.placeCaches)) {
		slot := Place(i) // At reads only the index, so this also finds stale entries in a free slot.
		if !slices.Equal(w.Homes.At(slot), fresh.Homes.At(slot)) || !slices.Equal(w.Jobs.At(slot), fresh.Jobs.At(slot)) {
			return fmt.Errorf("relations agree both ways: not for the place in slot %d", i)
		}
		if place := w.Places.At(i); place != 0 && (!slices.Equal(w.holdingsOf(place), fresh.holdingsOf(place)) || !w.placeCache(place).agrees(fresh.placeCache(place))) {
			return fmt.Errorf("caches equal a recomputation: not the reservations at %v", w.Centre(place))
		}
	}
	for offer := range w.offers {
		if !w.offers[offer].Equal(&fresh.offers[offer]) {
			return fmt.Errorf("caches equal a recomputation: not directory %d", offer)
		}
	}
	fellers, stretched := 0, 0
	for _, task := range ecs.Query(w.Tasks) {
		stretched += int(task.Stretch.Length)
		if task.Felling {
			fellers++
		}
	}
	return cmp.Or(
		Unless(maps.Equal(w.felling, fresh.felling) && len(w.felling) == fellers, "caches equal a recomputation: not the reserved trees"),
		Unless(maps.Equal(w.stretches, fresh.stretches) && len(w.stretches) == stretched, "caches equal a recomputation: not the reserved stretches"),
		Unless(w.goodsOffered == fresh.goodsOffered, "caches equal a recomputation: not the goods on offer"),
		Unless(maps.Equal(w.piles, fresh.piles), "caches equal a recomputation: not the piles"),
		Unless(!w.queueValid || slices.Equal(w.queue, fresh.Queue()), "caches equal a recomputation: not the order of sites"),
	)
}

func (w *World) validStretch(s spatial.Stretch) bool {
	for t := range s.Tiles() {
		if !w.InBounds(t) {
			return false
		}
	}
	return s.Heading < nav.Directions
}

// InStretch reports whether a site is on someone's stretch.
func (w *World) InStretch(site Place) bool {
	_, reserved := w.stretchGood(site)
	return reserved
}

func (w *World) stretchGood(site Place) (g protocol.GoodID, reserved bool) {
	if w.KindOf(site).Shape == protocol.ShapeTile {
		g, reserved = w.stretches[w.Centre(site)]
	}
	return g, reserved
}

// Owed returns how much of a good a site needs that nobody is bringing.
func (w *World) Owed(site Place, g protocol.GoodID) protocol.Amount {
	if w.KindOf(site).Cost[g] == 0 {
		return 0
	}
	if brought, reserved := w.stretchGood(site); reserved && brought == g {
		return 0
	}
	return w.Room(site, g)
}

func (w *World) reserveStretch(task *Task, reserved bool) {
	for t := range task.Stretch.Tiles() {
		if reserved {
			w.stretches[t] = task.Good
		} else {
			delete(w.stretches, t)
		}
		if site := w.Occupant(t); site != 0 {
			w.updateVenueOffers(site)
		}
	}
}
