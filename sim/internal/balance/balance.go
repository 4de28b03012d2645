// Package balance plays whole games, with the mayor, by scripts and with no orders, and says whether they went as
// the full ruleset promises. `make balance` prints its table. It imports sim, sim/protocol and the mayor's planning.
package balance

import (
	"slices"

	"hearthgrid/internal/ruleset"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// lookEvery is how often a play looks at how its game stands.
const lookEvery = 10 * protocol.TicksPerSecond

// game is one under the full ruleset, with a player's view of it.
type game struct {
	*sim.Game
	catalog *protocol.Catalog
	look    func(protocol.View) *protocol.Snapshot
}

func begin(setup sim.Setup, difficulty string) (g *game, err error) {
	setup.Ruleset = ruleset.Full
	setup.Rules, err = sim.Difficulty(difficulty)
	if err != nil {
		return nil, err
	}
	begun, err := sim.New(setup)
	if err != nil {
		return nil, err
	}
	return &game{begun, begun.Catalog(), begun.Snapshots()}, nil
}

// stats is valid until it is next called.
func (g *game) stats() *protocol.Stats { return &g.look(protocol.View{}).Stats }

func (g *game) years(n protocol.Tick) protocol.Tick {
	return n * g.stats().Calendar.YearLength()
}

// hasRank reports whether the town has reached the rank of a name.
func (g *game) hasRank(name string) bool {
	wanted := slices.IndexFunc(g.catalog.Ranks, func(r protocol.RankInfo) bool { return r.Name == name })
	return wanted >= 0 && int(g.stats().Standing.Rank) >= wanted
}

// playUntil steps the game until something is so, and reports whether it was by a tick and with anyone left.
func (g *game) playUntil(end protocol.Tick, done func() bool) bool {
	for !done() {
		if g.Tick() >= end || g.stats().GameOver {
			return false
		}
		for range min(lookEvery, end-g.Tick()) {
			g.Step()
		}
	}
	return true
}

// leaveAlone plays with no orders for a time, or until nobody is left.
func (g *game) leaveAlone(span protocol.Tick) error {
	g.playUntil(g.Tick()+span, func() bool { return false })
	return g.Check()
}

// untimely counts those who have left, or died of anything but old age.
func (g *game) untimely() (lost int32) {
	for cause, n := range g.stats().Gone {
		if protocol.Reason(cause) != protocol.OldAge {
			lost += n
		}
	}
	return lost
}
