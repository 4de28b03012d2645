package world

import (
	"errors"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// Directory indexes places by position.
type Directory = spatial.Directory[Place]

// NewDirectory returns an empty directory for the world's map.
func (w *World) NewDirectory() Directory { return spatial.NewDirectory[Place](&w.Terrain) }

// Nearest returns the nearest place in a directory that can be used from the query's region, or zero.
func (w *World) Nearest(d *Directory, q spatial.Query) Place {
	// Nearly always the nearest of all is in reach, and no other need be tried.
	if best := d.Nearest(q, nil); best == 0 || w.Reaches(q.Region, best) {
		return best
	}
	return d.Nearest(q, func(place Place) bool { return w.Reaches(q.Region, place) })
}

// NearestSource returns the nearest tile of water, tree or rock that someone in the query's region can
// stand beside. If accept is not nil, the tile must also pass it.
func (w *World) NearestSource(ground protocol.Ground, q spatial.Query, accept func(protocol.Tile) bool) (best protocol.Tile, found bool) {
	return w.sources[ground-protocol.Water].Nearest(w.Grid, q, accept)
}

func (w *World) rebuildSources() {
	for i := range w.sources {
		w.sources[i] = spatial.NewTileIndex(&w.Terrain)
	}
	for t := range w.Terrain.Bounds().Tiles() {
		w.noteSource(t, w.Terrain.At(t), true)
	}
}

func (w *World) noteSource(t protocol.Tile, ground protocol.Ground, there bool) {
	if ground >= protocol.Water && ground <= protocol.Rock {
		w.sources[ground-protocol.Water].Put(t, there)
	}
}

// OnShore reports whether a square shares a side with water.
func (w *World) OnShore(area protocol.Rect) bool {
	for side := range spatial.Around(area).Tiles() {
		if w.OnMap(side) && w.Terrain.At(side) == protocol.Water {
			return true
		}
	}
	return false
}

// HasWater reports whether a query finds a well or a shore. If accept is not nil, the shore must pass
// it.
func (w *World) HasWater(q spatial.Query, accept func(shore protocol.Tile) bool) bool {
	if w.Nearest(w.Offering(Water), q) != 0 {
		return true
	}
	_, found := w.NearestSource(protocol.Water, q, accept)
	return found
}

// NearRoad reports whether a road is within reach of an area, by Manhattan distance.
func (w *World) NearRoad(area protocol.Rect) bool {
	reach := w.Rules.Town.RoadReach
	for t := range area.Grow(reach).Intersect(w.Terrain.Bounds()).Tiles() {
		if w.Terrain.At(t) == protocol.Road && max(area.Min.X-t.X, t.X-area.Max.X+1, 0)+max(area.Min.Y-t.Y, t.Y-area.Max.Y+1, 0) <= reach {
			return true
		}
	}
	return false
}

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
