package panels

import "hearthgrid/internal/guide"

// advising is what the panels say of how the colony stands, and what they remember for that.
type advising struct {
	guide.Advice
	adviser    guide.Adviser
	minorShown bool // The list of minor alerts is open.
	toll       toll
}

// advise takes the advice for this frame's snapshot.
func (h *HUD) advise() {
	h.advising.Advice = h.advising.adviser.Advise(h.s, h.catalog)
	h.goal = h.advising.Goal
}
