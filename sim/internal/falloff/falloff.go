// Package falloff says how appeal weakens with distance, so that the mayor reckons it as the game does.
// It imports only protocol.
package falloff

import "hearthgrid/sim/protocol"

// At returns what is left of a source's appeal at a distance. It falls in a straight line to nothing one tile
// beyond its reach. The reach is in tiles, and tile is the length of one in the unit of the distance.
func At[D ~int32](appeal protocol.Points, reach int32, distance, tile D) protocol.Points {
	last := D(reach) * tile
	if reach == 0 || distance > last {
		return 0
	}
	return appeal * protocol.Points(last+tile-distance) / protocol.Points(last+tile)
}
