// Package blueprint is a layout of buildings that can be turned and repeated: its text, its geometry,
// and the ones that come with the game. The simulation stamps them, and the window copies and
// keeps them. It imports sim/protocol and internal/tomlfile.
package blueprint

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// These are the limits of a blueprint, which docs/blueprints.md states.
const (
	MaxBytes  = 48 << 10  // of its text, so that a command that carries it fits the server's 64 KiB
	MaxPieces = 128 * 128 // which is also the most for one order
	MaxSide   = 512       // in tiles
	MaxName   = 48        // in characters
	MaxAbout  = 200       // in characters
)

// Blueprint is a layout for one game's kinds. Its pieces lie within its size and do not overlap.
// It is never changed once made, so it may be shared.
type Blueprint struct {
	Name   string
	About  string
	Size   protocol.Tile
	Pieces []Piece // in the order in which they are written
}

// Piece is one building, lot or built tile.
type Piece struct {
	Kind   protocol.KindID
	Shape  protocol.Shape
	Area   protocol.Rect   // from the blueprint's top-left tile
	Facing protocol.Facing // of a room or an oblong, and otherwise south
	Limits []Limit         // of a store, where they are not its kind's
}

// Limit is how much of one good a store should hold. Only the simulation knows whether it can.
type Limit struct {
	Good        string
	Least, Most protocol.Amount
}

// NewPiece returns a piece with its top-left corner on a tile.
func NewPiece(kinds []protocol.Kind, id protocol.KindID, at protocol.Tile, facing protocol.Facing) Piece {
	kind := &kinds[id]
	if !kind.Turns() {
		facing = protocol.South
	}
	return Piece{Kind: id, Shape: kind.Shape, Area: kind.Footprint(at, facing), Facing: facing}
}

// Door returns where a room's door will be: in the middle of the side that it faces.
func (p Piece) Door() protocol.Tile {
	door := p.Area.Centre()
	switch p.Facing {
	case protocol.West:
		door.X = p.Area.Min.X
	case protocol.North:
		door.Y = p.Area.Min.Y
	case protocol.East:
		door.X = p.Area.Max.X - 1
	default:
		door.Y = p.Area.Max.Y - 1
	}
	return door
}

// TurnedSize returns the blueprint's size once it is turned.
func (b *Blueprint) TurnedSize(facing protocol.Facing) protocol.Tile {
	if facing == protocol.West || facing == protocol.East {
		return protocol.Tile{X: b.Size.Y, Y: b.Size.X}
	}
	return b.Size
}

// Turned returns the blueprint turned so that what faced south has the given facing.
func (b *Blueprint) Turned(facing protocol.Facing) *Blueprint {
	turned := *b
	turned.Pieces = slices.Clone(b.Pieces)
	for range facing {
		for i := range turned.Pieces {
			p := &turned.Pieces[i]
			corner := protocol.Tile{X: turned.Size.Y - p.Area.Max.Y, Y: p.Area.Min.X}
			across, down := p.Area.Max.X-p.Area.Min.X, p.Area.Max.Y-p.Area.Min.Y
			p.Area = protocol.Oblong(corner, across, down, protocol.West)
			if p.Shape == protocol.ShapeRoom || across != down {
				p.Facing = (p.Facing + 1) % (protocol.East + 1)
			}
		}
		turned.Size = turned.TurnedSize(protocol.West)
	}
	return &turned
}

// Counts returns how many pieces there are of each kind.
func (b *Blueprint) Counts(kinds []protocol.Kind) []int32 {
	counts := make([]int32, len(kinds))
	for _, piece := range b.Pieces {
		counts[piece.Kind]++
	}
	return counts
}

// Cost returns what building every piece takes. Lots take their materials later, as they grow.
func (b *Blueprint) Cost(kinds []protocol.Kind) (cost protocol.Amounts) {
	for id, count := range b.Counts(kinds) {
		for g, n := range &kinds[id].BuildCost {
			cost[g] += protocol.Amount(count) * n
		}
	}
	return cost
}
