package history

import (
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
	v := verifier{replayed: r.Game, agreed: g.Earliest(), digests: g.history.digests, alike: true}
	for {
		now := r.Game.Tick()
		for ; len(v.digests) > 0 && v.digests[0].tick == now; v.digests = v.digests[1:] {
			v.compare(v.digests[0])
		}
		if c := g.history.checkpoints.Latest(now); c != nil && c.Tick == now {
			v.compare(v.digestOf(c.Moment()))
		}
		v.alike = r.applyCommands() && v.alike
		if now == g.Tick() {
			v.compare(digestOf(g.World))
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
	digests  []digest      // still to be reached
	agreed   protocol.Tick // when last compared
	alike    bool          // every command so far had the same outcome
	found    *Divergence   // the first
}

func (v *verifier) digestOf(m state.Moment) digest {
	d := digest{tick: m.Tick}
	for i, name := range v.replayed.World.TableNames() {
		d.sums[i] = m.State.Table(name).Sum()
	}
	return d
}

func (v *verifier) compare(recorded digest) {
	w := v.replayed.World
	replayed := digestOf(w)
	if v.found != nil || replayed == recorded && v.alike {
		v.agreed = w.Tick
		return
	}
	v.found = &Divergence{From: v.agreed, To: w.Tick}
	for i, name := range w.TableNames() {
		if replayed.sums[i] != recorded.sums[i] {
			v.found.Components = append(v.found.Components, name)
		}
	}
}
