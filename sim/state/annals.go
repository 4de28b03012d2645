package state

import "hearthgrid/sim/protocol"

// Accounts count how goods and people came and went, for the screens.
type Accounts struct {
	Kept  bool          // It is false in a save from before there were any.
	Since protocol.Tick // when counting began
	Lines []Account
}

// Account counts one way in which a good or people came or went. docs/save-format.md explains its values.
type Account struct {
	Flow  string
	Of    uint8
	By    int16
	At    protocol.Tile // where it last happened
	Total int64
	Hours []int64 // a ring of the Total as each of the latest hours began
	Days  []int64 // likewise
}

// Notices is the log of a game's news.
type Notices struct {
	Kept    bool           // It is false in a save from before there was one.
	Since   protocol.Tick  // when the log began
	Entries []LoggedNotice // oldest first
}

// LoggedNotice is a notice and the sort of news that it is.
type LoggedNotice struct {
	protocol.Notice
	Topic string
}
