package world

import (
	"fmt"
	"slices"
	"strings"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/schema"
	"hearthgrid/sim/protocol"
)

// Entity is a handle on either family of entities.
type Entity interface{ Person | Place }

// Component declares state that people or places can have. T is a struct of exported
// bools, sized integers and arrays of those, whose names become the columns of a save.
// Saving, hashing, diffing, the debug panels, the inspector and the network all follow.
type Component[E Entity, T comparable] struct {
	Name string // the name of its table in saves
	// Default is what a field is in a save from before that field was added. It must never change.
	Default T
	// Everyone gives each entity of the family the Default: when it is made, and when a save lacks the table.
	Everyone bool
	// Check says what is impossible about a value, as in "has an unknown task", or returns nil. It judges
	// loaded files, so it may use no cache, and may trust only the tables that are checked before its own.
	Check func(w *World, entity E, value *T) error
	// Rows appends what the inspector shows of a value. It may be nil.
	Rows func(w *World, entity E, value *T, rows []protocol.Row) []protocol.Row
}

// Record declares a single value for the whole game, such as a treasury. Its fields are as in
// Component.
type Record[T any] struct {
	Name    string
	Default T
	Check   func(w *World, value *T) error
}

// List declares a list of values for the whole game, which starts empty. Its fields are as in
// Component.
type List[T any] struct {
	Name    string
	Default T
	Check   func(w *World, items []T) error
}

// Declared is some state that a package other than this one has declared.
type Declared[T any] struct{ index int }

// In returns that state in one world.
func (d Declared[T]) In(w *World) *T { return w.declared[d.index].(*T) }

// DeclareComponent adds a component to every world. Like DeclareRecord and DeclareList, call it only
// to initialise a package-level variable.
func DeclareComponent[E Entity, T comparable](c Component[E, T]) Declared[ecs.Store[E, T]] {
	return declare(c.Name, c.addTo)
}

// DeclareRecord adds a record to every world.
func DeclareRecord[T any](r Record[T]) Declared[T] {
	return declare(r.Name, func(w *World) *T { return r.addTo(w, new(T)) })
}

// DeclareList adds a list to every world.
func DeclareList[T any](l List[T]) Declared[[]T] {
	return declare(l.Name, func(w *World) *[]T { return l.addTo(w, new([]T)) })
}

type declaration struct {
	name string
	add  func(*World)
}

// declarations is sorted by name, so that no hash depends on the order in which packages start.
var declarations []declaration

func declare[T any](name string, add func(*World) *T) Declared[T] {
	index := len(declarations)
	declarations = append(declarations, declaration{name, func(w *World) { w.declared[index] = add(w) }})
	slices.SortFunc(declarations, func(a, b declaration) int { return strings.Compare(a.name, b.name) })
	return Declared[T]{index}
}

// family holds what is derived from the components declared for people, or for places.
type family[E Entity] struct {
	schema.Family[E]
	name     string
	entities *ecs.World[E]
	equip    []func(E) // Each gives a new entity a component that everyone has.
	rows     []func(E, []protocol.Row) []protocol.Row
}

func addFamily[E Entity](w *World, table, noun string, entities *ecs.World[E]) *family[E] {
	return &family[E]{Family: schema.AddFamily(w.schema, table, entities), name: noun, entities: entities}
}

func familyOf[E Entity](w *World) *family[E] {
	if people, ok := any(w.people).(*family[E]); ok {
		return people
	}
	return any(w.places).(*family[E])
}

func (f *family[E]) spawn() E {
	entity := f.entities.Spawn()
	for _, equip := range f.equip {
		equip(entity)
	}
	return entity
}

func (c Component[E, T]) addTo(w *World) *ecs.Store[E, T] {
	return addComponentAs(w, c, schema.AsItIs[E](c.Default))
}

// addComponentAs adds a component that is kept in one form and stored in another.
func addComponentAs[E Entity, T comparable, Stored any](w *World, c Component[E, T], form schema.Form[E, T, Stored]) *ecs.Store[E, T] {
	f := familyOf[E](w)
	store := schema.AddComponent(f.Family, c.Name, c.Everyone, form)
	w.checks = append(w.checks, func() error { return c.checkAll(w, f, store) })
	if ofPlaces, ok := any(store).(*ecs.Store[Place, T]); ok {
		backUpComponent(w, ofPlaces)
	}
	if c.Everyone {
		f.equip = append(f.equip, func(entity E) { store.Set(entity, c.Default) })
	}
	if c.Rows != nil {
		f.rows = append(f.rows, func(entity E, rows []protocol.Row) []protocol.Row {
			if value := store.Get(entity); value != nil {
				return c.Rows(w, entity, value, rows)
			}
			return rows
		})
	}
	return store
}

func (c Component[E, T]) checkAll(w *World, f *family[E], store *ecs.Store[E, T]) (err error) {
	for slot := range f.entities.Slots() {
		entity := f.entities.At(slot)
		switch value := store.Get(entity); {
		case value == nil && entity != 0 && c.Everyone:
			err = fmt.Errorf("lacks the component %s", c.Name)
		case value != nil && c.Check != nil:
			err = c.Check(w, entity, value)
		}
		if err != nil {
			return fmt.Errorf("the %s in slot %d %w", f.name, slot, err)
		}
	}
	return nil
}

func (r Record[T]) addTo(w *World, value *T) *T {
	*value = r.Default
	schema.AddRecord(w.schema, r.Name, value)
	backUpRecord(w, value)
	if r.Check != nil {
		w.checks = append(w.checks, func() error { return r.Check(w, value) })
	}
	return value
}

func (l List[T]) addTo(w *World, items *[]T) *[]T {
	schema.AddList(w.schema, l.Name, items, l.Default)
	if l.Name != GroundTable && l.Name != FertilityTable { // These are as large as the map.
		backUpList(w, items)
	}
	if l.Check != nil {
		w.checks = append(w.checks, func() error { return l.Check(w, *items) })
	}
	return items
}
