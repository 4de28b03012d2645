package sim

import (
	"fmt"
	"strings"

	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// Divergence is the error of a history that does not lead where it says.
type Divergence struct {
	From, To   protocol.Tick // the replay agreed at the first and not at the second
	Components []string      // the tables that differ; none if only a command's fate does
}

func (d *Divergence) Error() string {
	what := "in " + strings.Join(d.Components, ", ")
	if len(d.Components) == 0 {
		what = "where a command is refused in one and obeyed in the other"
	}
	return fmt.Sprintf("the replay and the save first differ between ticks %d and %d, %s", d.From, d.To, what)
}

// Verify replays the game's history from its start, and compares that with each
// digest and checkpoint and with the game as it is. Where they part, it returns a
// *Divergence. progress, if any, is told each tick that is reached.
func (g *Game) Verify(progress func(protocol.Tick)) error {
	r, err := g.replayFrom(g.history.start)
	if err != nil {
		return err
	}
	v := verifier{replayed: r.game, agreed: g.Earliest(), digests: g.history.digests, alike: true}
	for {
		now := r.game.Tick()
		for ; len(v.digests) > 0 && v.digests[0].tick == now; v.digests = v.digests[1:] {
			v.compare(v.digests[0])
		}
		if c := g.history.checkpoints.Latest(now); c != nil && c.Tick == now {
			v.compare(v.digestOf(c.Moment()))
		}
		if v.alike = r.giveOrders() && v.alike; now == g.Tick() {
			v.compare(digestOf(g.world))
		}
		if v.found != nil {
			return v.found
		} else if now == g.Tick() {
			return nil
		}
		if r.game.Step(); progress != nil {
			progress(now + 1)
		}
	}
}

type verifier struct {
	replayed *Game
	digests  []digest      // still to be reached
	agreed   protocol.Tick // when last compared
	alike    bool          // every command so far met the same fate
	found    *Divergence   // the first
}

func (v *verifier) digestOf(m state.Moment) digest {
	d := digest{tick: m.Tick}
	for i, name := range v.replayed.world.TableNames() {
		d.sums[i] = m.State.Table(name).Sum()
	}
	return d
}

func (v *verifier) compare(recorded digest) {
	w := v.replayed.world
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
