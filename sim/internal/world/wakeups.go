package world

import (
	"bytes"
	"fmt"
	"iter"
	"runtime"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/protocol"
)

// wakeBytes saves the systems that run every tick from visiting everyone. Each person has one byte:
// the low eight bits of the tick at which they next need attention. Waking someone early changes
// nothing, so the bytes are not saved. Nobody may be woken late.
type wakeBytes []byte

// longestWait is the furthest ahead that a byte can point.
const longestWait = 255

// due visits the slots of a slice that are due to wake in a tick.
func (a wakeBytes) due(s crew.Slice, now protocol.Tick) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := s.From; ; i++ {
			skip := bytes.IndexByte(a[i:s.To], byte(now))
			i += skip
			if skip < 0 || !yield(i) {
				return
			}
		}
	}
}

// growWakeBytes adds bytes for the new slots, set to wake in this tick.
func (w *World) growWakeBytes() {
	for len(w.wakeTicks) < w.People.Slots() {
		w.wakeTicks, w.stepEnds = append(w.wakeTicks, byte(w.Tick)), append(w.stepEnds, byte(w.Tick))
	}
}

// Wake makes the systems visit someone in this tick.
func (w *World) Wake(p Person) { w.wakeTicks[ecs.Index(p)] = byte(w.Tick) }

// Woken visits the people of a slice whose task or route may need attention in this tick.
func (w *World) Woken(s crew.Slice) iter.Seq[Person] {
	return func(yield func(Person) bool) {
		for slot := range w.wakeTicks.due(s, w.Tick) {
			if p := w.People.At(slot); p != 0 && !yield(p) {
				return
			}
		}
	}
}

// WakeAfter wakes the person in a slot after so many ticks: at least one, and at most longestWait.
func (w *World) WakeAfter(slot int, ticks protocol.Tick) {
	w.wakeTicks[slot] = byte(w.Tick + min(max(ticks, 1), longestWait))
}

// StepsEnding visits the slots of a slice in which a step may end in this tick.
func (w *World) StepsEnding(s crew.Slice) iter.Seq[int] { return w.stepEnds.due(s, w.Tick) }

// SetStep starts a step that ends after so many ticks, or with zero, in this one.
func (w *World) SetStep(slot int, position *Position, ticks uint8) {
	position.Stride, position.Ends = max(ticks, 1), byte(w.Tick)+ticks
	w.stepEnds[slot] = position.Ends
}

func (w *World) rebuildWakeBytes() {
	w.growWakeBytes()
	for p, position := range ecs.Query(w.Positions) {
		w.stepEnds[ecs.Index(p)] = position.Ends
	}
}

// TicksUntilDue returns for how many ticks, from the start of this one, someone has
// nothing to choose, plan, begin or end.
func (w *World) TicksUntilDue(p Person) protocol.Tick {
	switch task := w.Tasks.At(p); {
	case task.Purpose == Undecided:
		return 0
	case task.Arrived:
		return max(task.Until-w.Tick, 0)
	case w.Routes.At(p).Path.Empty():
		return w.Positions.At(p).Left(w.Tick)
	default:
		return longestWait // Walking sets the wake-up when they begin the last step of their path.
	}
}

// Reroute makes someone plan their way afresh.
func (w *World) Reroute(p Person) {
	*w.Routes.At(p) = Route{}
	w.Wake(p)
}

func (w *World) checkWakeBytes() error {
	for p, row := range ecs.Query2(w.Positions, w.Routes) {
		wait, stalled := protocol.Tick(w.wakeTicks[ecs.Index(p)]-byte(w.Tick)), row.A.Stride == 0 && !row.B.Path.Empty()
		if wait > w.TicksUntilDue(p) || stalled && wait > 0 || row.A.Stride > 0 && w.stepEnds[ecs.Index(p)] != row.A.Ends {
			return fmt.Errorf("nobody wakes late: %v is due before their next wake-up", w.Identities.At(p).Name)
		}
	}
	return nil
}

// Go has no instruction to prefetch, so the methods below read a word of each component that a system is
// about to use. Read together, the cache misses overlap. Read as the system comes to them, each waits for the last.

// PrefetchWoken brings the tasks and routes of a slice's woken people into the processor's cache.
func (w *World) PrefetchWoken(s crew.Slice) {
	tasks, positions, routes, sum := w.Tasks.Values(), w.Positions.Values(), w.Routes.Values(), 0
	for slot := range w.wakeTicks.due(s, w.Tick) {
		if slot < len(tasks) { // A loaded game has no values for its last free slots.
			sum += int(w.People.At(slot)) + int(tasks[slot].Purpose) + int(tasks[slot].Until) + int(positions[slot].Stride) + int(routes[slot].Path[0])
		}
	}
	runtime.KeepAlive(sum)
}

// PrefetchChoosers does the same for all that a choice of a task reads about some people, and then about their homes and workplaces.
func (w *World) PrefetchChoosers(people []Person) {
	moods, sum := w.Moods.Values(), 0
	for _, p := range people {
		sum += int(w.Identities.At(p).Stage) + int(w.Needs.At(p).Unmet) + int(w.SinceOf(p)[0]) + int(w.Loads.At(p).Amount) +
			int(w.Labours.At(p).Tool) + int(w.Choices.At(p).Chosen) + int(w.Homes.Of(p)) + int(w.Jobs.Of(p)) +
			int(w.Tasks.At(p).Source.X) + int(w.Positions.At(p).Stride) + int(w.Routes.At(p).Path[0])
		if ecs.Index(p) < len(moods) {
			sum += int(moods[ecs.Index(p)].Wishes)
		}
	}
	for _, p := range people {
		if home := w.Homes.Of(p); home != 0 {
			sum += int(w.Centre(home).X)
		}
		if job := w.Jobs.Of(p); job != 0 {
			sum += int(w.Centre(job).X) + int(w.Buildings.At(job).Status.Reason)
		}
	}
	runtime.KeepAlive(sum)
}
