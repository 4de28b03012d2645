package ecs

import "iter"

// A query walks unbroken runs of matches with a plain loop, and yields from one
// place only so that the compiler inlines the caller's loop body. The
// slicing and max(start, 0) let it drop every bounds check from that loop.

// Query visits, in index order, the entities that have a component. The loop may
// change values, Spawn and DespawnLater. It may Set and Remove only in other stores.
func Query[E ID, A any](a *Store[E, A]) iter.Seq2[E, *A] {
	return func(yield func(E, *A) bool) {
		for start, end := nextRun(0, a.present); start < end; start, end = nextRun(end, a.present) {
			generations, as := a.world.generations[:end], a.values[:end]
			for i := max(start, 0); i < end; i++ {
				if !yield(makeID[E](i, generations[i]), &as[i]) {
					return
				}
			}
		}
	}
}

// Row2 points at the components of one match of Query2.
type Row2[A, B any] struct {
	A *A
	B *B
}

// Query2 is Query for the entities that have all of two components.
func Query2[E ID, A, B any](a *Store[E, A], b *Store[E, B]) iter.Seq2[E, Row2[A, B]] {
	return func(yield func(E, Row2[A, B]) bool) {
		for start, end := nextRun(0, a.present, b.present); start < end; start, end = nextRun(end, a.present, b.present) {
			generations, as, bs := a.world.generations[:end], a.values[:end], b.values[:end]
			for i := max(start, 0); i < end; i++ {
				if !yield(makeID[E](i, generations[i]), Row2[A, B]{&as[i], &bs[i]}) {
					return
				}
			}
		}
	}
}

// Row3 points at the components of one match of Query3.
type Row3[A, B, C any] struct {
	A *A
	B *B
	C *C
}

// Query3 is Query for the entities that have all of three components.
func Query3[E ID, A, B, C any](a *Store[E, A], b *Store[E, B], c *Store[E, C]) iter.Seq2[E, Row3[A, B, C]] {
	return func(yield func(E, Row3[A, B, C]) bool) {
		for start, end := nextRun(0, a.present, b.present, c.present); start < end; start, end = nextRun(end, a.present, b.present, c.present) {
			generations, as, bs, cs := a.world.generations[:end], a.values[:end], b.values[:end], c.values[:end]
			for i := max(start, 0); i < end; i++ {
				if !yield(makeID[E](i, generations[i]), Row3[A, B, C]{&as[i], &bs[i], &cs[i]}) {
					return
				}
			}
		}
	}
}

// Row4 points at the components of one match of Query4.
type Row4[A, B, C, D any] struct {
	A *A
	B *B
	C *C
	D *D
}

// Query4 is Query for the entities that have all of four components.
func Query4[E ID, A, B, C, D any](a *Store[E, A], b *Store[E, B], c *Store[E, C], d *Store[E, D]) iter.Seq2[E, Row4[A, B, C, D]] {
	return func(yield func(E, Row4[A, B, C, D]) bool) {
		for start, end := nextRun(0, a.present, b.present, c.present, d.present); start < end; start, end = nextRun(end, a.present, b.present, c.present, d.present) {
			generations, as, bs, cs, ds := a.world.generations[:end], a.values[:end], b.values[:end], c.values[:end], d.values[:end]
			for i := max(start, 0); i < end; i++ {
				if !yield(makeID[E](i, generations[i]), Row4[A, B, C, D]{&as[i], &bs[i], &cs[i], &ds[i]}) {
					return
				}
			}
		}
	}
}
