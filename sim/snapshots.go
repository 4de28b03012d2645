package sim

import (
	"hearthgrid/sim/internal/viewer"
	"hearthgrid/sim/protocol"
)

// Snapshots returns a function that answers a view as a paused Runner would in the end, with every
// count and overlay complete. A snapshot is valid until the next call, and has no Pace or Timeline.
func (g *Game) Snapshots() func(protocol.View) *protocol.Snapshot {
	v := viewer.New(g.world, g.inner.Town)
	v.Still = true
	var snapshot protocol.Snapshot
	return func(view protocol.View) *protocol.Snapshot {
		v.Advance(g.Commands(), &view)
		for !v.Settled() {
			v.Advance(g.Commands(), &view)
		}
		v.Fill(&snapshot, &view, g.Commands())
		return &snapshot
	}
}
