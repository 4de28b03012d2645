package spatial

import (
	"iter"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// Stretch is a straight run of tile sites, such as a piece of road, that one person supplies from a single
// load and builds in turn. It names tiles, so that it stays sound if a site on it is cancelled.
type Stretch struct {
	First   protocol.Tile
	Heading nav.Direction
	Length  uint8
}

// Tiles visits the tiles in the order of building.
func (s Stretch) Tiles() iter.Seq[protocol.Tile] {
	return func(yield func(protocol.Tile) bool) {
		for rest := s; rest.Length > 0; rest = rest.Rest() {
			if !yield(rest.First) {
				return
			}
		}
	}
}

// Rest returns a stretch without its first tile.
func (s Stretch) Rest() Stretch {
	if s.Length <= 1 {
		return Stretch{}
	}
	return Stretch{s.First.Add(s.Heading.Offset()), s.Heading, s.Length - 1}
}
