package ecs

// Store holds one component of a world's entities: a slice, and a bitset of the
// entities that have it.
type Store[E ID, T any] struct {
	world   *World[E]
	values  []T
	present bitset
	count   int
}

// NewStore adds a component to a world.
func NewStore[T any, E ID](w *World[E]) *Store[E, T] {
	s := &Store[E, T]{world: w}
	w.stores = append(w.stores, s)
	return s
}

// Len returns the number of entities that have the component.
func (s *Store[E, T]) Len() int { return s.count }

// Get returns e's component, or nil if e is stale or lacks it. The pointer is
// good until the component is next added to any entity.
func (s *Store[E, T]) Get(e E) *T {
	i := Index(e)
	if !s.present.has(i) || s.world.generations[i] != uint32(e>>32) {
		return nil
	}
	return &s.values[i]
}

// At is Get without the checks, for an entity that is alive and has the component.
func (s *Store[E, T]) At(e E) *T { return &s.values[Index(e)] }

// Values returns the components by index, for a loop too hot for a query. Those
// that are absent are zero, or past the end.
func (s *Store[E, T]) Values() []T { return s.values }

// Set adds or replaces e's component. It ignores a stale ID.
func (s *Store[E, T]) Set(e E, value T) {
	if !s.world.Alive(e) {
		return
	}
	i := Index(e)
	if i >= len(s.values) {
		s.values = append(s.values, make([]T, i+1-len(s.values))...)
	}
	if !s.present.has(i) {
		s.present.set(i)
		s.count++
	}
	s.values[i] = value
}

// Remove takes the component from e, if e has it.
func (s *Store[E, T]) Remove(e E) {
	if s.world.Alive(e) {
		s.remove(Index(e))
	}
}

func (s *Store[E, T]) remove(i int) {
	if s.present.has(i) {
		s.present.clear(i)
		clear(s.values[i : i+1])
		s.count--
	}
}
