package spatial

import "hearthgrid/sim/protocol"

// Siting is what is asked of the surroundings of a spot for a building.
type Siting uint8

// The sitings.
const (
	BesideRoad Siting = iota // Trees may be felled for it.
	WithLane                 // It has open ground all round.
	Anywhere
	OnRichSoil // It has a lane, and the soil is nearer to rich than to ordinary.
	OnFairSoil // It has a lane, and the soil is ordinary or better.
)

// HasLane reports whether a siting asks for open ground all round.
func (s Siting) HasLane() bool { return s != BesideRoad && s != Anywhere }

// Spots holds the caches that keep the search for a building's spot away from where there is none.
type Spots struct {
	roadways TileIndex  // the tiles with a road, or the site of one
	openings *Revisions // the changes that could make room, or bring a road
	lists    map[spotKey]spotLists
}

type spotLists struct {
	from  protocol.Tile
	lists *Shortlists
}

type spotKey struct {
	kind   protocol.KindID
	siting Siting
}

// NewSpots returns the caches for a map with no sites on it.
func NewSpots(terrain *protocol.Terrain) Spots {
	s := Spots{NewTileIndex(terrain), NewRevisions(terrain), map[spotKey]spotLists{}}
	for t := range terrain.Bounds().Tiles() {
		if terrain.At(t).IsRoad() {
			s.roadways.Put(t, true)
		}
	}
	return s
}

// Note must be called after a tile's ground or building has changed. onlyTaken says that all that has
// happened is that a site now stands there.
func (s *Spots) Note(t protocol.Tile, roadway, onlyTaken bool) {
	s.roadways.Put(t, roadway)
	if roadway || !onlyTaken {
		s.openings.Note(t)
	}
}

// MayHaveRoadway reports whether any chunk of an area of the map has a road, or the site of one.
func (s *Spots) MayHaveRoadway(area protocol.Rect) bool { return s.roadways.InChunksOf(area) }

// SameRoadways reports whether two caches know of the same roads and sites of roads.
func (s *Spots) SameRoadways(other *Spots) bool { return s.roadways.Equal(&other.roadways) }

// Shortlists returns the tiles on which a kind of some size might be centred with a siting, for a search
// from one tile. A tile may be struck off only for the ground and the buildings on and beside the kind's
// tiles, and only if more buildings could not mend that.
func (s *Spots) Shortlists(kind protocol.KindID, size int32, siting Siting, from protocol.Tile) *Shortlists {
	key := spotKey{kind, siting}
	if known := s.lists[key]; known.lists == nil || known.from != from {
		s.lists[key] = spotLists{from, NewShortlists(s.openings, size/2+1)}
	}
	return s.lists[key].lists
}
