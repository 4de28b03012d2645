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
	Mods    []Mod  // those whose rules are in Rules, the later winning
}

// Mod names a mod.
type Mod struct {
	Name    string `json:"name"`
	Version string `json:"version"` // empty if it gives none
}

// History is how a game came to its state.
type History struct {
	Simulation int32 // the version that recorded it, and the only one that can replay it
	Start      Moment
	Log        []protocol.TimedCommand // all but the Dropped; it may begin before Start

	Digests     []Digest // since Start
	Checkpoints []Moment // short cuts for rewinding, oldest first
	Deaths      []protocol.Death
	Readings    []protocol.Reading

	// Tables names the table of each of a digest's sums. If it is empty, they are
	// those of the record's state, in order.
	Tables []string
	// Archive holds the moments before Start that are still stored, oldest first.
	// A game can go on from each, but not replay between them.
	Archive []Moment
	// Gaps says why the time before Start cannot be replayed. Any that it does not
	// cover was played by another version.
	Gaps []protocol.Gap

	Dropped CommandCount    // the commands before Log, which went as the history was thinned
	Marks   []protocol.Tick // some of the ticks at which those were obeyed, for the timeline

	Accounts Accounts // as they stand at the record's tick
	Notices  Notices
}

// CommandCount counts commands.
type CommandCount struct {
	Given   int64
	Refused int64 // of those given
}

// Moment is a game's state at some point of its history.
type Moment struct {
	Tick     protocol.Tick
	Commands int32 // how many of the log had been given
	State    Image
	Dropped  CommandCount // in the Archive only: how many of the history's Dropped had been given
	Accounts Accounts
}

// Digest is the Sum of each of History.Tables, before a tick's commands. That of a
// table which the state leaves out is 0.
type Digest struct {
	Tick protocol.Tick
	Sums []Sum
}
