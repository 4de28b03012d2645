package crew

import "iter"

// SliceSize is the number of slots in one piece of work. It does not depend on the number of
// workers, so neither does anything that a pass sums by slice.
const SliceSize = 960

// usualIntents is the initial capacity of a slice's list, which is enough for all but the busiest
// ticks.
const usualIntents = 32

// Slice is the slots from From up to but not including To, and the worker that processes them.
type Slice struct{ Worker, From, To int }

// Pass is the parallel half of a system. Its function may read anything that no
// slice writes, and write only to the entities of its own slice. For any other
// change it appends an intent to the list that it is given, which is empty.
type Pass[Intent any] struct {
	collect func(Slice, []Intent) []Intent
	slots   int
	lists   [][]Intent // by slice
}

// NewPass returns a pass. It allocates only while its lists grow.
func NewPass[Intent any](collect func(Slice, []Intent) []Intent) *Pass[Intent] {
	return &Pass[Intent]{collect: collect}
}

// Run calls the pass's function for every slice of the first slots slots, and returns when all are
// done.
func (p *Pass[Intent]) Run(c *Crew, slots int) {
	slices := (slots + SliceSize - 1) / SliceSize
	for len(p.lists) < slices {
		p.lists = append(p.lists, make([]Intent, 0, usualIntents))
	}
	p.slots, p.lists = slots, p.lists[:slices]
	c.run(p, slices)
}

func (p *Pass[Intent]) do(worker, slice int) {
	from := slice * SliceSize
	p.lists[slice] = p.collect(Slice{worker, from, min(from+SliceSize, p.slots)}, p.lists[slice][:0])
}

// Intents visits what the last Run collected, in slot order.
func (p *Pass[Intent]) Intents() iter.Seq[*Intent] {
	return func(yield func(*Intent) bool) {
		for _, list := range p.lists {
			for i := range list {
				if !yield(&list[i]) {
					return
				}
			}
		}
	}
}

// Each calls a function once for each index below n, on any of the workers, and returns when all are done. The calls
// must be independent. Keep the function between calls, as making one allocates.
func (c *Crew) Each(n int, do func(worker, index int)) { c.run(eachJob(do), n) }

type eachJob func(worker, index int)

func (j eachJob) do(worker, index int) { j(worker, index) }
