package world

import (
	"math/bits"

	"hearthgrid/sim/protocol"
)

// Offer is something that people look for a place with.
type Offer uint8

// The offers that are not about one good.
const (
	Water   Offer = iota
	Pipes         // a waterworks with power
	Seat          // in a tavern or a shop
	Counter       // a shop with food, and room for a customer
	Meeting       // people gather outside it
	Bed
	Cradle // room for another child

	firstSpare
	firstLoose = firstSpare + protocol.MaxGoods
	firstShelf = firstLoose + protocol.MaxGoods
	firstWant  = firstShelf + protocol.MaxGoods
	offerCount = firstWant + protocol.MaxGoods
)

type offerSet [(offerCount + 63) / 64]uint64

func (s *offerSet) has(offer Offer) bool { return s[offer/64]>>(offer%64)&1 != 0 }

// SpareOf is the offer of a good that nobody has reserved.
func SpareOf(g protocol.GoodID) Offer { return firstSpare + Offer(g) }

// LooseOf is SpareOf outside the storages.
func LooseOf(g protocol.GoodID) Offer { return firstLoose + Offer(g) }

// ShelfFor is the offer of unreserved room for a good in a storage.
func ShelfFor(g protocol.GoodID) Offer { return firstShelf + Offer(g) }

// WantOf is the call of a lot for a good: to sell, or to build with.
func WantOf(g protocol.GoodID) Offer { return firstWant + Offer(g) }

// Offering returns the directory of the places that make an offer.
func (w *World) Offering(offer Offer) *Directory { return &w.offers[offer] }

// Offers reports whether one place makes an offer.
func (w *World) Offers(place Place, offer Offer) bool { return w.account(place).offers.has(offer) }

// refile brings the directories up to date with one place.
func (w *World) refile(place Place) {
	var offers offerSet
	add := func(offer Offer, made bool) {
		if made {
			offers[offer/64] |= 1 << (offer % 64)
		}
	}
	stores, lot, sells := w.Stores(place), w.Lots.Get(place), false
	for g := range w.Rules.GoodCount() {
		spare := w.Spare(place, g) > 0
		add(SpareOf(g), spare)
		add(LooseOf(g), spare && !stores && (w.Piles.Get(place) != nil || w.KindOf(place).Takes[g] == 0))
		add(ShelfFor(g), stores && w.Room(place, g) > 0)
		if lot != nil {
			add(WantOf(g), w.wants(place, g))
			sells = sells || lot.Trading && w.KindOf(place).Keeps[g] && w.Unclaimed(place, g) > 0
		}
	}
	if w.Finished(place) {
		kind, b := w.KindOf(place), w.Buildings.Get(place)
		_, children := w.Household(place)
		bed, seat := !b.Paused && w.FreeBeds(place) > 0, !b.Paused && w.Guests(place) < w.SeatsAt(place)
		add(Water, kind.Water)
		add(Pipes, kind.Pipes > 0 && b.Powered)
		add(Meeting, stores)
		add(Seat, seat)
		add(Counter, seat && sells)
		add(Bed, bed)
		add(Cradle, bed && lot != nil || !b.Paused && kind.Beds > 0 && children < w.Rules.Life.Children)
	}
	w.file(place, offers)
}

// wants reports whether haulers should bring a lot a good. A shop waits until a
// whole load fits, and industry fetches its own inputs.
func (w *World) wants(lot Place, g protocol.GoodID) bool {
	if kind := w.KindOf(lot); kind.Keeps[g] {
		return w.Room(lot, g) >= max(min(w.Rules.People.Carry, kind.Holds), 1)
	}
	return w.NextMaterials(lot)[g] > 0 && w.Room(lot, g) > 0
}

func (w *World) file(place Place, offers offerSet) {
	a := w.account(place)
	for word := range offers {
		for changed := a.offers[word] ^ offers[word]; changed != 0; changed &= changed - 1 {
			offer := Offer(word*64 + bits.TrailingZeros64(changed))
			if offers.has(offer) {
				w.Enlist(&w.offers[offer], place)
			} else {
				w.Delist(&w.offers[offer], place)
			}
		}
	}
	a.offers = offers
}
