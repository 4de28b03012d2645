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
	roadways spatial.TileIndex // the tiles for which IsRoadway holds
	edits    *spatial.EditCounts
	unfit    map[spotKey]*spatial.TileMemo
}

type spotKey struct {
	kind   protocol.KindID
	siting Siting
}

func (w *World) rebuildSpots() {
	w.spots = spots{spatial.NewTileIndex(&w.Terrain), new(spatial.NewEditCounts(&w.Terrain)), map[spotKey]*spatial.TileMemo{}}
	for t := range w.Terrain.Bounds().Tiles() {
		if w.Terrain.At(t).IsRoad() {
			w.spots.roadways.Put(t, true)
		}
	}
}

// noteTile must be called after a tile's ground or building has changed.
func (w *World) noteTile(t protocol.Tile) {
	w.Changes.Note(t)
	w.spots.edits.Note(t)
	w.spots.roadways.Put(t, w.IsRoadway(t))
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

// UnfitSpots returns the memo of the tiles on which a kind cannot be centred with some siting. Only what
// follows from the ground and the buildings on and beside its tiles may be entered there.
func (w *World) UnfitSpots(kind protocol.KindID, siting Siting) *spatial.TileMemo {
	key := spotKey{kind, siting}
	if w.spots.unfit[key] == nil {
		w.spots.unfit[key] = spatial.NewTileMemo(w.spots.edits, w.Rules.Kinds[kind].Size/2+1)
	}
	return w.spots.unfit[key]
}
