package world

import (
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/footprint"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// NewSiteAgain is NewSite for a building that has been demolished, and gets its old number back.
func (w *World) NewSiteAgain(plan footprint.Plan, id protocol.BuildingID) Place {
	w.InvalidateQueue()
	site := w.NewSite(plan)
	w.Ledger.LastBuilding--
	w.Buildings.At(site).ID = id
	return site
}

// MarkRuined makes a ruin of a new site, or of a new and empty lot.
func (w *World) MarkRuined(place Place) {
	w.SetPaused(place, true)
	b := w.Buildings.At(place)
	b.Ruined, b.Status = true, protocol.Status{Reason: protocol.Ruined}
	w.updateOffers(place)
}

// SetEmbers sets what is left of the last unit of a building's fuel.
func (w *World) SetEmbers(place Place, embers int32) {
	w.Buildings.At(place).Embers = min(embers, mostEmbers)
	w.updateOffers(place)
}

// LiftPiles takes up to some goods out of the piles on an area, and then of those around it. Whoever was
// coming for those piles chooses again. The caller must hand all that it returns to SetDown.
func (w *World) LiftPiles(area protocol.Rect, most protocol.Amounts) (lifted protocol.Amounts) {
	lift := func(t protocol.Tile) {
		pile := w.piles[t]
		if pile == 0 {
			return
		}
		held := w.AllHeld(pile)
		left := held
		for g := range w.Rules.GoodCount() {
			n := min(held[g], most[g]-lifted[g])
			lifted[g], left[g] = lifted[g]+n, held[g]-n
		}
		if left == held {
			return
		}
		// What is left becomes a new pile, as the reservations on the old one may exceed it.
		delete(w.piles, t)
		w.markPlaceDirty(pile)
		w.removePlace(pile)
		for g := range w.Rules.GoodCount() {
			if left[g] > 0 {
				w.adjust(w.pileOn(t), g, left[g])
			}
		}
	}
	for t := range area.Tiles() {
		lift(t)
	}
	for t := range spatial.Ring(area) {
		lift(t)
	}
	return lifted
}

// SetDown puts what LiftPiles has lifted into a new building or site. What does not fit is left in a pile.
func (w *World) SetDown(place Place, goods protocol.Amounts) {
	area := w.PlanOf(place).Area
	for g := range w.Rules.GoodCount() {
		fits := min(goods[g], w.Capacity(place, g))
		if fits > 0 {
			w.adjust(place, g, fits)
		}
		if goods[g] > fits {
			w.adjust(w.pileOn(w.stepAside(area.Min, area)), g, goods[g]-fits)
		}
	}
}

// HasOwnLimit reports whether the player has set a store's limit for a good.
func (w *World) HasOwnLimit(store Place, g protocol.GoodID) bool {
	_, set := slices.BinarySearchFunc(w.limits, Limit{Store: store, Good: g}, compareLimits)
	return set
}

// PersonNumbered returns the living person with a number, or zero. It scans everyone.
func (w *World) PersonNumbered(id protocol.PersonID) Person {
	for p, who := range ecs.Query(w.Identities) {
		if who.ID == id {
			return p
		}
	}
	return 0
}
