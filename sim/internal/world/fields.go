package world

import (
	"errors"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// fieldOffers is the offers that nearly everyone walks to every day. Each has one flow
// field, which leads to the nearest place on foot that makes it. They say what a
// place is, not what it holds just now, so the fields change only with the map.
var fieldOffers = [...]Offer{Water, Meeting, Larder}

// fields is nil until the first Settle.
type fields [len(fieldOffers)]*nav.Field

func (w *World) settleFields() {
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

// Field returns the flow field of an offer, or nil if it has none. Settle first.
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

// markSources follows a place that has begun or ceased to make an offer.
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
	w.Settle()
	fresh.settleFields()
	for i, field := range w.fields {
		if !field.Equal(fresh.fields[i]) {
			return errors.New("caches equal a recomputation: not the flow fields")
		}
	}
	return nil
}
