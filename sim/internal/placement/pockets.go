package placement

import (
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// smallPocket is how many tiles from a plan a pocket may reach, and still be searched tile by tile.
const smallPocket = 32

// largestKind is the greatest size that the rules allow a kind.
const largestKind = 16

// pocketBounds returns a part of the map that holds an area, the pockets beside it, and one tile all
// round them. If a pocket is not small, that is the whole map.
func pocketBounds(w *world.World, area protocol.Rect, pockets []nav.Region) protocol.Rect {
	for range smallPocket {
		goesOn := false
		for t := range spatial.Ring(area) {
			goesOn = goesOn || slices.Contains(pockets, w.Grid.Region(t))
		}
		area = area.Grow(1)
		if !goesOn {
			return area.Intersect(w.Terrain.Bounds())
		}
	}
	return w.Terrain.Bounds()
}

// placesOn returns the places that have a tile in an area, in slot order.
func placesOn(w *world.World, area protocol.Rect) (places []world.Place) {
	if area == w.Terrain.Bounds() {
		for place := range ecs.Query(w.Stocks) {
			places = append(places, place)
		}
		return places
	}
	for t := range area.Tiles() {
		for _, place := range [...]world.Place{w.Occupant(t), w.PileAt(t)} {
			if place != 0 {
				places = append(places, place)
			}
		}
	}
	slices.SortFunc(places, func(a, b world.Place) int { return ecs.Index(a) - ecs.Index(b) })
	return slices.Compact(places)
}
