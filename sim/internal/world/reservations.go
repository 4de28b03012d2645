package world

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/protocol"
)

// reservations are the caches that follow from the entities: who has reserved what,
// and which places have what to offer. None of it is saved.
type reservations struct {
	placeCaches []placeCache // by the place's index
	accounts    []account    // likewise
	felling     map[protocol.Tile]bool
	piles       map[protocol.Tile]Place
	offers      [offerCount]Directory

	queue  []Place
	queued bool // queue is up to date
}

// account sums the claims of all tasks on one place.
type account struct{ out, in protocol.Goods }

func (w *World) rebuildReservations() {
	w.reservations = reservations{felling: map[protocol.Tile]bool{}, piles: map[protocol.Tile]Place{}}
	for offer := range w.offers {
		w.offers[offer] = w.NewDirectory()
	}
	w.Homes, w.Jobs = w.Homes.rebuilt(w.updateBedOffers), w.Jobs.rebuilt(nil)
	for place := range ecs.Query(w.Stocks) {
		w.openAccount(place)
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

func (w *World) account(place Place) *account { return &w.accounts[ecs.Index(place)] }

func (w *World) openAccount(place Place) {
	for len(w.accounts) <= ecs.Index(place) {
		w.placeCaches, w.accounts = append(w.placeCaches, placeCache{}), append(w.accounts, account{})
	}
	*w.placeCache(place), *w.account(place) = placeCache{}, account{}
}

// Assign replaces someone's task, and their reservations with it. If those stay
// the same, it writes to that person alone.
func (w *World) Assign(p Person, task *Task) {
	old := w.Tasks.At(p)
	if task.Goal != old.Goal || !task.EnRoute() {
		*w.Routes.At(p) = Route{}
	}
	if w.Wake(p); old.claims() == task.claims() {
		*old = *task
		return
	}
	w.reserve(old, -1)
	*old = *task
	w.reserve(old, 1)
}

// reserve adds a task's claims, or with a sign of -1 takes them back. Claims on a
// demolished place went with it.
func (w *World) reserve(task *Task, sign protocol.Amount) {
	if w.Places.Alive(task.From) {
		w.account(task.From).out[task.Good] += sign * (task.Amount + task.Extra)
		w.updateStockOffers(task.From, task.Good)
	}
	if w.Places.Alive(task.To) {
		w.account(task.To).in[task.Good] += sign * task.Amount
		w.updateStockOffers(task.To, task.Good)
	}
	if w.Places.Alive(task.Venue) {
		w.reserveVenue(task, sign)
	}
	if task.Felling && sign > 0 {
		w.felling[task.Source] = true
	} else if task.Felling {
		delete(w.felling, task.Source)
	}
}

func (w *World) reserveVenue(task *Task, sign protocol.Amount) {
	c := w.placeCache(task.Venue)
	c.visitors += int32(sign)
	if task.Purpose != Work && task.Purpose != Attend {
		w.updateVenueOffers(task.Venue)
		return
	}
	if c.staff += int32(sign); task.Purpose == Attend {
		return
	}
	for g, n := range w.KindOf(task.Venue).Takes[:w.Rules.GoodCount()] {
		if n > 0 {
			w.account(task.Venue).out[g] += sign * n
			w.updateStockOffers(task.Venue, protocol.GoodID(g))
		}
	}
}

// Felling reports whether a tree is reserved.
func (w *World) Felling(tree protocol.Tile) bool { return w.felling[tree] }
