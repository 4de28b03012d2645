package history

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// Pending returns the commands that are still to come, in order. The caller must not change it.
func (g *Game) Pending() []protocol.TimedCommand { return slices.Clip(g.pending) }

// SteeredSince reports whether, of the commands after the first so many, any may have changed the game's
// course. One that was refused or was scheduled in advance has not.
func (g *Game) SteeredSince(commands int) bool {
	first := commands - int(g.history.dropped.Given)
	return first < 0 || slices.ContainsFunc(g.history.log[first:], func(c protocol.TimedCommand) bool { return !c.Scripted && c.Refusal == "" })
}
