package protocol

// Mayor is what the built-in player is doing. It is no part of the game, and is not saved.
type Mayor struct {
	On      bool       `json:"on"`
	Waiting string     `json:"waiting,omitzero"` // why it ordered nothing more at its last look
	Recent  []Decision `json:"recent"`           // the newest first; shared between snapshots, and never written again
}

// Decision is something that the mayor has ordered, with one order or a few.
type Decision struct {
	Tick Tick   `json:"tick"`
	What string `json:"what"`
	Why  string `json:"why"`
	At   Tile   `json:"at"`
}
