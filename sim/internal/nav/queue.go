package nav

import "math/bits"

// queue is a bucket queue. It returns entries in the rough order of their keys: bucket by bucket,
// and newest first within a bucket. That is far cheaper than a heap, and a search stays exact
// provided that it expands a node again whenever it finds a quicker way there.
type queue[T any] struct {
	shift   uint8 // a bucket holds 1<<shift keys
	current int32 // the lowest bucket that may be in use, counted from key 0
	size    int32
	heads   [buckets]int32 // a ring of lists of entries
	filled  [buckets / 64]uint64
	entries []entry[T]
	free    int32 // a list of spare entries, which ends just past the last
}

const (
	buckets = 1024
	noEntry = 0
)

// entry is a place, with the cost at which it was reached: if it has been reached
// more cheaply since, the entry is out of date.
type entry[T any] struct {
	at   T
	cost Cost
	next int32
}

// reset empties the queue for keys from least up, in buckets no wider than width.
func (q *queue[T]) reset(least, width Cost) {
	for word, filled := range q.filled {
		for ; filled != 0; filled &= filled - 1 {
			q.heads[word*64+bits.TrailingZeros64(filled)] = noEntry
		}
	}
	clear(q.filled[:])
	q.shift = uint8(bits.Len32(uint32(width)) - 1)
	q.current, q.size = int32(least)>>q.shift, 0
	q.entries, q.free = append(q.entries[:0], entry[T]{}), noEntry+1
}

// floor returns a bound below the key last popped and all those still queued.
func (q *queue[T]) floor() Cost { return Cost(q.current << (q.shift % 32)) }

// lowerFloor makes room for a key that may be below floor.
func (q *queue[T]) lowerFloor(key Cost) { q.current = min(q.current, int32(key)>>(q.shift%32)) }

// push adds an entry, whose key must be at least floor. A key beyond the ring's range is safe, and
// merely comes out early. Like pop, it is written to compile with few branches, because they would
// be mispredicted half the time.
func (q *queue[T]) push(key Cost, at T, cost Cost) {
	bucket := uint32(min(int32(key)>>(q.shift%32), q.current+buckets-1)) % buckets
	i := q.free
	if int(i) == len(q.entries) {
		q.entries = append(q.entries, entry[T]{next: i + 1})
	}
	e := &q.entries[i]
	q.free = e.next
	*e = entry[T]{at: at, cost: cost, next: q.heads[bucket]}
	q.heads[bucket] = i
	q.filled[bucket/64] |= 1 << (bucket % 64)
	q.size++
}

func (q *queue[T]) pop() (at T, cost Cost) {
	bucket := uint32(q.current) % buckets
	for q.filled[bucket/64]>>(bucket%64) == 0 {
		q.current += int32(64 - bucket%64)
		bucket = uint32(q.current) % buckets
	}
	q.current += int32(bits.TrailingZeros64(q.filled[bucket/64] >> (bucket % 64)))
	bucket = uint32(q.current) % buckets
	i := q.heads[bucket]
	e := &q.entries[i]
	var emptied uint64
	if e.next == noEntry {
		emptied = 1
	}
	q.filled[bucket/64] &^= emptied << (bucket % 64)
	q.heads[bucket], e.next, q.free = e.next, q.free, i
	q.size--
	return e.at, e.cost
}
