// Package render is the game's window, and the only tree that imports
// Ebitengine. It knows the game through sim/protocol and the Host that it is
// handed, so it cannot tell where the simulation runs.
package render

import "hearthgrid/sim/protocol"

// Session is a running game. Only Save and Close wait for the simulation.
type Session interface {
	// Catalog describes the game's goods and buildings.
	Catalog() *protocol.Catalog
	// Snapshot returns the newest snapshot, which is valid until the next call.
	// It is never nil. Only one goroutine may call it.
	Snapshot() *protocol.Snapshot
	// Watch says what later snapshots should describe.
	Watch(protocol.View)
	// Send gives an order. A refusal comes back as a notice.
	Send(protocol.Command)
	// SetSpeed pauses the game or sets its speed.
	SetSpeed(protocol.Speed)
	// Save writes the game to a slot.
	Save(Slot) error
	// Close stops the game without saving it.
	Close()
}

// Slot is one of the player's saves.
type Slot uint8

// The slots.
const (
	QuickSlot  Slot = iota // written by F5, read by F9
	LatestSlot             // written on leaving a game; read, it is the newest save of any slot
)

// Start makes a game, on any goroutine. It tells progress how far it has got, if it knows.
type Start func(progress func(done protocol.Permille)) (Session, error)

// Host starts games. Its methods may be slow, and may be called from any goroutine.
type Host interface {
	// New is the Start of a colony on a new map.
	New(progress func(done protocol.Permille)) (Session, error)
	// Metropolis is the Start of a working town of a hundred thousand.
	Metropolis(progress func(done protocol.Permille)) (Session, error)
	// Has reports whether a slot holds a save.
	Has(Slot) bool
	// Load carries on from a save. If it had to pass over a newer one that would
	// not open, it returns that error as well as the session.
	Load(Slot) (Session, error)
}
