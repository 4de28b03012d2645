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
// has one byte: the last eight bits of the tick at which they next need seeing
// to. An alarm may ring early, which changes nothing, and so they are not saved.
// It must never ring late.
type alarms []byte

// longestDoze is the furthest ahead that a byte can point.
const longestDoze = 255

// ringing visits the slots of a slice whose alarm rings in a tick.
func (a alarms) ringing(s crew.Slice, now protocol.Tick) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := s.From; ; i++ {
			skip := bytes.IndexByte(a[i:s.To], byte(now))
			if i += skip; skip < 0 || !yield(i) {
				return
			}
		}
	}
}

// fitAlarms gives each new slot alarms that ring now.
func (w *World) fitAlarms() {
	for len(w.stirs) < w.People.Slots() {
		w.stirs, w.footfalls = append(w.stirs, byte(w.Tick)), append(w.footfalls, byte(w.Tick))
	}
}

// Stir has the systems of this tick look at someone.
func (w *World) Stir(p Person) { w.stirs[ecs.Index(p)] = byte(w.Tick) }

// Stirred visits the people of a slice whose task or route may need seeing to.
func (w *World) Stirred(s crew.Slice) iter.Seq[Person] {
	return func(yield func(Person) bool) {
		for slot := range w.stirs.ringing(s, w.Tick) {
			if p := w.People.At(slot); p != 0 && !yield(p) {
				return
			}
		}
	}
}

// Doze has the person in a slot stirred in a later tick.
func (w *World) Doze(slot int, ticks protocol.Tick) {
	w.stirs[slot] = byte(w.Tick + min(max(ticks, 1), longestDoze))
}

// Footfalls visits the slots of a slice in which a step may end in this tick.
func (w *World) Footfalls(s crew.Slice) iter.Seq[int] { return w.footfalls.ringing(s, w.Tick) }

// SetStep starts a step that ends after so many ticks, or with zero, in this one.
func (w *World) SetStep(slot int, position *Position, ticks uint8) {
	position.Stride, position.Ends = max(ticks, 1), byte(w.Tick)+ticks
	w.footfalls[slot] = position.Ends
}

func (w *World) rebuildAlarms() {
	w.fitAlarms()
	for p, position := range ecs.Query(w.Positions) {
		w.footfalls[ecs.Index(p)] = position.Ends
	}
}

// Calm returns for how many ticks, from the start of this one, someone has
// nothing to choose, plan, begin or end.
func (w *World) Calm(p Person) protocol.Tick {
	switch task := w.Tasks.At(p); {
	case task.Purpose == Undecided:
		return 0
	case task.Arrived:
		return max(task.Until-w.Tick, 0)
	case w.Routes.At(p).Path.Empty():
		return w.Positions.At(p).Left(w.Tick)
	default:
		return longestDoze // the last step of their path sets the alarm
	}
}

// Reroute makes someone plan their way afresh.
func (w *World) Reroute(p Person) {
	*w.Routes.At(p) = Route{}
	w.Stir(p)
}

func (w *World) checkAlarms() error {
	for p, row := range ecs.Query2(w.Positions, w.Routes) {
		wait, stalled := protocol.Tick(w.stirs[ecs.Index(p)]-byte(w.Tick)), row.A.Stride == 0 && !row.B.Path.Empty()
		if wait > w.Calm(p) || stalled && wait > 0 || row.A.Stride > 0 && w.footfalls[ecs.Index(p)] != row.A.Ends {
			return fmt.Errorf("no alarm rings late: that of %v would", w.Identities.At(p).Name)
		}
	}
	return nil
}
