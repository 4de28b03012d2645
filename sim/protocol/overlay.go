package protocol

// Overlay is a way of colouring the map. It is an index into a Catalog's Overlays.
type Overlay uint8

// The overlays that every game has. This list is closed: any other, such as that of an added
// need, has whichever number the game's Catalog gives it, and is best looked up there by name.
const (
	NoOverlay Overlay = iota
	PowerOverlay
	RoadOverlay
	JobOverlay
	TrafficOverlay
	NeedsOverlay // This shows whichever need presses most.
	HungerOverlay
	ThirstOverlay
	SleepOverlay
	FunOverlay
	OverlayCount
)

// OverlayInfo describes one overlay of a game.
type OverlayInfo struct {
	Name     string    `json:"name"`
	Title    string    `json:"title"`
	Meanings [3]string `json:"meanings"`        // what its three colours mean, from best to worst; empty for an unused one
	Parent   Overlay   `json:"parent,omitzero"` // If set, the overlay has no button, and is chosen in its parent's key.
}

// OfNeeds reports whether o shows all the needs, or one of those that every game has.
func (o Overlay) OfNeeds() bool { return o >= NeedsOverlay && o <= FunOverlay }

// Shows reports whether o, which is one that every game has, takes account of a need.
func (o Overlay) Shows(n Need) bool {
	return o == NeedsOverlay || n < NeedCount && o == HungerOverlay+Overlay(n)
}
