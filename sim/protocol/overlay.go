package protocol

// Overlay is a way of colouring the map.
type Overlay uint8

// The overlays. Those from HungerOverlay on are in the order of the Needs.
const (
	NoOverlay Overlay = iota
	PowerOverlay
	RoadOverlay
	JobOverlay
	TrafficOverlay
	NeedsOverlay // whichever presses most
	HungerOverlay
	ThirstOverlay
	SleepOverlay
	FunOverlay
	OverlayCount
)

// OfNeeds reports whether o shows one need or all.
func (o Overlay) OfNeeds() bool { return o >= NeedsOverlay && o <= NeedsOverlay+Overlay(NeedCount) }

// Shows reports whether o takes account of a need.
func (o Overlay) Shows(n Need) bool { return o == NeedsOverlay || o == HungerOverlay+Overlay(n) }
