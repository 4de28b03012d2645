package history

import (
	"slices"

	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// Divergence is sim.Divergence: where a replay first differs from what was recorded.
type Divergence struct {
	From, To   protocol.Tick // the replay agreed at the first and not at the second
	Components []string      // the tables that differ; none if only a command's outcome does
}

// Verify replays the game's history from its start, and compares that with each
// digest and checkpoint and with the game as it is. It returns the first
// divergence, or nil. progress, if any, is told each tick that is reached.
func (g *Game) Verify(progress func(protocol.Tick)) (*Divergence, error) {
	r, err := g.replayFrom(g.history.start)
	if err != nil {
		return nil, err
	}
	recorded := &g.history.digests
	v := verifier{replayed: r.Game, recorded: recorded, agreed: g.Earliest(), alike: true}
	for next := 0; ; {
		now := r.Game.Tick()
		for ; next < len(recorded.ticks) && recorded.ticks[next] == now; next++ {
			v.compare(recorded.row(next))
		}
		if c := g.history.checkpoints.Latest(now); c != nil && c.Tick == now {
			v.compare(recorded.sumsOf(c.Moment().State))
		}
		v.alike = r.applyCommands() && v.alike
		if now == g.Tick() {
			v.compare(recorded.appendSums(nil, g.Engine))
		}
		if v.found != nil || now == g.Tick() {
			return v.found, nil
		}
		r.Game.Step()
		if progress != nil {
			progress(now + 1)
		}
	}
}

type verifier struct {
	replayed *Game
	recorded *digests
	agreed   protocol.Tick // when last compared
	alike    bool          // every command so far had the same outcome
	found    *Divergence   // the first
}

func (v *verifier) compare(recorded []state.Sum) {
	w := v.replayed.World
	replayed := v.recorded.appendSums(nil, v.replayed.Engine)
	if v.found != nil || slices.Equal(replayed, recorded) && v.alike {
		v.agreed = w.Tick
		return
	}
	v.found = &Divergence{From: v.agreed, To: w.Tick}
	for i, name := range v.recorded.tables {
		if replayed[i] != recorded[i] {
			v.found.Components = append(v.found.Components, name)
		}
	}
}
