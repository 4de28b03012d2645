// Package ecs stores entities and their components. It imports only the
// standard library.
//
// A World holds one family of entities under its own ID type. Entities that are
// queried together thus sit together in memory, and the compiler keeps one
// family's IDs out of another's stores.
//
// Two promises make it fit for deterministic simulations: queries visit
// entities in index order, and Spawn always takes the lowest free index. A
// world's future therefore depends on its Generations and components alone.
package ecs

import "slices"

// ID is the constraint on entity IDs: an index in the low 32 bits and a
// generation in the high ones. The zero ID is never alive, and means none.
type ID interface{ ~uint64 }

// Index returns e's slot, for tables kept beside the stores. Slots are reused.
func Index[E ID](e E) int { return int(uint32(e)) }

func makeID[E ID](index int, generation uint32) E { return E(generation)<<32 | E(index) }

// World is a family of entities. Its zero value is empty and ready for use.
type World[E ID] struct {
	generations []uint32 // by index; odd while the slot is in use
	alive       bitset
	firstFree   int // no slot below it is free
	stores      []interface{ remove(index int) }
	doomed      []E // the command buffer
}

// Spawn creates an entity with no components. It is safe during a query.
func (w *World[E]) Spawn() E {
	i := w.alive.next(w.firstFree, false)
	if i == len(w.generations) {
		w.generations = append(w.generations, 0)
	}
	w.generations[i]++
	w.alive.set(i)
	w.firstFree = i + 1
	return makeID[E](i, w.generations[i])
}

// Alive reports whether e has been spawned and not despawned.
func (w *World[E]) Alive(e E) bool { return e != 0 && w.At(Index(e)) == e }

// At returns the entity in a slot, or zero if the slot is free.
func (w *World[E]) At(index int) E {
	if !w.alive.has(index) {
		return 0
	}
	return makeID[E](index, w.generations[index])
}

// Slots returns one more than the highest index that has ever been in use.
func (w *World[E]) Slots() int { return len(w.generations) }

// Despawn removes e and its components. It ignores a stale ID.
func (w *World[E]) Despawn(e E) {
	if !w.Alive(e) {
		return
	}
	i := Index(e)
	for _, s := range w.stores {
		s.remove(i)
	}
	w.generations[i]++
	w.alive.clear(i)
	w.firstFree = min(w.firstFree, i)
}

// DespawnLater is Despawn for use in a query. It takes effect at the next Flush.
func (w *World[E]) DespawnLater(e E) { w.doomed = append(w.doomed, e) }

// Flush carries out every DespawnLater since the last.
func (w *World[E]) Flush() {
	for _, e := range w.doomed {
		w.Despawn(e)
	}
	w.doomed = w.doomed[:0]
}

// Generations returns every slot's generation, for saving. It is the world's own
// slice, and not to be changed.
func (w *World[E]) Generations() []uint32 { return w.generations }

// Restore gives a new world the entities that Generations described.
func (w *World[E]) Restore(generations []uint32) {
	w.generations = slices.Clone(generations)
	for i, g := range generations {
		if g%2 == 1 {
			w.alive.set(i)
		}
	}
}
