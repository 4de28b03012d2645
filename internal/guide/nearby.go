package guide

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// nearbyReach is how far from a matter a building may stand and still be near it, in tiles. A service may stand up to half its own reach away.
const nearbyReach = 12

// beside ties a goal's order to a building of some kind. A snapshot lists only the buildings in view, so the goal is
// Located only while one is.
func (g Goal) beside(c colony, kind string) Goal {
	g.Nearby = true
	for i := range c.Buildings {
		if b := &c.Buildings[i]; c.catalog.Kinds[b.Kind].Name == kind {
			g.Located, g.Spot = true, protocol.Spot{At: b.Area.Centre(), Building: b.ID}
			break
		}
	}
	return g
}

// PlaceNear returns the order that puts a kind on the free ground nearest to a tile, and whether there is any. It looks only
// within the snapshot's View, as it does not know what stands elsewhere.
func PlaceNear(s *protocol.Snapshot, kind *protocol.Kind, target protocol.Tile) (order protocol.Command, found bool) {
	var least int32
	reach := max(nearbyReach, kind.Reach/2)
	for corner := range protocol.Square(target, 1).Grow(reach + kind.Size).Tiles() {
		area := kind.Footprint(corner, order.Facing)
		dx, dy := max(area.Min.X-target.X, target.X-area.Max.X+1, 0), max(area.Min.Y-target.Y, target.Y-area.Max.Y+1, 0)
		if squared := dx*dx + dy*dy; squared <= reach*reach && (!found || squared < least) && hasRoom(s, area, kind.Draws > 0) {
			order, least, found = protocol.Command{Do: protocol.Place, Kind: kind.Name, At: corner}, squared, true
		}
	}
	return order, found
}

// hasRoom reports whether an area is empty grass with a lane all round, so that what is built there blocks no door and shuts nobody in.
func hasRoom(s *protocol.Snapshot, area protocol.Rect, needsRoad bool) bool {
	withLane := area.Grow(1)
	if withLane.Intersect(s.View.Area).Intersect(s.Terrain.Bounds()) != withLane {
		return false
	}
	for t := range withLane.Tiles() {
		ground := s.Terrain.At(t)
		if ground.Blocks() || area.Contains(t) && ground != protocol.Grass {
			return false
		}
		needsRoad = needsRoad && !ground.IsRoad()
	}
	return !needsRoad && !slices.ContainsFunc(s.Buildings, func(b protocol.Building) bool { return !b.Area.Intersect(withLane).Empty() })
}
