package sim

import (
	"slices"

	"hearthgrid/sim/internal/checkpoint"
	"hearthgrid/sim/internal/history"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/town"
	"hearthgrid/sim/internal/viewer"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// StartWithStep is Start with a step of the test's own.
func StartWithStep(g *Game, options Options, step func(*Game)) *Runner {
	return start(g, options, func(g *history.Game) { step(wrap(g)) })
}

// Glance is FullReport without the cost of the hash.
func (g *Game) Glance() Report { return g.withLists(g.totals()) }

// Snapshot answers a view without a Runner.
func (g *Game) Snapshot(view protocol.View) *protocol.Snapshot {
	s := &protocol.Snapshot{}
	g.world.Draft()
	viewer.New(g.world, g.inner.Town).Fill(s, &view, g.Commands())
	return s
}

// ParallelPasses lets a test check that its workers had something to share.
func (g *Game) ParallelPasses() int { return g.inner.Crew.ParallelPasses() }

// World lets a test break an invariant.
func (g *Game) World() *world.World { return g.world }

// Town lets a benchmark time one system.
func (g *Game) Town() *town.Systems { return g.inner.Town }

// CopyCheckpoints returns a store like the game's that shares nothing with it, so
// that a benchmark can weigh one, and how many it holds.
func (g *Game) CopyCheckpoints() (store *checkpoint.Store, count int) {
	own := g.inner.Checkpoints()
	store = own.Until(-1)
	for c := own.Latest(g.Tick()); c != nil; c = own.Latest(c.Tick - 1) {
		moment := c.Moment()
		moment.Accounts.Lines = slices.Clone(moment.Accounts.Lines)
		for i := range moment.Accounts.Lines {
			line := &moment.Accounts.Lines[i]
			line.Hours, line.Days = slices.Clone(line.Hours), slices.Clone(line.Days)
		}
		store.Add(moment)
		count++
	}
	store.Bytes() // waits until all are compressed
	return store, count
}

// NewUnder is New under a ruleset of the test's own, which setup.Ruleset names.
func NewUnder(layer []byte, setup Setup) (*Game, error) {
	base, err := rules.NewRuleset(setup.Ruleset, layer)
	if err != nil {
		return nil, err
	}
	return newUnder(base, setup)
}

// LimitLog lets a test have a history thinned after only a few commands.
func (g *Game) LimitLog(commands, textBytes int) {
	g.inner.LogLimits = history.LogLimits{Commands: commands, TextBytes: textBytes}
}

// StepWithoutHistory runs only the systems, so that a test can count what they allocate.
func (g *Game) StepWithoutHistory() { g.inner.Engine.Step() }

// History lets a test drive a forecaster by hand.
func (g *Game) History() *history.Game { return g.inner }
