// Package notation is how commands and maps are written down, in scenario files and
// on the network alike. It imports protocol, commandkey and tomlfile.
package notation

import (
	"cmp"

	"hearthgrid/internal/commandkey"
	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// Grounds has the character of each protocol.Ground.
var Grounds = protocol.CoverMarks()[:protocol.GroundCount]

// Names are what one game calls its kinds of building and its goods, by ID.
type Names struct{ Kinds, Goods []string }

// of returns the names in a list.
func (n Names) of(list commandkey.List) (names []string) {
	switch list {
	case commandkey.Verbs:
		for _, verb := range protocol.Verbs() {
			names = append(names, string(verb))
		}
	case commandkey.Kinds:
		names = n.Kinds
	case commandkey.Goods:
		names = n.Goods
	case commandkey.Facings:
		names = protocol.FacingNames()
	case commandkey.NoList:
	}
	return names
}

// Facing reads a facing, which is south if none is given.
func Facing(name *string) (protocol.Facing, error) {
	if name == nil {
		return protocol.South, nil
	}
	facing, err := tomlfile.Choose("facing", *name, protocol.FacingNames())
	return protocol.Facing(facing), err
}

// FarEnd returns where a drag ends, or nil if there is none. A coordinate that is not
// given is the same as at the start.
func FarEnd(from protocol.Tile, x, y *int32) *protocol.Tile {
	if x == nil && y == nil {
		return nil
	}
	return &protocol.Tile{X: *cmp.Or(x, &from.X), Y: *cmp.Or(y, &from.Y)}
}
