package world

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// Directory indexes places by position.
type Directory = spatial.Directory[Place]

// NewDirectory returns an empty directory for the world's map.
func (w *World) NewDirectory() Directory { return spatial.NewDirectory[Place](&w.Terrain) }

// unsuitable is what a spatial.Measure gives for something that cannot be used.
const unsuitable = nav.AnyDistance + 1

// Ruler returns a ruler for a query, with which many measurements share one search.
func (w *World) Ruler(q spatial.Query) spatial.Ruler {
	start := q.From
	if !w.Grid.Open(start) {
		access := spatial.Beside(start)
		if place := w.Occupant(start); place != 0 {
			access = w.AccessOf(place)
		}
		start, _ = access.Closest(w.Grid, q.Region, start)
	}
	return spatial.NewRuler(w.Grid, nav.Pace(w.Rules.People.Step), q, start)
}

// Nearby is the distance up to which every detour counts. Beyond it a way may wind by a third, and still be taken
// for the straight line. Finding such a way is far cheaper than finding the shortest.
const Nearby = 48 * nav.Straight

// asGoodAsStraight returns the longest way that is taken for a straight line, within a query's limit.
func asGoodAsStraight(q spatial.Query, straight nav.Cost) nav.Cost {
	return min(straight+max(straight-Nearby, 0)/3, q.OnFoot())
}

// Distance returns how far a place in the query's region is on foot. If that is beyond the query's
// limit, it may return any value beyond it.
func (w *World) Distance(q spatial.Query, place Place) nav.Cost {
	return w.distance(q, w.Centre(place), w.AccessOf(place))
}

// DistanceToTile is Distance for an open tile.
func (w *World) DistanceToTile(q spatial.Query, t protocol.Tile) nav.Cost {
	return w.distance(q, t, spatial.OneTile(t))
}

func (w *World) distance(q spatial.Query, centre protocol.Tile, access spatial.Access) nav.Cost {
	straight := nav.Distance(q.From, centre)
	enough := asGoodAsStraight(q, straight)
	if way := w.measure(q, centre, access, enough); way > enough {
		return way
	}
	return straight
}

// InRange reports whether a place in the query's region is within its limits.
func (w *World) InRange(q spatial.Query, place Place) bool {
	return q.Within == 0 || w.measure(q, w.Centre(place), w.AccessOf(place), q.OnFoot()) <= q.OnFoot()
}

// TileInRange is InRange for an open tile.
func (w *World) TileInRange(q spatial.Query, t protocol.Tile) bool {
	return w.measure(q, t, spatial.OneTile(t), q.OnFoot()) <= q.OnFoot()
}

func (w *World) measure(q spatial.Query, centre protocol.Tile, access spatial.Access, enough nav.Cost) nav.Cost {
	straight := nav.Distance(q.From, centre)
	if straight > q.InLine() {
		return unsuitable
	}
	if w.Grid.OpenCountry(q.From, centre) {
		return straight
	}
	ruler := w.Ruler(q)
	defer ruler.Close()
	return ruler.Roughly(centre, access, enough, q.OnFoot())
}

// Finds reports whether a query could find a place.
func (w *World) Finds(q spatial.Query, place Place) bool {
	return w.usable(q, place) && w.InRange(q, place)
}

// FindsWith is Finds by a ruler for the same query, which many places can share.
func (w *World) FindsWith(ruler *spatial.Ruler, q spatial.Query, place Place) bool {
	centre := w.Centre(place)
	return w.usable(q, place) && nav.Distance(q.From, centre) <= q.InLine() && ruler.Roughly(centre, w.AccessOf(place), q.OnFoot(), q.OnFoot()) <= q.OnFoot()
}

func (w *World) usable(q spatial.Query, place Place) bool {
	return (q.FindsRemote() || !w.IsRemote(place)) && w.Reaches(q.Region, place)
}

// Nearest returns the place in a directory that is nearest on foot, or zero.
func (w *World) Nearest(d *Directory, q spatial.Query) Place {
	place, _ := w.NearestWithDistance(d, q)
	return place
}

// NearestWithDistance is Nearest, and also returns the place's Distance.
func (w *World) NearestWithDistance(d *Directory, q spatial.Query) (Place, nav.Cost) {
	// Nearly always nothing is in the way of the nearest in a straight line, and no other need be tried.
	first, straight := d.Nearest(q, nil)
	if first == 0 {
		return 0, 0
	}
	usable := w.usable(q, first)
	if usable && w.Grid.OpenCountry(q.From, w.Centre(first)) {
		return first, straight
	}
	ruler, firstWay := w.Ruler(q), unsuitable
	defer ruler.Close()
	measure := func(place Place, straight, limit nav.Cost) nav.Cost {
		enough := asGoodAsStraight(q, straight)
		if way := ruler.Roughly(w.Centre(place), w.AccessOf(place), enough, max(limit, enough)); way > enough {
			return way
		}
		return straight
	}
	if usable {
		if firstWay = measure(first, straight, q.OnFoot()); firstWay == straight {
			return first, straight
		}
	}
	return d.Nearest(q.NoFurtherThan(firstWay), func(place Place, straight, limit nav.Cost) nav.Cost {
		switch {
		case place == first:
			return firstWay
		case !w.usable(q, place):
			return unsuitable
		default:
			return measure(place, straight, limit)
		}
	})
}

// NearestInLine is Nearest by the straight line, for what is not walked to, such as the far end of a pipe.
func (w *World) NearestInLine(d *Directory, q spatial.Query) Place {
	best, _ := d.Nearest(q, nil)
	if best != 0 && !w.Reaches(q.Region, best) {
		best, _ = d.Nearest(q, func(place Place, straight, _ nav.Cost) nav.Cost {
			if !w.Reaches(q.Region, place) {
				return unsuitable
			}
			return straight
		})
	}
	return best
}

// NearestSource returns the tile of water, tree, rock, coal or ruin that is nearest on foot. If accept is not nil,
// the tile must also pass it.
func (w *World) NearestSource(ground protocol.Ground, q spatial.Query, accept func(protocol.Tile) bool) (best protocol.Tile, found bool) {
	first, found := w.sourceInLine(ground, q, accept)
	if !found || w.Grid.OpenCountry(q.From, first) {
		return first, found
	}
	ruler := w.Ruler(q)
	defer ruler.Close()
	way := ruler.To(first, spatial.Beside(first), q.OnFoot())
	if way == nav.Distance(q.From, first) {
		return first, true
	}
	return w.sources[ground].Nearest(q.NoFurtherThan(way), func(t protocol.Tile, _, limit nav.Cost) nav.Cost {
		if !w.usableSource(q, t, accept) {
			return unsuitable
		}
		return ruler.To(t, spatial.Beside(t), limit)
	})
}

func (w *World) sourceInLine(ground protocol.Ground, q spatial.Query, accept func(protocol.Tile) bool) (best protocol.Tile, found bool) {
	return w.sources[ground].Nearest(q, func(t protocol.Tile, straight, _ nav.Cost) nav.Cost {
		if !w.usableSource(q, t, accept) {
			return unsuitable
		}
		return straight
	})
}

func (w *World) usableSource(q spatial.Query, t protocol.Tile, accept func(protocol.Tile) bool) bool {
	return (accept == nil || accept(t)) && spatial.Beside(t).Touches(w.Grid, q.Region)
}

// isSource reports whether people go to the side of such ground, to drink or to gather.
func isSource(ground protocol.Ground) bool { return ground.Blocks() && ground != protocol.Wall }

func (w *World) rebuildSources() {
	for ground := range protocol.GroundCount {
		if isSource(ground) {
			w.sources[ground] = spatial.NewTileIndex(&w.Terrain)
		}
	}
	for t := range w.Terrain.Bounds().Tiles() {
		w.noteSource(t, w.Terrain.At(t), true)
	}
}

func (w *World) noteSource(t protocol.Tile, ground protocol.Ground, there bool) {
	if isSource(ground) {
		w.sources[ground].Put(t, there)
	}
}

// NearWater reports whether a tile is within a distance of water, in a straight line.
func (w *World) NearWater(t protocol.Tile, distance nav.Cost) bool {
	_, found := w.NearestGround(protocol.Water, t, distance)
	return found
}

// NearestGround returns the tile of water, tree, rock, coal or ruin that is nearest in a straight line, within a distance.
func (w *World) NearestGround(ground protocol.Ground, t protocol.Tile, distance nav.Cost) (nearest protocol.Tile, found bool) {
	return w.sources[ground].Nearest(spatial.Query{From: t, Within: max(distance, 1)}, func(_ protocol.Tile, straight, _ nav.Cost) nav.Cost { return straight })
}

// Covers reports whether a tile is within reach of a place that makes an offer, in a straight line. The
// nearest such place is the one that counts.
func (w *World) Covers(offer Offer, t protocol.Tile, reach func(*rules.Kind) int32) bool {
	place, distance := w.Offering(offer).Nearest(spatial.Query{From: t}, nil)
	return place != 0 && distance <= nav.Tiles(reach(w.KindOf(place)))
}

// Piped reports whether a waterworks with power serves a tile.
func (w *World) Piped(t protocol.Tile) bool {
	return w.Covers(Pipes, t, func(works *rules.Kind) int32 { return works.Pipes })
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

// HasWater reports whether a query's region has a well or a shore, however long the way. If accept is
// not nil, the shore must pass it.
func (w *World) HasWater(q spatial.Query, accept func(shore protocol.Tile) bool) bool {
	if w.NearestInLine(w.Offering(Water), q) != 0 {
		return true
	}
	_, found := w.sourceInLine(protocol.Water, q, accept)
	return found
}

// NearRoad reports whether a road is within reach of an area, by Manhattan distance.
func (w *World) NearRoad(area protocol.Rect) bool {
	for range w.RoadsNear(area) {
		return true
	}
	return false
}
