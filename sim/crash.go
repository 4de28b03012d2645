package sim

import (
	"fmt"
	"runtime/debug"
	"slices"

	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// Crash is a panic of the simulation, and the way to bring it about again.
type Crash struct {
	Cause  string
	Stack  []byte
	Tick   protocol.Tick // in which it happened
	Record *state.Record // of the game shortly before; nil if even that is out of reach
	Ticks  protocol.Tick // how many to run from Record

	sound *Game // to carry on with, if there is a Record
}

// Guard calls do, which works on g, and returns nil unless that panics. After a
// crash g is in no state to be used.
func (g *Game) Guard(do func()) *Crash {
	crash := catch(do)
	if crash != nil {
		crash.retrace(g)
	}
	return crash
}

func catch(do func()) (crash *Crash) {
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

// retrace trusts only the history of the game that crashed. It replays that up to
// the command or the step that failed, or if it cannot, stays at a checkpoint.
func (c *Crash) retrace(g *Game) {
	c.Tick = g.Tick()
	from, given := g.history.latest(c.Tick), len(g.history.log)
	if g.obeying {
		given--
	}
	for _, replayed := range []bool{true, false} {
		catch(func() {
			r, err := g.replayFrom(from)
			if err != nil {
				return
			}
			if replayed {
				for r.script = g.history.log[from.Commands:given]; r.game.Tick() < c.Tick; {
					r.step()
				}
				r.giveOrders()
			}
			r.script = g.history.log[len(r.game.history.log):]
			sound := r.branch()
			record := sound.Record()
			record.Pending = slices.Concat(toCome(r.script, func(protocol.TimedCommand) bool { return true }), g.pending)
			c.sound, c.Record, c.Ticks = sound, record, c.Tick-sound.Tick()+1
		})
		if c.Record != nil {
			return
		}
	}
}
