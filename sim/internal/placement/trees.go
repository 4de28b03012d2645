package placement

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// AllowsTree reports whether a tree can grow on a tile without being in anyone's way. It may stand
// beside nothing but grass, trees and walls, so it never covers a door, a shore, a rock face or the
// mouth of a road.
func AllowsTree(w *world.World, t protocol.Tile) bool {
	if !w.OnMap(t) || w.Terrain.At(t) != protocol.Grass || w.PileAt(t) != 0 {
		return false
	}
	for near := range protocol.Square(t, 1).Grow(1).Intersect(w.Terrain.Bounds()).Tiles() {
		ground := w.Terrain.At(near)
		if w.Occupant(near) != 0 || ground != protocol.Grass && ground != protocol.Tree && ground != protocol.Wall && ground != protocol.PowerLine {
			return false
		}
	}
	return leavesShortWayRound(w, t)
}

// wayRound is how far from a new tree people may have to go to get round it.
const wayRound = 3

// leavesShortWayRound reports whether the open sides of a tile are joined close by, without crossing it.
// A tile in a lane has no such way, even if there is a long one round the whole wood.
func leavesShortWayRound(w *world.World, t protocol.Tile) bool {
	const side = 2*wayRound + 1
	area := protocol.Square(t, 1).Grow(wayRound)
	bit := func(at protocol.Tile) uint64 { return 1 << ((at.Y-area.Min.Y)*side + at.X - area.Min.X) }
	var room [side * side]protocol.Tile
	frontier, reached, sides := room[:0], bit(t), uint64(0)
	for _, offset := range nav.Sides {
		if at := t.Add(offset); w.Grid.Open(at) {
			if sides == 0 {
				frontier, reached = append(frontier, at), reached|bit(at)
			}
			sides |= bit(at)
		}
	}
	for i := 0; i < len(frontier); i++ {
		for _, offset := range nav.Sides {
			if at := frontier[i].Add(offset); area.Contains(at) && reached&bit(at) == 0 && w.Grid.Open(at) {
				frontier, reached = append(frontier, at), reached|bit(at)
			}
		}
	}
	return sides != 0 && reached&sides == sides
}
