package world

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"hearthgrid/ecs"
	"hearthgrid/sim/state"
)

// table is one registered part of the state.
type table struct {
	name   string
	fields []field
	stride int // bytes in a row

	rows func() int
	// block returns the memory of some rows from a position on, and the position
	// after them. The first is 0. It is empty at the end, and valid until the next call.
	block   func(from int) (rows []byte, next int)
	restore func(state.Table) error
	// componentOf returns a copy of an entity's row, or nil if it has none or is of
	// another family. It is itself nil unless the table is a component's.
	componentOf func(entity any) any
}

// blockSize is the most bytes in a block, which stays in the cache while one
// column after another is picked out of it.
const blockSize = 16 << 10

func blockRows[T any]() int { return blockSize / int(reflect.TypeFor[T]().Size()) }

func register[T any](w *World, name string, rows func() int, block func(from int) ([]T, int), set func([]T) error) {
	fields := fieldsOf(reflect.TypeFor[T](), "", 0)
	for i := range fields {
		if _, inner, isComponent := strings.Cut(fields[i].Name, "component."); isComponent {
			fields[i].Name = inner
		}
	}
	w.tables = append(w.tables, table{
		name: name, fields: fields, stride: int(reflect.TypeFor[T]().Size()), rows: rows,
		block: func(from int) ([]byte, int) {
			some, next := block(from)
			return memoryOf(some), next
		},
		restore: func(t state.Table) error {
			all, err := unpack[T](fields, t)
			if err != nil {
				return err
			}
			return set(all)
		},
	})
}

// registerSlice is register for rows that lie ready in a slice.
func registerSlice[T any](w *World, name string, get func() []T, set func([]T) error) {
	register(w, name, func() int { return len(get()) }, func(from int) ([]T, int) {
		end := min(from+blockRows[T](), len(get()))
		return get()[from:end], end
	}, set)
}

func record[T any](w *World, name string, value *T) {
	one := make([]T, 1)
	registerSlice(w, name, func() []T { one[0] = *value; return one }, func(rows []T) error {
		if len(rows) != 1 {
			return fmt.Errorf("has %d rows, not one", len(rows))
		}
		*value = rows[0]
		return nil
	})
}

func list[T any](w *World, name string, values *[]T) {
	registerSlice(w, name, func() []T { return *values }, func(rows []T) error {
		*values = rows
		return nil
	})
}

// mostFreeSlots bounds the memory that a small file can ask for, as every slot
// takes room in each store. It is more than the largest generated town has people.
const mostFreeSlots = 1 << 21

func family[E ecs.ID](w *World, name string, entities *ecs.World[E]) {
	registerSlice(w, name, entities.Generations, func(generations []uint32) error {
		used := 0
		for _, generation := range generations {
			used += int(generation % 2)
		}
		if free := len(generations) - used; free > mostFreeSlots+used {
			return fmt.Errorf("has %d free slots, which is over the limit", free)
		}
		entities.Restore(generations)
		return nil
	})
}

func component[T any, E ecs.ID](w *World, name string, entities *ecs.World[E]) *ecs.Store[E, T] {
	same := func(to, from *T) { *to = *from }
	return componentAs(w, name, entities, same, same)
}

// componentAs registers a component that is kept in one form and stored in another.
func componentAs[T, Stored any, E ecs.ID](w *World, name string, entities *ecs.World[E], save func(*Stored, *T), load func(*T, *Stored)) *ecs.Store[E, T] {
	type row struct {
		Entity    E
		Component Stored
	}
	store, block := ecs.NewStore[T](entities), make([]row, blockRows[row]())
	register(w, name, store.Len, func(slot int) ([]row, int) {
		n := 0
		for ; slot < len(store.Values()) && n < len(block); slot++ {
			e := entities.At(slot)
			if value := store.Get(e); value != nil {
				block[n].Entity = e
				save(&block[n].Component, value)
				n++
			}
		}
		return block[:n], slot
	}, func(rows []row) error {
		var value T
		for i := range rows {
			r := &rows[i]
			if !entities.Alive(r.Entity) || store.Get(r.Entity) != nil {
				return errors.New("has a row for a stale entity, or two for one")
			}
			load(&value, &r.Component)
			store.Set(r.Entity, value)
		}
		return nil
	})
	w.tables[len(w.tables)-1].componentOf = func(entity any) any {
		e, ours := entity.(E)
		if !ours || store.Get(e) == nil {
			return nil
		}
		var stored Stored
		save(&stored, store.Get(e))
		return stored
	}
	return store
}
