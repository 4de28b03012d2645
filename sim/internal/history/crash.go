package history

import (
	"fmt"
	"runtime/debug"
	"slices"

	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// Crash is sim.Crash. Catch fills in the cause and the stack, and Recover the rest.
type Crash struct {
	Cause  string
	Stack  []byte
	Tick   protocol.Tick // in which it happened
	Record *state.Record // of the game shortly before; nil if even that is out of reach
	Ticks  protocol.Tick // how many to run from Record
}

// Catch calls do, and returns nil unless that panics.
func Catch(do func()) (crash *Crash) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *crew.Panic:
			crash = &Crash{Cause: cause.Cause, Stack: cause.Stack}
		default:
			crash = &Crash{Cause: fmt.Sprint(cause), Stack: debug.Stack()}
		}
	}()
	do()
	return nil
}

// Recover returns a game to carry on with after g has crashed, or nil. It trusts only
// g's history, and replays that up to the command or the step that failed. If the
// replay fails too, it stays at the last checkpoint.
func (g *Game) Recover(c *Crash) (recovered *Game) {
	c.Tick = g.Tick()
	from, given := g.history.latest(c.Tick), len(g.history.log)
	if g.applying {
		given--
	}
	for _, replayed := range []bool{true, false} {
		Catch(func() {
			r, err := g.replayFrom(from)
			if err != nil {
				return
			}
			if replayed {
				for r.script = g.history.log[from.Commands:given]; r.Game.Tick() < c.Tick; {
					r.Step()
				}
				r.applyCommands()
			}
			r.script = g.history.log[len(r.Game.history.log):] // a replay never thins its log
			before := r.Branch()
			record := before.Record()
			record.Pending = slices.Concat(asPending(r.script, func(protocol.TimedCommand) bool { return true }), g.pending)
			if g.World.DraftFailed() { // Otherwise the next look at the game would fail too.
				before.World.DraftWith(nil)
			}
			recovered, c.Record, c.Ticks = before, record, c.Tick-before.Tick()+1
		})
		if c.Record != nil {
			break
		}
	}
	return recovered
}
