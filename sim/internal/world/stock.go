package world

import (
	"cmp"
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
