package world

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/state"
)

// table is one registered part of the state.
type table struct {
	name    string
	export  func() state.Table
	restore func(state.Table) error
}

func register[T any](w *World, name string, get func() []T, set func([]T) error) {
	fields := fieldsOf(reflect.TypeFor[T](), "", nil)
	for i := range fields {
		if _, inner, isComponent := strings.Cut(fields[i].Name, "component."); isComponent {
			fields[i].Name = inner
		}
	}
	w.tables = append(w.tables, table{
		name: name,
		export: func() state.Table {
			rows := get()
			return state.Table{Name: name, Rows: int32(len(rows)), Columns: pack(fields, rows)}
		},
		restore: func(t state.Table) error {
			rows, err := unpack[T](fields, t)
			if err != nil {
				return err
			}
			return set(rows)
		},
	})
}

func record[T any](w *World, name string, value *T) {
	register(w, name, func() []T { return []T{*value} }, func(rows []T) error {
		if len(rows) != 1 {
			return fmt.Errorf("has %d rows, not one", len(rows))
		}
		*value = rows[0]
		return nil
	})
}

func list[T any](w *World, name string, values *[]T) {
	register(w, name, func() []T { return *values }, func(rows []T) error {
		*values = rows
		return nil
	})
}

func family[E ecs.ID](w *World, name string, entities *ecs.World[E]) {
	register(w, name, entities.Generations, func(generations []uint32) error {
		entities.Restore(generations)
		return nil
	})
}

func component[T any, E ecs.ID](w *World, name string, entities *ecs.World[E]) *ecs.Store[E, T] {
	same := func(value T) T { return value }
	return componentAs(w, name, entities, same, same)
}

// componentAs registers a component that is kept in one form and stored in another.
func componentAs[T, Stored any, E ecs.ID](w *World, name string, entities *ecs.World[E], to func(T) Stored, from func(Stored) T) *ecs.Store[E, T] {
	type row struct {
		Entity    E
		Component Stored
	}
	store := ecs.NewStore[T](entities)
	register(w, name, func() []row {
		rows := make([]row, 0, store.Len())
		for e, value := range ecs.Query(store) {
			rows = append(rows, row{e, to(*value)})
		}
		return rows
	}, func(rows []row) error {
		for _, r := range rows {
			if !entities.Alive(r.Entity) || store.Get(r.Entity) != nil {
				return errors.New("has a row for a stale entity, or two for one")
			}
			store.Set(r.Entity, from(r.Component))
		}
		return nil
	})
	return store
}

// Export returns a copy of all the state.
func (w *World) Export() state.Image {
	image := make(state.Image, len(w.tables))
	for i, t := range w.tables {
		image[i] = t.export()
	}
	return image
}

// Restore returns the world that an image describes, if that is a possible one.
func Restore(r *rules.Rules, image state.Image) (*World, error) {
	w := blank(r)
	if len(image) != len(w.tables) {
		return nil, fmt.Errorf("it has %d tables, not %d", len(image), len(w.tables))
	}
	for _, t := range w.tables {
		i := slices.IndexFunc(image, func(stored state.Table) bool { return stored.Name == t.name })
		if i < 0 {
			return nil, fmt.Errorf("it lacks the table %s", t.name)
		}
		if err := t.restore(image[i]); err != nil {
			return nil, fmt.Errorf("table %s %w", t.name, err)
		}
	}
	if err := w.checkValues(); err != nil {
		return nil, err
	}
	w.rebuildMap()
	w.rebuildBooks()
	w.rebuildAlarms()
	return w, w.checkSense()
}
