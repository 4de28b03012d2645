package sim

import (
	"fmt"
	"slices"
	"strings"

	"hearthgrid/sim/internal/history"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// Version numbers the behaviour of the simulation. It rises whenever the same
// state, rules and commands would come to something else.
const Version = history.Version

// Summary tells the game from others.
func (g *Game) Summary() protocol.Summary { return g.inner.Summary() }

// Rules returns those that the game is played by, as TOML with every value spelled out.
func (g *Game) Rules() []byte { return g.world.Rules.Text() }

// Record returns all that a save holds. It shares nothing that the game will change.
func (g *Game) Record() *state.Record { return g.inner.Record() }

// Restore carries on from a record exactly as the game that made it would have.
// If another Version recorded its history, replay starts again from its state, and
// the moments that it stored become Archived.
func Restore(record *state.Record) (*Game, error) {
	g, err := history.Restore(record, schedule)
	if err != nil {
		return nil, err
	}
	return wrap(g), nil
}

// Checkpoint makes rewinding to about now quick. Call it between steps as often as
// you like: it acts only when the steps since the last checkpoint were much more work
// than taking one is.
func (g *Game) Checkpoint() { g.inner.Checkpoint() }

// Earliest returns the tick from which the game's history can be replayed. It is 0
// unless Gaps gives a reason.
func (g *Game) Earliest() protocol.Tick { return g.inner.Earliest() }

// Gaps returns the spans up to Earliest that cannot be replayed, in order. One that starts and
// ends at the same tick stands for the first of that tick's commands.
func (g *Game) Gaps() []protocol.Gap { return slices.Clone(g.inner.Gaps()) }

// Archived returns the ticks before Earliest that Rewind can reach, in order: the
// moments that other Versions stored, and those that thinning has left.
func (g *Game) Archived() []protocol.Tick { return g.inner.Archived() }

// Rewind returns the game as it was at a tick, before that tick's commands, and
// leaves g as it is. progress, if any, is told each tick that is reached.
func (g *Game) Rewind(tick protocol.Tick, progress func(protocol.Tick)) (*Game, error) {
	then, err := g.inner.Rewind(tick, progress)
	if err != nil {
		return nil, err
	}
	return wrap(then), nil
}

// RewindUntil replays the history from Earliest, and returns the game as Rewind would at the first tick at
// which a condition holds, or nil if there is none. holds is given the same game at every tick, and must not change it.
func (g *Game) RewindUntil(holds func(then *Game) bool) (*Game, error) {
	replay, err := g.inner.ReplayTowards(g.Earliest())
	if err != nil {
		return nil, err
	}
	for then := wrap(replay.Game); !holds(then); replay.Step() {
		if then.Tick() >= g.Tick() {
			return nil, nil
		}
	}
	return wrap(replay.Branch()), nil
}

// Divergence is the error of a history that does not lead where it says.
type Divergence struct {
	From, To   protocol.Tick // the replay agreed at the first and not at the second
	Components []string      // the tables that differ; none if only a command's outcome does
}

func (d *Divergence) Error() string {
	what := "in " + strings.Join(d.Components, ", ")
	if len(d.Components) == 0 {
		what = "where a command is refused in one and obeyed in the other"
	}
	return fmt.Sprintf("the replay and the save first differ between ticks %d and %d, %s", d.From, d.To, what)
}

// Verify replays the game's history from Earliest, and compares that with each
// digest and checkpoint and with the game as it is. Where they part, it returns a
// *Divergence. progress, if any, is told each tick that is reached.
func (g *Game) Verify(progress func(protocol.Tick)) error {
	divergence, err := g.inner.Verify(progress)
	if divergence != nil {
		return (*Divergence)(divergence)
	}
	return err
}

// Crash is a panic of the simulation, and the way to bring it about again.
type Crash struct {
	Cause  string
	Stack  []byte
	Tick   protocol.Tick // in which it happened
	Record *state.Record // of the game shortly before; nil if even that is out of reach
	Ticks  protocol.Tick // how many to run from Record
}

// Guard calls do, which works on g, and returns nil unless that panics. After a
// crash g is in no state to be used.
func (g *Game) Guard(do func()) *Crash {
	crash := history.Catch(do)
	if crash != nil {
		g.inner.Recover(crash)
	}
	return (*Crash)(crash)
}
