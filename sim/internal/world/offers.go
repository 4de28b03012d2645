package world

import (
	"iter"
	"math/bits"

	"hearthgrid/sim/protocol"
)

// Offer is something that a place provides and that people search for, such as water or a free bed.
type Offer uint16

// The offers that are not about one good.
const (
	Water        Offer = iota
	Pipes              // It is a waterworks with power.
	Counter            // It is a shop with food, and with room for a customer.
	Meeting            // People gather outside it.
	Larder             // It is a shop, or a storage that takes food.
	Bed                // It has a free bed.
	RoomForChild       // It has room for another child.
	SiteWork           // It is a site with something to bring or to build.
	Dwelling           // Someone lives in it.
	Depot              // It employs carters.
	UrgentWant         // It is a lot of raised priority that wants some good.
	NoFirewood         // Its hearth or furnace has no fuel, and none is on the way.
	Smoke              // It may foul the air around it.
	Ablaze             // It is on fire.
	Brigade            // Its staff fight fires.
	Ward               // It can nurse one more of the sick.
	Landmark           // It may raise or lower the appeal around it.
	Market             // It is a trading post.
	Noticed            // Living near it is a part of happiness.
	firstSeat
	firstAmenity   = firstSeat + protocol.NeedLimit
	firstGoodOffer = firstAmenity + protocol.AmenityLimit
)

// The compiler refuses this if those offers outgrow their bits in placeCache.
const _ uint64 = 1<<firstGoodOffer - 1

// The offers of each good follow those above, in this order.
const (
	spareOffer Offer = iota
	looseOffer
	shelfOffer
	wantOffer
	shortOffer
	surplusOffer
	excessOffer
	offersPerGood
)

func goodOffer(g protocol.GoodID, which Offer) Offer {
	return firstGoodOffer + Offer(g)*offersPerGood + which
}

// SeatFor is the offer of a free seat that meets a need. Those in a tavern or a shop are for fun.
func SeatFor(n protocol.Need) Offer { return firstSeat + Offer(n) }

// SpareOf is the offer of a good that nobody has reserved.
func SpareOf(g protocol.GoodID) Offer { return goodOffer(g, spareOffer) }

// LooseOf is the offer of a spare good that should be hauled to a storage. See Loose.
func LooseOf(g protocol.GoodID) Offer { return goodOffer(g, looseOffer) }

// ShelfFor is the offer of unreserved room for a good in a storage.
func ShelfFor(g protocol.GoodID) Offer { return goodOffer(g, shelfOffer) }

// WantOf is a request for a good: a lot's, to sell or to build with, or any building's, to burn.
func WantOf(g protocol.GoodID) Offer { return goodOffer(g, wantOffer) }

// ShortOf is the request of a store that is below its least.
func ShortOf(g protocol.GoodID) Offer { return goodOffer(g, shortOffer) }

// SurplusOf is the offer of a store that is above its least.
func SurplusOf(g protocol.GoodID) Offer { return goodOffer(g, surplusOffer) }

// ExcessOf is the offer of a store that is above its most.
func ExcessOf(g protocol.GoodID) Offer { return goodOffer(g, excessOffer) }

// Offering returns the directory of the places that make an offer.
func (w *World) Offering(offer Offer) *Directory { return &w.offers[offer] }

// GoodBits has a bit for each good.
type GoodBits uint64

// The compiler refuses this if the limit outgrows the set.
const _ GoodBits = 1<<protocol.GoodLimit - 1

// All visits the goods of the set in order.
func (s GoodBits) All() iter.Seq[protocol.GoodID] {
	return func(yield func(protocol.GoodID) bool) {
		for s != 0 && yield(protocol.GoodID(bits.TrailingZeros64(uint64(s)))) {
			s &= s - 1
		}
	}
}

// GoodsToSupply returns the goods that some place wants and some place can spare.
func (w *World) GoodsToSupply() GoodBits {
	return w.goodsOffered[wantOffer] & w.goodsOffered[spareOffer]
}

// GoodsToStore returns the goods that lie loose somewhere, and for which some store has room.
func (w *World) GoodsToStore() GoodBits {
	return w.goodsOffered[looseOffer] & w.goodsOffered[shelfOffer]
}

// Offers reports whether one place makes an offer.
func (w *World) Offers(place Place, offer Offer) bool {
	if offer < firstGoodOffer {
		return w.placeCache(place).offers>>offer&1 != 0
	}
	offer -= firstGoodOffer
	return w.holding(place, protocol.GoodID(offer/offersPerGood)).offers>>(offer%offersPerGood)&1 != 0
}

// updateOffers brings all the directories up to date for one place. Frequent changes call just the
// part that they need.
func (w *World) updateOffers(place Place) {
	for g := range w.Rules.GoodCount() {
		w.updateGoodOffers(place, g)
	}
	w.updateVenueOffers(place)
	w.updateBedOffers(place)
	if b := w.Buildings.Get(place); b != nil && w.Rules.Appeal.InUse() {
		w.setOffer(place, Landmark, b.Ruined || w.Finished(place) && (w.KindOf(place).Appeal.Adds != 0 || w.KindOf(place).Smoke > 0))
	}
	if w.Finished(place) {
		kind := w.KindOf(place)
		w.setOffer(place, Market, kind.Trades)
		w.setOffer(place, Noticed, w.Rules.IsNoticed(w.Buildings.At(place).Kind))
		w.setOffer(place, Water, kind.Water)
		w.setOffer(place, Pipes, kind.Pipes > 0 && w.Buildings.Get(place).Powered)
		w.setOffer(place, Meeting, kind.Stores)
		w.setOffer(place, Depot, kind.IsDepot())
		w.setOffer(place, Larder, w.keepsFood(place))
		w.setOffer(place, Smoke, kind.Smoke > 0)
		w.setOffer(place, Ablaze, w.OnFire(place))
		w.setOffer(place, Brigade, kind.Douses > 0 && !w.Buildings.At(place).Paused && !w.Buildings.At(place).Unfunded)
	}
}

// updateStockOffers must be called after a change to a place's stock of a good, or to the reservations
// on it.
func (w *World) updateStockOffers(place Place, g protocol.GoodID) {
	w.updateGoodOffers(place, g)
	if kind := w.KindOf(place); kind != nil {
		for _, fuel := range kind.Fuels { // What it holds of one decides whether it wants another.
			w.updateGoodOffers(place, fuel)
		}
	}
	w.updateVenueOffers(place)
}

func (w *World) updateGoodOffers(place Place, g protocol.GoodID) {
	stores, spare := w.Stores(place), w.Spare(place, g) > 0
	w.setOffer(place, SpareOf(g), spare)
	loose := spare && (w.Piles.Get(place) != nil || w.KindOf(place).Takes[g] == 0 && !w.KindOf(place).BurnsGood(g))
	if stores {
		loose = w.Loose(place, g) > 0
		w.setOffer(place, ShortOf(g), w.Shortfall(place, g) > 0)
		w.setOffer(place, SurplusOf(g), w.AboveLeast(place, g) > 0)
		w.setOffer(place, ExcessOf(g), loose)
	}
	w.setOffer(place, LooseOf(g), loose)
	w.setOffer(place, ShelfFor(g), stores && w.Room(place, g) > 0)
	w.setOffer(place, WantOf(g), w.wants(place, g) || w.wantsFuel(place, g))
}

// updateVenueOffers must be called after a change to a place's visitors.
func (w *World) updateVenueOffers(place Place) {
	b, site := w.Buildings.Get(place), w.Sites.Get(place)
	seat := b != nil && site == nil && !b.Paused && w.Guests(place) < w.SeatsAt(place)
	if b != nil {
		kind := w.KindOf(place)
		w.setOffer(place, SeatFor(kind.Serves), seat && (!kind.ServesGuests() || w.Unclaimed(place, kind.ServesGood) > 0))
		w.updateCallerOffer(place)
		if kind.Wards > 0 {
			w.setOffer(place, Ward, site == nil && !b.Paused && !b.Stopped && w.Guests(place) < kind.Wards)
		}
		if kind.Heating > 0 || kind.Burns > 0 && !kind.HasFurnace() {
			w.updateHearthOffers(place)
		}
	}
	w.setOffer(place, Counter, seat && w.sells(place))
	w.setOffer(place, SiteWork, site != nil && site.Open && !b.Paused && w.hasSiteWork(place))
	w.setOffer(place, UrgentWant, b != nil && b.Priority > 0 && w.wantsAnything(place))
}

// updateBedOffers must be called after a change to a place's residents.
func (w *World) updateBedOffers(place Place) {
	if !w.Finished(place) {
		return
	}
	open, childRoom := !w.Buildings.Get(place).Paused && !w.OnFire(place), w.Lots.Get(place) != nil
	bed := open && w.FreeBeds(place) > 0
	childRoom = childRoom && bed
	if open && w.KindOf(place).Beds > 0 {
		_, children := w.household(place)
		childRoom = childRoom || children < w.Rules.Life.Children
	}
	w.setOffer(place, Dwelling, len(w.Homes.At(place)) > 0)
	w.setOffer(place, Bed, bed)
	w.setOffer(place, RoomForChild, childRoom)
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
			if kept && w.Rules.Goods[g].Feeds > 0 && w.Unclaimed(place, protocol.GoodID(g)) > 0 {
				return true
			}
		}
	}
	return false
}

func (w *World) hasSiteWork(site Place) bool {
	if w.InStretch(site) {
		return false
	}
	for g := range w.Rules.GoodCount() {
		if w.KindOf(site).Cost[g] > 0 && w.Room(site, g) > 0 {
			return true
		}
	}
	return w.NeedsBuilder(site)
}

func (w *World) wantsAnything(place Place) bool {
	for g := range w.Rules.GoodCount() {
		if w.Offers(place, WantOf(g)) {
			return true
		}
	}
	return false
}

// wants reports whether haulers should bring a building a good to sell or to grow with. A shop waits until a
// whole load fits, and industry fetches its own inputs.
func (w *World) wants(place Place, g protocol.GoodID) bool {
	switch kind := w.KindOf(place); {
	case !w.Finished(place), kind.Stores:
		return false
	case kind.Trades:
		return w.Room(place, g) > 0
	case kind.Keeps[g]:
		return w.Room(place, g) >= max(min(w.Rules.People.Carry, kind.Holds), 1)
	default:
		return kind.Zone != protocol.NoZone && w.Lots.Get(place) != nil && w.NextMaterials(place)[g] > 0 && w.Room(place, g) > 0
	}
}

func (w *World) setOffer(place Place, offer Offer, made bool) {
	if w.Offers(place, offer) != made {
		w.flipOffer(place, offer, made)
	}
}

func (w *World) flipOffer(place Place, offer Offer, made bool) {
	if offer < firstGoodOffer {
		w.placeCache(place).offers ^= 1 << offer
		w.markSources(place, offer)
	} else {
		w.holding(place, protocol.GoodID((offer-firstGoodOffer)/offersPerGood)).offers ^= 1 << ((offer - firstGoodOffer) % offersPerGood)
	}
	if made {
		w.offers[offer].Add(place, w.Centre(place))
	} else {
		w.offers[offer].Remove(place, w.Centre(place))
	}
	if offer >= firstGoodOffer {
		g, which := (offer-firstGoodOffer)/offersPerGood, (offer-firstGoodOffer)%offersPerGood
		w.goodsOffered[which] &^= 1 << g
		if w.offers[offer].Len() > 0 {
			w.goodsOffered[which] |= 1 << g
		}
	}
}

func (w *World) removeOffers(place Place) {
	for offer := range Offer(len(w.offers)) {
		w.setOffer(place, offer, false)
	}
}
