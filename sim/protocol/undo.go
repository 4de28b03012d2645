package protocol

// Undoing says what can be taken back, and what can be done again.
type Undoing struct {
	Last string `json:"last,omitzero"`
}
