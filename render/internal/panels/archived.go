package panels

import (
	"image"
	"slices"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// archivedNote explains why the timeline cannot be replayed at a tick.
func archivedNote(line *protocol.Timeline, tick protocol.Tick) string {
	switch protocol.CauseAt(line.Gaps, tick) {
	case protocol.Thinned:
		return "This part was thinned out of a long history, so only its stored moments can be shown."
	case protocol.OtherRules:
		return "This part was played under other rules. To go back into it, open the save that this one was made from."
	default:
		return "Another version of the game played this part, so only its stored moments can be shown."
	}
}

// storedMoments returns the ticks that can be reached up to the one from which the game can be replayed.
func storedMoments(line *protocol.Timeline) []protocol.Tick {
	return slices.Concat(line.Archived, []protocol.Tick{line.ReplayFrom})
}

// nearestReachable returns the tick itself if it can be replayed, and otherwise the nearest stored moment.
func nearestReachable(line *protocol.Timeline, tick protocol.Tick) protocol.Tick {
	if tick >= line.ReplayFrom {
		return tick
	}
	distance := func(stored protocol.Tick) protocol.Tick { return max(stored-tick, tick-stored) }
	nearest := line.ReplayFrom
	for _, stored := range line.Archived {
		if distance(stored) < distance(nearest) {
			nearest = stored
		}
	}
	return nearest
}

// skipTarget returns where a skip from one tick towards another ends. Outside the span
// that can be replayed, that is the next stored moment in its direction.
func skipTarget(line *protocol.Timeline, from, towards protocol.Tick) protocol.Tick {
	if min(from, towards) >= line.ReplayFrom {
		return towards
	}
	moments := storedMoments(line)
	if towards < from {
		slices.Reverse(moments)
	}
	for _, stored := range moments {
		if towards < from && stored < from || towards > from && stored > from {
			return stored
		}
	}
	return from
}

// archivedSpan stripes the part of the track that cannot be replayed, and marks its stored moments.
func (h *HUD) archivedSpan(r tickAxis) {
	line := &h.s.Timeline
	if line.ReplayFrom == 0 {
		return
	}
	h.stripe(image.Rect(r.track.Min.X, r.track.Min.Y, r.x(line.ReplayFrom), r.track.Max.Y))
	for _, tick := range storedMoments(line) {
		x := r.x(tick)
		h.ui.Fill(ui.Box(x, r.track.Min.Y, 1, r.track.Dy()), ui.Good)
		h.ui.Fill(ui.Box(x-3, r.track.Min.Y+markHeight+1, 7, 7), ui.Good)
	}
}

// stripe marks a part of the timeline that cannot be played.
func (h *HUD) stripe(area image.Rectangle) {
	const width = 4
	shade := ui.Faint
	shade.A = 0x40
	for x := area.Min.X; x < area.Max.X; x += 2 * width {
		h.ui.Fill(image.Rect(x, area.Min.Y, min(x+width, area.Max.X), area.Max.Y), shade)
	}
}
