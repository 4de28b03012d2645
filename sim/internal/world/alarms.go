package world

import (
	"bytes"
	"fmt"
	"iter"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/protocol"
)

// alarms spare the systems of every tick from looking at everyone. Each person
// has one byte: the last eight bits of the tick at which their task or route
// next needs seeing to. An alarm may ring early, which changes nothing, and so
// they are not saved. It must never ring late.
type alarms []byte

// longestDoze is the furthest ahead that a byte can point.
const longestDoze = 255

func (w *World) rebuildAlarms() { w.alarms = bytes.Repeat([]byte{byte(w.Tick)}, w.People.Slots()) }

// Stir has the systems of this tick look at someone.
func (w *World) Stir(p Person) { w.alarms[ecs.Index(p)] = byte(w.Tick) }

// Stirred visits the people of a slice whose alarm rings in this tick.
func (w *World) Stirred(s crew.Slice) iter.Seq[Person] {
	return func(yield func(Person) bool) {
		for i := s.From; ; i++ {
			skip := bytes.IndexByte(w.alarms[i:s.To], byte(w.Tick))
			if i += skip; skip < 0 {
				return
			}
			if p := w.People.At(i); p != 0 && !yield(p) {
				return
			}
		}
	}
}

// Doze sets the alarm of the person in a slot for a later tick.
func (w *World) Doze(slot int, ticks protocol.Tick) {
	w.alarms[slot] = byte(w.Tick + min(max(ticks, 1), longestDoze))
}

// Calm returns for how many ticks, from the start of this one, someone has
// nothing to choose, plan, begin or end.
func (w *World) Calm(p Person) protocol.Tick {
	switch task := w.Tasks.Get(p); {
	case task.Purpose == Undecided:
		return 0
	case task.Arrived:
		return max(task.Until-w.Tick, 0)
	case w.Routes.Get(p).Path.Empty():
		return protocol.Tick(w.Positions.Get(p).Left)
	default:
		return longestDoze // the last step of their path sets the alarm
	}
}

// Reroute makes someone plan their way afresh.
func (w *World) Reroute(p Person) {
	*w.Routes.Get(p) = Route{}
	w.Stir(p)
}

func (w *World) checkAlarms() error {
	for p, row := range ecs.Query2(w.Positions, w.Routes) {
		wait, stalled := protocol.Tick(w.alarms[ecs.Index(p)]-byte(w.Tick)), row.A.Stride == 0 && !row.B.Path.Empty()
		if wait > w.Calm(p) || stalled && wait > 0 {
			return fmt.Errorf("no alarm rings late: that of %v would", w.Identities.Get(p).Name)
		}
	}
	return nil
}
