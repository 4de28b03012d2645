// Package crew shares a pass over entities among goroutines, so that their
// number changes no outcome: workers collect intents over slices of slots, and
// the caller applies them in slot order. It imports only the standard library.
package crew

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync/atomic"
)

// Crew is the workers of one game. Worker 0 is the goroutine that steps it. The
// others are started when there is work, and end soon after there is none.
type Crew struct{ team *team }

// team is a crew of one size. A helper may outlive it by a moment.
type team struct {
	lanes   []lane
	helpers []func() // made once, as a go statement with arguments allocates
	job     job      // written only while no slice is out
	failure atomic.Pointer[Panic]

	_          cacheLine
	unfinished atomic.Int32 // slices
	_          cacheLine
}

type job interface{ do(worker, slice int) }

// Panic is what a pass panics with once all its slices are over, if one of them did.
type Panic struct {
	Cause string
	Stack []byte // of the worker
}

func (p *Panic) Error() string { return p.Cause }

type cacheLine [64]byte

// lane is the slices that are one worker's to begin with. It takes them from the
// front and so finds them in its own cache from pass to pass; a worker who has
// run out takes from the back.
type lane struct {
	span  atomic.Uint64 // the first in the high half, the end in the low
	awake atomic.Bool
	_     cacheLine
}

// SetSize sets the number of workers, between passes. The zero Crew has one.
func (c *Crew) SetSize(workers int) { c.team = newTeam(max(workers, 1)) }

// Size returns the number of workers.
func (c *Crew) Size() int {
	if c.team == nil {
		return 1
	}
	return len(c.team.lanes)
}

// run does every slice of a job, and returns when all are done.
func (c *Crew) run(j job, slices int) {
	if workers := min(c.Size(), slices); workers > 1 {
		c.team.share(j, slices, workers)
		return
	}
	for slice := range slices {
		j.do(0, slice)
	}
}

func newTeam(workers int) *team {
	t := &team{lanes: make([]lane, workers)}
	for worker := range t.lanes {
		t.helpers = append(t.helpers, func() { t.help(worker) })
	}
	return t
}

func (t *team) share(j job, slices, workers int) {
	t.job = j
	t.unfinished.Store(int32(slices))
	for worker := range workers {
		l := &t.lanes[worker]
		l.span.Store(uint64(worker*slices/workers)<<32 | uint64((worker+1)*slices/workers))
		if worker > 0 && l.awake.CompareAndSwap(false, true) {
			go t.helpers[worker]()
		}
	}
	t.work(0)
	for looks := 1; t.unfinished.Load() > 0; looks++ {
		if looks%looksPerYield == 0 {
			runtime.Gosched()
		}
	}
	if t.failure.Load() != nil {
		panic(t.failure.Swap(nil))
	}
}

// A tick is several short passes, and waking a thread takes as long as one of
// them. So a helper watches its lane for a fraction of a millisecond before it
// ends, yielding often in case there are more workers than cores.
const (
	looksPerYield = 1 << 12
	patience      = 1 << 19 // looks
)

func (t *team) help(worker int) {
	l := &t.lanes[worker]
	for looks := 1; looks < patience; looks++ {
		if span := l.span.Load(); uint32(span>>32) < uint32(span) {
			t.work(worker)
			looks = 0
		} else if looks%looksPerYield == 0 {
			runtime.Gosched()
		}
	}
	l.awake.Store(false)
}

// work empties the worker's own lane and then the others.
func (t *team) work(worker int) {
	var done int32
	for i := range t.lanes {
		l := &t.lanes[(worker+i)%len(t.lanes)]
		for slice, found := l.take(i == 0); found; slice, found = l.take(i == 0) {
			t.do(worker, slice)
			done++
		}
	}
	t.unfinished.Add(-done)
}

// do hands a panic to the goroutine that steps the game, the only one that can deal with it.
func (t *team) do(worker, slice int) {
	defer func() {
		if cause := recover(); cause != nil {
			t.failure.CompareAndSwap(nil, &Panic{fmt.Sprint(cause), debug.Stack()})
		}
	}()
	t.job.do(worker, slice)
}

func (l *lane) take(front bool) (slice int, found bool) {
	for {
		span := l.span.Load()
		switch first, end := int(span>>32), int(uint32(span)); {
		case first >= end:
			return 0, false
		case front && l.span.CompareAndSwap(span, span+1<<32):
			return first, true
		case !front && l.span.CompareAndSwap(span, span-1):
			return end - 1, true
		}
	}
}
