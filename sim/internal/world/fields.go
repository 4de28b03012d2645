package world

import (
	"errors"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// fieldOffers lists the offers that nearly everyone walks to every day. Each has a flow field that
// leads to the nearest such place on foot. These offers depend on what a place is, not on its stock,
// so the fields seldom change.
var fieldOffers = [...]Offer{Water, Meeting, Larder}

// fields holds the flow field of each of fieldOffers. They are nil until the first RefreshCaches.
type fields [len(fieldOffers)]*nav.Field

func (w *World) refreshFields() {
	for i, offer := range fieldOffers {
		if w.fields[i] == nil {
			w.fields[i] = nav.NewField(w.Grid)
			for place := range w.Offering(offer).Around(spatial.Query{}) {
				w.markSources(place, offer)
			}
		}
		w.fields[i].Settle()
	}
}

// Field returns the flow field of an offer, or nil if it has none. Call RefreshCaches first.
func (w *World) Field(offer Offer) *nav.Field {
	for i, each := range fieldOffers {
		if each == offer {
			return w.fields[i]
		}
	}
	return nil
}

// FieldTo returns a flow field that has a place among its ends, or nil.
func (w *World) FieldTo(place Place) *nav.Field {
	for i, offer := range fieldOffers {
		if place != 0 && w.Offers(place, offer) {
			return w.fields[i]
		}
	}
	return nil
}

// markSources updates an offer's flow field after a place has begun or ceased to make that offer.
func (w *World) markSources(place Place, offer Offer) {
	if field := w.Field(offer); field != nil {
		for t := range w.PlanOf(place).Area.Grow(1).Tiles() {
			field.SetSource(t, w.UsedFrom(t, offer) != 0)
		}
	}
}

// UsedFrom returns a building that makes an offer to someone on a tile, or zero.
func (w *World) UsedFrom(t protocol.Tile, offer Offer) Place {
	if place := w.Occupant(t); place != 0 && w.Offers(place, offer) {
		if plan := w.PlanOf(place); plan.Kind.Shape != protocol.ShapeSolid && plan.Inside().Contains(t) {
			return place
		}
	}
	for _, side := range nav.Sides {
		if place := w.Occupant(t.Add(side)); place != 0 && w.Offers(place, offer) && w.KindOf(place).Shape == protocol.ShapeSolid {
			return place
		}
	}
	return 0
}

// checkFields compares with a copy of the world whose map has been rebuilt.
func (w *World) checkFields(fresh *World) error {
	w.RefreshCaches()
	fresh.refreshFields()
	for i, field := range w.fields {
		if !field.Equal(fresh.fields[i]) {
			return errors.New("caches equal a recomputation: not the flow fields")
		}
	}
	return nil
}
