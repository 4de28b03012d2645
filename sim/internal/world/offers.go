package world

import "hearthgrid/sim/protocol"

// Offer is something that people look for a place with.
type Offer uint8

// The offers that are not about one good.
const (
	Water   Offer = iota
	Pipes         // a waterworks with power
	Seat          // in a tavern or a shop
	Counter       // a shop with food, and room for a customer
	Meeting       // people gather outside it
	Larder        // a shop, or a storage that takes food
	Bed
	RoomForChild // room for another child
	SiteWork     // a site with something to bring or to build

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
func (w *World) Offers(place Place, offer Offer) bool { return w.placeCache(place).offers.has(offer) }

// updateOffers brings all the directories up to date with one place. Everyday changes
// need only one of its parts.
func (w *World) updateOffers(place Place) {
	for g := range w.Rules.GoodCount() {
		w.updateGoodOffers(place, g)
	}
	w.updateVenueOffers(place)
	w.updateBedOffers(place)
	if w.Finished(place) {
		kind := w.KindOf(place)
		w.setOffer(place, Water, kind.Water)
		w.setOffer(place, Pipes, kind.Pipes > 0 && w.Buildings.Get(place).Powered)
		w.setOffer(place, Meeting, kind.Stores)
		w.setOffer(place, Larder, w.keepsFood(place))
	}
}

// updateStockOffers follows a change to what a place holds of a good, or to the claims on it.
func (w *World) updateStockOffers(place Place, g protocol.GoodID) {
	w.updateGoodOffers(place, g)
	w.updateVenueOffers(place)
}

func (w *World) updateGoodOffers(place Place, g protocol.GoodID) {
	stores, spare := w.Stores(place), w.Spare(place, g) > 0
	w.setOffer(place, SpareOf(g), spare)
	w.setOffer(place, LooseOf(g), spare && !stores && (w.Piles.Get(place) != nil || w.KindOf(place).Takes[g] == 0))
	w.setOffer(place, ShelfFor(g), stores && w.Room(place, g) > 0)
	w.setOffer(place, WantOf(g), w.Lots.Get(place) != nil && w.wants(place, g))
}

// updateVenueOffers follows a change to a place's visitors.
func (w *World) updateVenueOffers(place Place) {
	b, site := w.Buildings.Get(place), w.Sites.Get(place)
	seat := b != nil && site == nil && !b.Paused && w.Guests(place) < w.SeatsAt(place)
	w.setOffer(place, Seat, seat)
	w.setOffer(place, Counter, seat && w.sells(place))
	w.setOffer(place, SiteWork, site != nil && site.Open && w.needsHands(place, site))
}

// updateBedOffers follows a change to a place's residents.
func (w *World) updateBedOffers(place Place) {
	if !w.Finished(place) {
		return
	}
	open, cradle := !w.Buildings.Get(place).Paused, w.Lots.Get(place) != nil
	bed := open && w.FreeBeds(place) > 0
	if cradle = cradle && bed; open && w.KindOf(place).Beds > 0 {
		_, children := w.household(place)
		cradle = cradle || children < w.Rules.Life.Children
	}
	w.setOffer(place, Bed, bed)
	w.setOffer(place, RoomForChild, cradle)
}

func (w *World) keepsFood(place Place) bool {
	kind, lot := w.KindOf(place), w.Lots.Get(place)
	for g, good := range w.Rules.Goods {
		if good.Feeds > 0 && kind.Keeps[g] {
			return kind.Stores || lot != nil && lot.Trading
		}
	}
	return false
}

func (w *World) sells(place Place) bool {
	if lot := w.Lots.Get(place); lot != nil && lot.Trading {
		for g, kept := range w.KindOf(place).Keeps[:w.Rules.GoodCount()] {
			if kept && w.Unclaimed(place, protocol.GoodID(g)) > 0 {
				return true
			}
		}
	}
	return false
}

func (w *World) needsHands(place Place, site *Site) bool {
	kind := w.KindOf(place)
	if *w.Held(place) == kind.Cost {
		return site.Labour < kind.Labour && w.Visitors(place) < min(w.Rules.Work.Builders, kind.Size)
	}
	for g := range w.Rules.GoodCount() {
		if kind.Cost[g] > 0 && w.Room(place, g) > 0 {
			return true
		}
	}
	return false
}

// wants reports whether haulers should bring a lot a good. A shop waits until a
// whole load fits, and industry fetches its own inputs.
func (w *World) wants(lot Place, g protocol.GoodID) bool {
	if kind := w.KindOf(lot); kind.Keeps[g] {
		return w.Room(lot, g) >= max(min(w.Rules.People.Carry, kind.Holds), 1)
	}
	return w.NextMaterials(lot)[g] > 0 && w.Room(lot, g) > 0
}

func (w *World) setOffer(place Place, offer Offer, made bool) {
	if w.Offers(place, offer) != made {
		w.flip(place, offer)
	}
}

func (w *World) flip(place Place, offer Offer) {
	if w.placeCache(place).offers[offer/64] ^= 1 << (offer % 64); w.Offers(place, offer) {
		w.offers[offer].Add(place, w.Centre(place))
	} else {
		w.offers[offer].Remove(place, w.Centre(place))
	}
	w.markSources(place, offer)
}

func (w *World) withdrawOffers(place Place) {
	for offer := range offerCount {
		w.setOffer(place, offer, false)
	}
}
