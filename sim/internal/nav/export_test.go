package nav

import (
	"fmt"
	"slices"

	"hearthgrid/sim/protocol"
)

// WaypointState is all that a search can learn from a waypoint.
type WaypointState struct {
	Ways     [windowTiles]directionSet
	Farthest Cost
	Links    string
}

// Waypoints computes every waypoint of a searcher's grid, and says how many of them it could repair.
func (s *Searcher) Waypoints() (states map[protocol.Tile]WaypointState, repaired int) {
	g := s.grid
	g.Settle()
	var all []*waypoint
	for chunk := range g.chunks.count {
		for w := g.waypoints.inChunk(chunk).first; w != nil; w = w.sibling {
			all = append(all, w)
			if w.window != nil && w.repairable && !w.computed.Load() {
				repaired++
			}
		}
	}
	s.Prepare()
	states = map[protocol.Tile]WaypointState{}
	for _, w := range all {
		var links []string
		for _, k := range w.links {
			links = append(links, fmt.Sprint(k.at, k.from.at, k.id == k.from.id, k.cost, slices.Contains(all, k.from)))
		}
		states[w.at] = WaypointState{w.ways, w.farthest, fmt.Sprint(links)}
	}
	return states, repaired
}
