package fire

import (
	"slices"

	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// neighbour is a building that fire could leap to, across so many tiles.
type neighbour struct {
	place world.Place
	gap   int32
}

// appendNeighbours appends each flammable building that faces a side of one, within a fire's leap.
func appendNeighbours(found []neighbour, w *world.World, place world.Place) []neighbour {
	area := w.PlanOf(place).Area
	for t := range area.Tiles() {
		for _, side := range nav.Sides {
			if area.Contains(t.Add(side)) {
				continue
			}
			next, reached := leap(w, t, side)
			if reached && !slices.ContainsFunc(found, func(n neighbour) bool { return n.place == next.place }) {
				found = append(found, next)
			}
		}
	}
	return found
}

// leap looks straight out from a tile. An avenue, a wall, water and rock all stop a fire.
func leap(w *world.World, t, heading protocol.Tile) (next neighbour, reached bool) {
	for gap := range w.Rules.Hazards.Fire.Leaps + 1 {
		t = t.Add(heading)
		if !w.OnMap(t) {
			break
		}
		if place := w.Occupant(t); hazard.Flammable(w, place) {
			return neighbour{place, gap}, true
		}
		if ground := w.Terrain.At(t); ground == protocol.Avenue || ground.Blocks() && ground != protocol.Tree {
			break
		}
	}
	return neighbour{}, false
}
