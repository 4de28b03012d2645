package history

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// gaps say why the history before its start cannot be replayed. They lead from tick 0 to the
// start without a break. The slice is shared, and never written again.
type gaps []protocol.Gap

var gapCauses = []protocol.GapCause{protocol.OtherVersion, protocol.Thinned, protocol.OtherRules}

func (g gaps) end() protocol.Tick {
	if len(g) == 0 {
		return 0
	}
	return g[len(g)-1].To
}

// extendedTo returns the gaps with the time up to a tick put down to a cause.
func (g gaps) extendedTo(tick protocol.Tick, cause protocol.GapCause) gaps {
	next := protocol.Gap{From: g.end(), To: tick, Cause: cause}
	if last := len(g) - 1; last >= 0 && g[last].Cause == cause {
		next.From, g = g[last].From, g[:last]
	}
	return append(slices.Clip(g), next)
}

// reaching puts down to another version whatever they leave unexplained before a tick.
func (g gaps) reaching(tick protocol.Tick) gaps {
	if g.end() < tick {
		return g.extendedTo(tick, protocol.OtherVersion)
	}
	return g
}

// until returns the gaps that the game had at one of its archived moments.
func (g gaps) until(tick protocol.Tick, commandsDropped bool) (then gaps) {
	for _, gap := range g {
		// Thinning within one tick leaves a gap that starts and ends there.
		if gap.From < tick || gap.From == tick && gap.Cause == protocol.Thinned && commandsDropped {
			gap.To = min(gap.To, tick)
			then = append(then, gap)
		}
	}
	return then
}

// possible reports whether they can be those of a history that starts at a tick.
func (g gaps) possible(start protocol.Tick) bool {
	for i, gap := range g {
		if gap.From != g[:i].end() || gap.To < gap.From || !slices.Contains(gapCauses, gap.Cause) {
			return false
		}
	}
	return len(g) <= mostEntries && g.end() <= start
}

// Gaps returns the spans before Earliest, in order. The caller must not change them.
func (g *Game) Gaps() []protocol.Gap { return g.history.gaps }
