package protocol

// EntryID names one entry in the journal of undoable orders. It is never used again. Zero is none.
type EntryID uint32

// Undoing says what can be taken back, and what can be done again. The Preview of a TakeBack or a Redo says
// what would come of either just now.
type Undoing struct {
	TakeBack Entry `json:"take_back,omitzero"`
	Redo     Entry `json:"redo,omitzero"`
}

// Entry is an order in the journal. Its ID is zero if there is none.
type Entry struct {
	ID   EntryID `json:"id"`
	Text string  `json:"text"`          // such as "the demolition of the storage at 4,9"
	Tick Tick    `json:"tick"`          // at which it was last done or taken back
	Area Rect    `json:"area,omitzero"` // that holds all that it changed; empty for a setting of the whole town
}
