package ecs

// change is an entry in a world's command buffer.
type change[E ID] struct {
	entity E
	store  interface{ flush(e E, set bool) } // nil to despawn
	set    bool
}

// DespawnLater despawns e at the next Flush.
func (w *World[E]) DespawnLater(e E) { w.deferred = append(w.deferred, change[E]{entity: e}) }

// SetLater sets e's component at the next Flush.
func (s *Store[E, T]) SetLater(e E, value T) {
	s.deferred = append(s.deferred, value)
	s.world.deferred = append(s.world.deferred, change[E]{e, s, true})
}

// RemoveLater removes e's component at the next Flush.
func (s *Store[E, T]) RemoveLater(e E) {
	s.world.deferred = append(s.world.deferred, change[E]{e, s, false})
}

// Flush applies the deferred changes in the order in which they were asked for.
func (w *World[E]) Flush() {
	for _, c := range w.deferred {
		if c.store == nil {
			w.Despawn(c.entity)
		} else {
			c.store.flush(c.entity, c.set)
		}
	}
	w.deferred = w.deferred[:0]
}

func (s *Store[E, T]) flush(e E, set bool) {
	if !set {
		s.Remove(e)
		return
	}
	s.Set(e, s.deferred[s.flushed])
	if s.flushed++; s.flushed == len(s.deferred) {
		s.deferred, s.flushed = s.deferred[:0], 0
	}
}
