package state

import "hearthgrid/sim/protocol"

// Record is everything that a save holds. Its slices are not to be changed.
type Record struct {
	Summary protocol.Summary
	Rules   []byte // TOML
	State   Image
	Pending []protocol.TimedCommand // still to come, in order
	History History
	Ruleset string // the name of the one that Rules began from; empty means "classic"
}

// History is how a game came to its state.
type History struct {
	Simulation int32 // the version that recorded it, and the only one that can replay it
	Start      Moment
	Log        []protocol.TimedCommand // since tick 0, which may be before Start

	Digests     []Digest // since Start
	Checkpoints []Moment // short cuts for rewinding, oldest first
	Deaths      []protocol.Death
	Readings    []protocol.Reading

	// Tables names the table of each of a digest's sums. If it is empty, they are
	// those of the record's state, in order.
	Tables []string
	// Archive holds the moments before Start that other versions of the simulation
	// stored, oldest first. A game can go on from each, but not replay between them.
	Archive []Moment
}

// Moment is a game's state at some point of its history.
type Moment struct {
	Tick     protocol.Tick
	Commands int32 // how many of the log had been given
	State    Image
}

// Digest is the Sum of each of History.Tables, before a tick's commands. That of a
// table which the state leaves out is 0.
type Digest struct {
	Tick protocol.Tick
	Sums []Sum
}
