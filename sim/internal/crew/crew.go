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

// Crew is the worker pool of one game. Worker 0 is the goroutine that steps the game. The others,
// called helpers, start when there is work and exit soon after it runs out.
type Crew struct {
	// OnPass, unless it is nil, is told as each pass begins and ends, so that a benchmark can time them.
	OnPass func(begins bool)

	pool           *pool
	parallelPasses int
}

// pool is the state of a Crew for one number of workers. SetSize replaces it, and an idle helper
// may briefly go on using the old one.
type pool struct {
	queues  []workQueue
	helpers []func() // made once, as a go statement with arguments allocates
	job     job      // written only while no slice is queued or running
	failure atomic.Pointer[Panic]

	_          cacheLine
	unfinished atomic.Int32 // the number of slices not yet done
	_          cacheLine
}

type job interface{ do(worker, slice int) }

// Panic carries a worker's panic to the caller of a pass, which panics with it once every slice has
// finished.
type Panic struct {
	Cause string
	Stack []byte // of the worker
}

func (p *Panic) Error() string { return p.Cause }

type cacheLine [64]byte

// workQueue holds the slices first assigned to one worker. The owner takes them from the front, so
// it tends to get the same slices in each pass and finds them in its CPU cache. A worker that has
// run out steals from the back.
type workQueue struct {
	span    atomic.Uint64 // the first slice in the high 32 bits, and the end in the low 32
	running atomic.Bool
	_       cacheLine
}

// SetSize sets the number of workers, between passes. The zero Crew has one.
func (c *Crew) SetSize(workers int) { c.pool = newPool(max(workers, 1)) }

// Size returns the number of workers.
func (c *Crew) Size() int {
	if c.pool == nil {
		return 1
	}
	return len(c.pool.queues)
}

// ParallelPasses returns how many passes have been shared among several workers. A pass
// over a single slice never is, so a test of workers has to check that there were some.
func (c *Crew) ParallelPasses() int { return c.parallelPasses }

// run does every slice of a job, and returns when all are done.
func (c *Crew) run(j job, slices int) {
	if c.OnPass != nil {
		c.OnPass(true)
		defer c.OnPass(false)
	}
	if workers := min(c.Size(), slices); workers > 1 {
		c.parallelPasses++
		c.pool.runParallel(j, slices, workers)
		return
	}
	for slice := range slices {
		j.do(0, slice)
	}
}

func newPool(workers int) *pool {
	p := &pool{queues: make([]workQueue, workers)}
	for worker := range p.queues {
		p.helpers = append(p.helpers, func() { p.helperLoop(worker) })
	}
	return p
}

func (p *pool) runParallel(j job, slices, workers int) {
	p.job = j
	p.unfinished.Store(int32(slices))
	for worker := range workers {
		q := &p.queues[worker]
		q.span.Store(uint64(worker*slices/workers)<<32 | uint64((worker+1)*slices/workers))
		if worker > 0 && q.running.CompareAndSwap(false, true) {
			go p.helpers[worker]()
		}
	}
	p.drainQueues(0)
	for spins := 1; p.unfinished.Load() > 0; spins++ {
		if spins%spinsPerCallersYield == 0 {
			runtime.Gosched()
		}
	}
	if p.failure.Load() != nil {
		panic(p.failure.Swap(nil))
	}
}

// The caller of a pass hardly ever yields while it waits for the last slices. It may be locked to its thread, as the main
// goroutine is in any program that imports Ebitengine, and then each yield puts that thread to sleep.
const spinsPerCallersYield = 1 << 21

// A tick is several short passes, and waking a thread takes as long as one of them. So an idle
// helper spins on its queue for a fraction of a millisecond before it exits. It yields often, in
// case there are more workers than cores.
const (
	spinsPerYield = 1 << 12
	idleSpins     = 1 << 19 // spins before an idle helper exits
)

func (p *pool) helperLoop(worker int) {
	q := &p.queues[worker]
	for spins := 1; spins < idleSpins; spins++ {
		if span := q.span.Load(); uint32(span>>32) < uint32(span) {
			p.drainQueues(worker)
			spins = 0
		} else if spins%spinsPerYield == 0 {
			runtime.Gosched()
		}
	}
	q.running.Store(false)
}

// drainQueues empties the worker's own queue, and then steals from the others.
func (p *pool) drainQueues(worker int) {
	var done int32
	for i := range p.queues {
		q := &p.queues[(worker+i)%len(p.queues)]
		for slice, found := q.take(i == 0); found; slice, found = q.take(i == 0) {
			p.do(worker, slice)
			done++
		}
	}
	p.unfinished.Add(-done)
}

// do runs one slice. It stores any panic for the goroutine that steps the game, which is the only
// one that can deal with it.
func (p *pool) do(worker, slice int) {
	defer func() {
		if cause := recover(); cause != nil {
			p.failure.CompareAndSwap(nil, &Panic{fmt.Sprint(cause), debug.Stack()})
		}
	}()
	p.job.do(worker, slice)
}

func (q *workQueue) take(front bool) (slice int, found bool) {
	for {
		span := q.span.Load()
		switch first, end := int(span>>32), int(uint32(span)); {
		case first >= end:
			return 0, false
		case front && q.span.CompareAndSwap(span, span+1<<32):
			return first, true
		case !front && q.span.CompareAndSwap(span, span-1):
			return end - 1, true
		}
	}
}
