package history

import (
	"slices"

	"hearthgrid/sim/internal/viewer"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// A record of a small game has a checkpoint for each of its last days: half an hour
// of play. That of a large one would be too big with them.
const (
	recordedDays       = 8
	largestRecordedDay = 2 << 20 // bytes of state
)

// Summary tells the game from others.
func (g *Game) Summary() protocol.Summary {
	w := g.World
	return protocol.Summary{Name: w.TownName(), Seed: w.Settings.Seed, Tick: w.Tick, People: int32(w.Identities.Len()), Thumbnail: viewer.Thumbnail(w)}
}

// Record returns all that a save holds. It shares nothing that the game will change.
func (g *Game) Record() *state.Record {
	w, h := g.World, &g.history
	past := state.History{
		Simulation: Version, Archive: h.archive, Start: h.start, Log: slices.Clip(h.log),
		Gaps: slices.Clip(h.gaps), Dropped: h.dropped, Marks: slices.Clip(h.marks),
		Tables: slices.Clip(h.digests.tables), Digests: h.digests.export(), Deaths: slices.Clone(h.deaths), Readings: slices.Clone(h.readings),
		Accounts: w.Annals.Accounts.Export(), Notices: w.Annals.Log.Export(),
	}
	last := h.start.Tick
	for ago := protocol.Tick(recordedDays); ago > 0; ago-- {
		if c := h.checkpoints.Latest(w.Tick - ago*protocol.TicksPerDay); c != nil && c.Tick > last && c.Size <= largestRecordedDay {
			past.Checkpoints, last = append(past.Checkpoints, c.Moment()), c.Tick
		}
	}
	return &state.Record{Summary: g.Summary(), Ruleset: g.Ruleset, Mods: g.Mods, Rules: w.Rules.Text(), State: w.Export(), Pending: slices.Clip(g.pending), History: past}
}
