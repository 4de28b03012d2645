package state

import "hearthgrid/sim/protocol"

// Record is everything that a save holds. Its slices are not to be changed.
type Record struct {
	Summary protocol.Summary
	Rules   []byte // TOML
	State   Image
	Pending []protocol.TimedCommand // still to come, in order
	History History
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
}

// Moment is a game's state at some point of its history.
type Moment struct {
	Tick     protocol.Tick
	Commands int32 // how many of the log had been given
	State    Image
}

// Digest is the Sum of each table of a game, in order, before a tick's commands.
type Digest struct {
	Tick protocol.Tick
	Sums []Sum
}
