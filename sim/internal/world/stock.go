package world

import (
	"cmp"
	"errors"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/schema"
	"hearthgrid/sim/protocol"
)

// Pile is goods on the ground.
type Pile struct{ At protocol.Tile }

var pileComponent = Component[Place, Pile]{
	Name: "pile",
	Check: func(w *World, place Place, pile *Pile) error {
		return Unless(w.InBounds(pile.At) && w.Stocks.Get(place) != nil && !w.HoldsNothing(place), "is an empty pile, or off the map")
	},
}

// Stock marks a place as able to hold goods, which every place is. The amounts are stored separately,
// in a slice sized for the game's number of goods. See Held.
type Stock struct{}

var stockComponent = Component[Place, Stock]{
	Name: "stock", Everyone: true,
	Check: func(w *World, place Place, _ *Stock) error {
		impossible := func(h holding) bool { return !Within(0, LargestAmount, h.held) }
		return cmp.Or(
			Unless((w.Buildings.Get(place) == nil) != (w.Piles.Get(place) == nil), "is neither a building nor a pile"),
			Unless(!slices.ContainsFunc(w.holdingsOf(place), impossible), "holds impossible goods"),
		)
	},
}

// storedStock is the goods at a place in a save.
type storedStock struct{ Held protocol.Amounts }

func (w *World) stockForm() schema.Form[Place, Stock, storedStock] {
	return schema.Form[Place, Stock, storedStock]{
		Save: func(place Place, to *storedStock, _ *Stock) {
			for g, h := range w.holdingsOf(place) {
				to.Held[g] = h.held
			}
		},
		Load: func(place Place, _ *Stock, stored *storedStock) error {
			w.growHoldings()
			for g := range w.Rules.GoodCount() {
				w.holding(place, g).held = stored.Held[g]
			}
			return Unless(Within(0, 0, stored.Held[w.goodCount:]...), "has a good that the rules lack")
		},
	}
}

// holding is the record of one good at one place. Only the amount held is saved. The rest is a cache,
// stored next to it because the two are read together.
type holding struct {
	held               protocol.Amount
	outgoing, incoming protocol.Amount // summed over the reservations of all tasks
	offers             uint8           // a bit for each offer that is about a good
}

// growHoldings makes room for the goods of the places in every slot.
func (w *World) growHoldings() {
	w.holdings = append(w.holdings, make([]holding, w.Places.Slots()*w.goodCount-len(w.holdings))...)
}

func (w *World) holdingsOf(place Place) []holding {
	return w.holdings[ecs.Index(place)*w.goodCount:][:w.goodCount]
}

func (w *World) holding(place Place, g protocol.GoodID) *holding {
	return &w.holdings[ecs.Index(place)*w.goodCount+int(g)]
}

// Held returns how much of a good is at a place.
func (w *World) Held(place Place, g protocol.GoodID) protocol.Amount { return w.holding(place, g).held }

// Coming returns how much of a good is being brought to a place.
func (w *World) Coming(place Place, g protocol.GoodID) protocol.Amount {
	return w.holding(place, g).incoming
}

// Unclaimed returns how much of a good at a place nobody has reserved.
func (w *World) Unclaimed(place Place, g protocol.GoodID) protocol.Amount {
	h := w.holding(place, g)
	return h.held - h.outgoing
}

// AllHeld returns all the goods at a place.
func (w *World) AllHeld(place Place) (goods protocol.Amounts) {
	for g, h := range w.holdingsOf(place) {
		goods[g] = h.held
	}
	return goods
}

// HoldsNothing reports whether there are no goods at a place.
func (w *World) HoldsNothing(place Place) bool {
	return !slices.ContainsFunc(w.holdingsOf(place), func(h holding) bool { return h.held != 0 })
}

// ExpectsGoods reports whether anything is being brought to a place.
func (w *World) ExpectsGoods(place Place) bool {
	return slices.ContainsFunc(w.holdingsOf(place), func(h holding) bool { return h.incoming != 0 })
}

// Limit is how much of one good a store should hold. Carters bring more while it has less than Least,
// and nobody brings any beyond Most.
type Limit struct {
	Store       Place
	Good        protocol.GoodID
	Least, Most protocol.Amount
}

func compareLimits(a, b Limit) int {
	return cmp.Or(cmp.Compare(a.Store, b.Store), cmp.Compare(a.Good, b.Good))
}

// limitList has only the limits that the player has set.
var limitList = List[Limit]{
	Name: "limits",
	Check: func(w *World, limits []Limit) error {
		for i, l := range limits {
			if !w.Places.Alive(l.Store) || w.Buildings.Get(l.Store) == nil || l.Good >= w.Rules.GoodCount() || i > 0 && compareLimits(limits[i-1], l) >= 0 {
				return errors.New("a limit is for an unknown building or good, or is out of order")
			}
			if kind := w.PlanOf(l.Store).Kind; !kind.Stores || !Within(0, l.Most, l.Least) || l.Most > kind.Capacity(l.Good) {
				return errors.New("a limit is out of range")
			}
		}
		return nil
	},
}

// LimitOf returns the least and the most of a good for a store or its site.
func (w *World) LimitOf(store Place, g protocol.GoodID) Limit {
	limit := Limit{Store: store, Good: g}
	if i, set := slices.BinarySearchFunc(w.limits, limit, compareLimits); set {
		return w.limits[i]
	}
	kind := w.KindOf(store)
	limit.Least, limit.Most = min(kind.Least[g], kind.Capacity(g)), kind.Capacity(g)
	return limit
}

// SetLimit replaces a limit. Deliveries that are under way are still made.
func (w *World) SetLimit(limit Limit) {
	if i, set := slices.BinarySearchFunc(w.limits, limit, compareLimits); set {
		w.limits[i] = limit
	} else {
		w.limits = slices.Insert(w.limits, i, limit)
	}
	w.updateStockOffers(limit.Store, limit.Good)
}

func (w *World) forgetLimits(place Place) {
	first, _ := slices.BinarySearchFunc(w.limits, Limit{Store: place}, compareLimits)
	end := first
	for end < len(w.limits) && w.limits[end].Store == place {
		end++
	}
	if end > first {
		w.limits = slices.Delete(w.limits, first, end)
	}
}

// Shortfall returns how far a store is below its least, even with what is on the way. A paused store
// asks for nothing.
func (w *World) Shortfall(store Place, g protocol.GoodID) protocol.Amount {
	return min(max(w.LimitOf(store, g).Least-w.Unclaimed(store, g)-w.Coming(store, g), 0), w.Room(store, g))
}

// AboveLeast returns how much of a good carters may take from a store.
func (w *World) AboveLeast(store Place, g protocol.GoodID) protocol.Amount {
	if w.OnFire(store) {
		return 0
	}
	return max(w.Unclaimed(store, g)-w.LimitOf(store, g).Least, 0)
}

// Loose returns how much of a good should be carried from a place to a store: all that is spare
// outside a store, and in a store whatever is above its most.
func (w *World) Loose(place Place, g protocol.GoodID) protocol.Amount {
	if w.Stores(place) && !w.OnFire(place) {
		return max(w.Unclaimed(place, g)-w.LimitOf(place, g).Most, 0)
	}
	return w.Spare(place, g)
}
