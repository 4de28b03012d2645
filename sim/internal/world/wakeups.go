package world

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"runtime"
	"slices"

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

// wakeBlock is how many bytes are compared together. The lists have the capacity for a whole last block.
const wakeBlock = 64

// The compiler refuses this unless a slice is whole blocks, so that no two workers share one.
const _ uint = -(crew.SliceSize % wakeBlock)

// due returns a bit for each slot of a block, short of an end, that is due to wake in a tick. It compares
// eight bytes at a time, and has no branch to mispredict.
func (a wakeBytes) due(first, end int, now protocol.Tick) uint64 {
	const ones, lows, gather = 0x0101010101010101, 0x7f7f7f7f7f7f7f7f, 0x0002040810204081
	block, wanted := (*[wakeBlock]byte)(a[first:first+wakeBlock]), uint64(byte(now))*ones
	eight := func(from int) uint64 {
		differs := binary.LittleEndian.Uint64(block[from:]) ^ wanted
		equal := ^(differs&lows + lows | differs | lows) // the top bit of each byte that matches
		return equal * gather >> 56 << from
	}
	return (eight(0) | eight(8) | eight(16) | eight(24) | eight(32) | eight(40) | eight(48) | eight(56)) & (1<<min(end-first, wakeBlock) - 1)
}

// growWakeBytes adds bytes for the new slots, set to wake in this tick.
func (w *World) growWakeBytes() {
	for len(w.wakeTicks) < w.People.Slots() {
		w.wakeTicks, w.stepEnds = append(w.wakeTicks, byte(w.Tick)), append(w.stepEnds, byte(w.Tick))
		w.purposes = append(w.purposes, Undecided)
	}
	w.woken = append(w.woken, make([]uint64, len(w.wakeTicks)/wakeBlock+1-len(w.woken))...)
	w.wakeTicks, w.stepEnds = slices.Grow(w.wakeTicks, wakeBlock), slices.Grow(w.stepEnds, wakeBlock)
}

// Wake makes the systems visit someone in this tick.
func (w *World) Wake(p Person) {
	slot := ecs.Index(p)
	w.wakeTicks[slot] = byte(w.Tick)
	w.woken[slot/wakeBlock] |= 1 << (slot % wakeBlock)
}

// FindWoken notes who in a slice is due to wake in this tick. The first system of the tick to visit them calls it.
func (w *World) FindWoken(s crew.Slice) {
	for first := s.From; first < s.To; first += wakeBlock {
		w.woken[first/wakeBlock] = w.wakeTicks.due(first, s.To, w.Tick)
	}
}

// AppendWoken appends the people of a slice whose task or route may need attention in this tick.
func (w *World) AppendWoken(people []Person, s crew.Slice) []Person {
	for first := s.From; first < s.To; first += wakeBlock {
		for due := w.woken[first/wakeBlock]; due != 0; due &= due - 1 {
			if p := w.People.At(first + bits.TrailingZeros64(due)); p != 0 {
				people = append(people, p)
			}
		}
	}
	return people
}

// PurposeOf returns the purpose of someone's task. A pass over everyone is spared a cache miss for each task that it need not read.
func (w *World) PurposeOf(p Person) Purpose { return w.purposes[ecs.Index(p)] }

// WakeAfter wakes the person in a slot after so many ticks: at least one, and at most longestWait.
func (w *World) WakeAfter(slot int, ticks protocol.Tick) {
	w.wakeTicks[slot] = byte(w.Tick + min(max(ticks, 1), longestWait))
}

// AppendStepsEnding appends the slots of a slice in which a step may end in this tick.
func (w *World) AppendStepsEnding(slots []int32, s crew.Slice) []int32 {
	end := min(s.To, len(w.Positions.Values())) // A loaded game has no values for its last free slots.
	for first := s.From; first < end; first += wakeBlock {
		for due := w.stepEnds.due(first, end, w.Tick); due != 0; due &= due - 1 {
			slots = append(slots, int32(first+bits.TrailingZeros64(due)))
		}
	}
	return slots
}

// SetStep starts a step that ends after so many ticks, or with zero, in this one.
func (w *World) SetStep(slot int, position *Position, ticks uint8) {
	position.Stride, position.Ends = max(ticks, 1), byte(w.Tick)+ticks
	w.stepEnds[slot] = position.Ends
}

func (w *World) rebuildWakeBytes() {
	w.growWakeBytes()
	for p, position := range ecs.Query(w.Positions) {
		w.stepEnds[ecs.Index(p)] = position.Ends
		w.purposes[ecs.Index(p)] = w.Tasks.At(p).Purpose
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
	for p, task := range ecs.Query(w.Tasks) {
		if w.PurposeOf(p) != task.Purpose {
			return fmt.Errorf("caches equal a recomputation: not the purpose of %v", w.Identities.At(p).Name)
		}
	}
	return nil
}

// Go has no instruction to prefetch, so the methods below read a word of each component that a system is
// about to use. Read together, the cache misses overlap. Read as the system comes to them, each waits for the last.

// PrefetchTasks brings the tasks and routes of some people into the processor's cache.
func (w *World) PrefetchTasks(people []Person) {
	sum := 0
	for _, p := range people {
		sum += int(w.Tasks.At(p).Purpose) + int(w.Tasks.At(p).Until) + int(w.Positions.At(p).Stride) + int(w.Routes.At(p).Path[0])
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
