package world

import (
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/protocol"
)

// Siting is what is asked of the surroundings of a spot for a building.
type Siting uint8

// The sitings.
const (
	BesideRoad Siting = iota // Trees may be felled for it.
	WithLane                 // It has open ground all round.
	Anywhere
)

// spots holds the caches that keep the search for a spot away from where there is none.
type spots struct {
	roadways spatial.TileIndex  // the tiles for which IsRoadway holds
	openings *spatial.Revisions // the changes that could make room, or bring a road
	lists    map[spotKey]spotLists
}

type spotLists struct {
	from  protocol.Tile
	lists *spatial.Shortlists
}

type spotKey struct {
	kind   protocol.KindID
	siting Siting
}

func (w *World) rebuildSpots() {
	w.spots = spots{spatial.NewTileIndex(&w.Terrain), spatial.NewRevisions(&w.Terrain), map[spotKey]spotLists{}}
	for t := range w.Terrain.Bounds().Tiles() {
		if w.Terrain.At(t).IsRoad() {
			w.spots.roadways.Put(t, true)
		}
	}
}

// noteTile must be called after a tile's ground or building has changed. onlyTaken says that all that
// has happened is that a site now stands there.
func (w *World) noteTile(t protocol.Tile, onlyTaken bool) {
	w.Changes.Note(t)
	roadway := w.IsRoadway(t)
	w.spots.roadways.Put(t, roadway)
	if roadway || !onlyTaken {
		w.spots.openings.Note(t)
	}
}

// IsRoadway reports whether a tile has a road, or the site of one.
func (w *World) IsRoadway(t protocol.Tile) bool {
	site := w.Occupant(t)
	return w.OnMap(t) && w.Terrain.At(t).IsRoad() || site != 0 && w.Rules.Kinds[w.Buildings.At(site).Kind].Ground.IsRoad()
}

// MayHaveRoadway reports whether any chunk of an area has a road, or the site of one.
func (w *World) MayHaveRoadway(area protocol.Rect) bool {
	return w.spots.roadways.InChunksOf(area.Intersect(w.Terrain.Bounds()))
}

// Spots returns the shortlists of the tiles on which a kind might be centred with some siting, for a
// search from one tile. A tile may be struck off only for the ground and the buildings on and beside the
// kind's tiles, and only if more buildings could not mend that.
func (w *World) Spots(kind protocol.KindID, siting Siting, from protocol.Tile) *spatial.Shortlists {
	key := spotKey{kind, siting}
	if known := w.spots.lists[key]; known.lists == nil || known.from != from {
		w.spots.lists[key] = spotLists{from, spatial.NewShortlists(w.spots.openings, w.Rules.Kinds[kind].Size/2+1)}
	}
	return w.spots.lists[key].lists
}
