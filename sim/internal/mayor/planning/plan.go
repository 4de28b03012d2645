// Package planning is what the mayor's concerns work with. It reads a town from snapshots, finds room
// in it for buildings and blocks, and lays the streets that lead there. It decides nothing about what
// the town needs. It imports sim/protocol, falloff, internal/blueprint and internal/words.
package planning

import (
	"fmt"

	"hearthgrid/sim/protocol"
)

// Seat is all that the mayor has of a game.
type Seat interface {
	// Look returns the whole map as seen from afar. It is valid until the next call.
	Look() *protocol.Snapshot
	// Inspect returns the buildings, piles and stumps of an area as seen from near by, and nothing else.
	// It is valid until the next call.
	Inspect(protocol.Rect) *protocol.Snapshot
	// Preview says what an order would do.
	Preview(protocol.Command) protocol.Preview
	// Order gives an order, and returns why it was refused.
	Order(protocol.Command) error
}

// Plan is a concern's answer. With no orders, Why says what it is waiting for.
type Plan struct {
	What, Why string
	At        protocol.Tile
	Orders    []protocol.Command
}

// Wait returns a plan that only says what it is waiting for.
func Wait(format string, args ...any) Plan { return Plan{Why: fmt.Sprintf(format, args...)} }

// Because gives the reason for a plan's orders. A plan with none keeps its own.
func (p Plan) Because(format string, args ...any) Plan {
	if p.Acts() {
		p.Why = fmt.Sprintf(format, args...)
	}
	return p
}

// Acts reports whether the plan has orders.
func (p Plan) Acts() bool { return len(p.Orders) > 0 }
