package sim

import (
	"hearthgrid/sim/internal/checkpoint"
	"hearthgrid/sim/internal/systems/town"
	"hearthgrid/sim/internal/viewer"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// StartWithStep is Start with a step of the test's own.
var StartWithStep = start

// Glance is FullReport without the cost of the hash.
func (g *Game) Glance() Report { return g.withLists(g.totals()) }

// Snapshot answers a view without a Runner.
func (g *Game) Snapshot(view protocol.View) *protocol.Snapshot {
	s := &protocol.Snapshot{}
	viewer.New(g.world, g.town).Fill(s, &view, len(g.history.log))
	return s
}

// World lets a test break an invariant.
func (g *Game) World() *world.World { return g.world }

// Town lets a benchmark time one system.
func (g *Game) Town() *town.Systems { return g.town }

// CopyCheckpoints returns a shelf like the game's that shares nothing with it, so
// that a benchmark can weigh one, and how many it holds.
func (g *Game) CopyCheckpoints() (shelf *checkpoint.Shelf, count int) {
	own, shelf := g.history.checkpoints, checkpoint.NewShelf(checkpointLimits)
	for c := own.Latest(g.Tick()); c != nil; c = own.Latest(c.Tick - 1) {
		shelf.Add(c.Moment())
		count++
	}
	shelf.Bytes() // waits until all are compressed
	return shelf, count
}
