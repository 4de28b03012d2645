package history

import (
	"slices"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// archive is the moments that other versions of the simulation stored, oldest first.
// All are before the history's start. A game can go on from any of them, but this
// version cannot replay what came between. The slice is shared, and never written again.
type archive []state.Moment

// restoreArchive keeps those of a record's moments that are before the start and
// still possible. It leaves out the others, so that the game opens without them.
func restoreArchive(w *world.World, log []protocol.TimedCommand, moments []state.Moment, start state.Moment) (kept archive) {
	for _, m := range moments {
		follows := len(kept) == 0 || m.Tick > kept[len(kept)-1].Tick && m.Commands >= kept[len(kept)-1].Commands
		if follows && m.Tick >= 0 && m.Tick < start.Tick && m.Commands <= start.Commands && playable(w, log, m) {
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
