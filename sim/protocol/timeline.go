package protocol

import "math"

// Present is later than any game's Timeline.End.
const Present Tick = math.MaxInt64

// Timeline is the whole course of a game, whichever moment of it is shown. Its
// slices are shared between snapshots, and never written again.
type Timeline struct {
	Start, End Tick // the earliest moment that can be reached, and the present
	Lost       bool // at End
	Past       bool // another moment than End is shown or sought, which takes no orders
	Future     bool // that moment is still to come, as the View's Forecast asked
	Seeking    bool // the game is on its way to Target
	Target     Tick

	// Before ReplayFrom the game cannot be replayed, for the reasons in Gaps, and only the
	// Archived ticks can be reached. A server, which cannot rewind, sends none of these.
	ReplayFrom Tick
	Archived   []Tick // in order
	Gaps       []Gap  // in order

	Population []Sample
	Readings   []Reading // oldest first; thinned as the game grows
	Orders     []Tick    // the ticks at which an order was obeyed; in a thinned span, only some
	Deaths     []Death   // of those close together, only the first
}

// Gap is a span of a game's history that cannot be replayed.
type Gap struct {
	From  Tick     `json:"from"`
	To    Tick     `json:"to"`
	Cause GapCause `json:"cause"`
}

// GapCause says why a span cannot be replayed.
type GapCause string

// These are the causes.
const (
	OtherVersion GapCause = "other_version" // Another version of the simulation played it.
	Thinned      GapCause = "thinned"       // Its commands were dropped, to keep a long history within its limits.
	OtherRules   GapCause = "other_rules"   // It was played under the rules that the game had before it was migrated.
)

// CauseAt returns why the time that follows a tick cannot be replayed, or "" if it is in none of the gaps.
func CauseAt(gaps []Gap, tick Tick) GapCause {
	for _, gap := range gaps {
		if tick >= gap.From && tick < gap.To {
			return gap.Cause
		}
	}
	return ""
}

// Reading is a point on the plots of goods and power.
type Reading struct {
	Tick  Tick         `json:"tick"`
	Held  Amounts      `json:"-"` // everywhere but on building sites
	Power PowerBalance `json:"power"`

	// Deprecated: It has only the first MaxGoods goods. Use Held.
	Stock Goods `json:"stock"`
}

// Death is where someone died or left.
type Death struct {
	Farewell
	Spot Spot `json:"spot"`
}

// Untimely reports whether the cause was anything other than old age.
func (f Farewell) Untimely() bool { return f.Cause != OldAge }
