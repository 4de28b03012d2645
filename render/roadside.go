package render

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// besideRoad moves a lot that would overlap a road, built or ordered, by the least that takes it off the road and
// leaves it under the cursor. It returns the lot's corner, which is unchanged if no such move will do.
func besideRoad(lot protocol.Rect, cursor protocol.Tile, s *protocol.Snapshot, catalog *protocol.Catalog) protocol.Tile {
	size := protocol.Tile{X: lot.Max.X - lot.Min.X, Y: lot.Max.Y - lot.Min.Y}
	if !overlapsRoad(lot, s, catalog) {
		return lot.Min
	}
	best, least := lot.Min, size.X+size.Y
	for within := range (protocol.Rect{Max: size}).Tiles() {
		corner := protocol.Tile{X: cursor.X - within.X, Y: cursor.Y - within.Y}
		moved := max(corner.X-lot.Min.X, lot.Min.X-corner.X) + max(corner.Y-lot.Min.Y, lot.Min.Y-corner.Y)
		if moved < least && !overlapsRoad(protocol.Rect{Min: corner, Max: corner.Add(size)}, s, catalog) {
			best, least = corner, moved
		}
	}
	return best
}

func overlapsRoad(area protocol.Rect, s *protocol.Snapshot, catalog *protocol.Catalog) bool {
	for t := range area.Intersect(s.Terrain.Bounds()).Tiles() {
		if s.Terrain.At(t).IsRoad() {
			return true
		}
	}
	return slices.ContainsFunc(s.Buildings, func(b protocol.Building) bool {
		return b.Site && catalog.Kinds[b.Kind].Ground.IsRoad() && area.Contains(b.Area.Min)
	})
}
