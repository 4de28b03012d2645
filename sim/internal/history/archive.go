package history

import (
	"slices"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// These bound the moments that thinning adds to the archive.
const (
	mostThinnedMoments = 8
	mostThinnedBytes   = 64 << 20
)

// archive is the moments before the history's start, oldest first: those that other versions
// of the simulation stored, and earlier starts. A game can go on from any of them, but
// cannot replay what came between. The slice is shared, and never written again.
type archive []state.Moment

// restoreArchive keeps those of a record's moments that are before the start and
// still possible. It leaves out the others, so that the game opens without them.
func restoreArchive(w *world.World, past *state.History, moments []state.Moment, start state.Moment) (kept archive) {
	for _, m := range moments {
		// A moment that follows any of the log follows all that were dropped from it.
		counted := possibleCount(m.Dropped) && m.Dropped.Given <= past.Dropped.Given && (m.Commands == 0 || m.Dropped == past.Dropped)
		follows := len(kept) == 0 || m.Tick > kept[len(kept)-1].Tick && m.Commands >= kept[len(kept)-1].Commands
		if counted && follows && m.Tick >= 0 && m.Tick < start.Tick && m.Commands <= start.Commands && playable(w, past.Log, m) {
			kept = append(kept, m)
		}
	}
	return slices.Clip(kept)
}

// playable vets a moment as fully as the state of a save is vetted.
func playable(w *world.World, log []protocol.TimedCommand, m state.Moment) bool {
	var err error
	crash := Catch(func() {
		err = vetMoment(w, log, m)
		if err == nil {
			_, err = world.Restore(w.Rules, m.State)
		}
	})
	return crash == nil && err == nil
}

// bounded removes moments from within the thinned gaps until those are within their bounds.
// Each time, the one goes whose neighbours are closest. It overwrites the archive.
func (a archive) bounded(spans gaps) archive {
	for {
		var count, bytes, spare int
		least := protocol.Present
		for i := 1; i < len(a); i++ {
			tick, next := a[i].Tick, spans.end()
			if !slices.ContainsFunc(spans, func(g protocol.Gap) bool { return g.Cause == protocol.Thinned && g.From < tick && tick < g.To }) {
				continue
			}
			count, bytes = count+1, bytes+a[i].State.Size()
			if i+1 < len(a) {
				next = a[i+1].Tick
			}
			if next-a[i-1].Tick < least {
				spare, least = i, next-a[i-1].Tick
			}
		}
		if count <= mostThinnedMoments && bytes <= mostThinnedBytes {
			return a
		}
		a = slices.Delete(a, spare, spare+1)
	}
}

// before returns the moments that are earlier than a tick.
func (a archive) before(tick protocol.Tick) archive {
	end := slices.IndexFunc(a, func(m state.Moment) bool { return m.Tick >= tick })
	if end < 0 {
		return a
	}
	return slices.Clip(a[:end])
}

// Archived returns the ticks before Earliest that can be reached, in order.
func (g *Game) Archived() (ticks []protocol.Tick) {
	for _, m := range g.history.archive {
		ticks = append(ticks, m.Tick)
	}
	return ticks
}

// Reachable returns the last tick that can be reached and is no later than the one
// given. If there is none, it returns the first that can be reached.
func (g *Game) Reachable(tick protocol.Tick) protocol.Tick {
	if tick >= g.Earliest() {
		return min(tick, g.Tick())
	}
	return g.history.latestTick(tick)
}

// NextReachable returns the first tick that can be reached after one that is before Earliest.
func (g *Game) NextReachable(tick protocol.Tick) protocol.Tick {
	a := g.history.archive
	if passed := len(a.before(tick + 1)); passed < len(a) {
		return a[passed].Tick
	}
	return g.Earliest()
}
