// Package state is the neutral form of a game: named tables of named, typed
// columns. The simulation exports and restores it, and saves store it without
// knowing what it means. It imports only sim/protocol.
package state

import "hearthgrid/sim/protocol"

// Type is the type of a column's values, which are little-endian: "bool" (one
// byte), or "u" or "i" followed by 8, 16, 32 or 64.
type Type string

// Column is one field of every row of a table.
type Column struct {
	Name  string
	Type  Type
	Width int32  // values in each row; above 1 for an array
	Data  []byte // row by row
}

// Table is one component, list or record of a game.
type Table struct {
	Name    string
	Rows    int32
	Columns []Column
}

// Image is all the state of a game at one moment.
type Image []Table

// Record is everything that a save holds. Its slices are not to be changed.
type Record struct {
	Summary Summary
	Rules   []byte // TOML
	State   Image
	Pending []protocol.TimedCommand // still to come, in order
	Start   Image                   // the state from which Log leads to State
	Log     []protocol.TimedCommand
}

// Summary tells one save from another without opening the rest.
type Summary struct {
	Seed   int64
	Tick   protocol.Tick
	People int32
}
