package world

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// placeCache is what is most often asked about a place, in one cache line.
type placeCache struct {
	offers          uint64 // a bit for each offer that is not about a good
	visitors, staff int32  // the staff are among the visitors

	kind     *rules.Kind // nil for a pile
	built    Place       // the place itself, once it is a finished building
	centre   protocol.Tile
	access   spatial.Access
	entrance [2]int8 // the offset from the centre to an access tile that was open when this was filled
	callers  int16   // the visitors who have come for its amenity
	remote   bool
	burning  bool
}

func (w *World) placeCache(place Place) *placeCache { return &w.placeCaches[ecs.Index(place)] }

// fillPlaceCache must be called after a place is created or finished.
func (w *World) fillPlaceCache(place Place) {
	c := w.placeCache(place)
	if pile := w.Piles.Get(place); pile != nil {
		c.centre, c.access = pile.At, spatial.OneTile(pile.At)
		return
	}
	plan := w.PlanOf(place)
	c.kind, c.centre, c.access = plan.Kind, plan.Area.Centre(), spatial.Around(plan.Area)
	c.remote, c.burning = w.Buildings.Get(place).Remote, w.Buildings.Get(place).Flames > 0
	if w.Sites.Get(place) == nil {
		c.built = place
		if plan.Kind.Shape != protocol.ShapeSolid {
			c.access = spatial.OneTile(c.centre)
		}
	}
	entrance := c.access.Tile(0)
	for t := range c.access.Tiles() {
		if w.OnMap(t) && (w.Terrain.At(t).IsRoad() || !w.Grid.Open(entrance)) {
			entrance = t
		}
	}
	c.entrance = [2]int8{int8(entrance.X - c.centre.X), int8(entrance.Y - c.centre.Y)}
}

// KindOf returns the kind of a building or site.
func (w *World) KindOf(place Place) *rules.Kind { return w.placeCache(place).kind }

// Finished reports whether place is a building that is no longer a site.
func (w *World) Finished(place Place) bool { return place != 0 && w.placeCache(place).built == place }

// Stores reports whether place is a finished storage.
func (w *World) Stores(place Place) bool { return w.Finished(place) && w.KindOf(place).Stores }

// Centre returns the tile that stands for a place in distances.
func (w *World) Centre(place Place) protocol.Tile { return w.placeCache(place).centre }

// AccessOf returns where a place is used from.
func (w *World) AccessOf(place Place) spatial.Access { return w.placeCache(place).access }

// Reaches reports whether someone in a region can use a place. Nobody can while it is on fire.
func (w *World) Reaches(region nav.Region, place Place) bool {
	return !w.placeCache(place).burning && w.Adjoins(region, place)
}

// Adjoins reports whether a region has a tile from which a place is used.
func (w *World) Adjoins(region nav.Region, place Place) bool {
	c := w.placeCache(place)
	entrance := c.centre.Add(protocol.Tile{X: int32(c.entrance[0]), Y: int32(c.entrance[1])})
	return w.Grid.Region(entrance) == region || c.access.Touches(w.Grid, region)
}

// Visitors returns how many people are at a venue or on their way to it.
func (w *World) Visitors(place Place) int32 { return w.placeCache(place).visitors }

// Guests returns the visitors who are there neither to work nor for its amenity.
func (w *World) Guests(place Place) int32 {
	c := w.placeCache(place)
	return c.visitors - c.staff - int32(c.callers)
}

// agrees reports whether two caches are equal. It ignores the entrance, which is only a shortcut for
// Reaches and does not change its answer.
func (c placeCache) agrees(other *placeCache) bool {
	c.entrance = other.entrance
	return c == *other
}
