package schema

import (
	"errors"
	"fmt"
	"reflect"

	"hearthgrid/ecs"
	"hearthgrid/sim/state"
)

// mostFreeSlots bounds the memory that a small file can ask for, as every slot
// takes room in each store. It is more than the largest generated town has people.
const mostFreeSlots = 1 << 21

// Family is a world of entities that is in a schema, and so can be given components.
type Family[E ecs.ID] struct {
	schema   *Schema
	name     string
	entities *ecs.World[E]
}

// AddFamily adds a table with the generation of each slot.
func AddFamily[E ecs.ID](s *Schema, name string, entities *ecs.World[E]) Family[E] {
	t := addSlice(s, name, 0, entities.Generations, func(generations []uint32) error {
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
	t.isFamily = true
	return Family[E]{s, name, entities}
}

// Form is how a component that is kept in memory as a T is stored as a Stored.
type Form[E ecs.ID, T, Stored any] struct {
	Default Stored
	Save    func(entity E, to *Stored, from *T)
	Load    func(entity E, to *T, from *Stored) error
}

// AsItIs returns the form of a component that is stored as it is kept.
func AsItIs[E ecs.ID, T any](defaults T) Form[E, T, T] {
	return Form[E, T, T]{
		Default: defaults,
		Save:    func(_ E, to, from *T) { *to = *from },
		Load: func(_ E, to, from *T) error {
			*to = *from
			return nil
		},
	}
}

// componentRow is a component in its table. The names of its fields are in every save.
type componentRow[E ecs.ID, Stored any] struct {
	Entity    E
	Component Stored
}

// AddComponent adds a table with a row for each entity that has a component, and returns
// the component's store. With everyone, each entity of an image that lacks the table gets the default.
func AddComponent[E ecs.ID, T, Stored any](family Family[E], name string, everyone bool, form Form[E, T, Stored]) *ecs.Store[E, T] {
	c := &component[E, T, Stored]{Family: family, form: form, store: ecs.NewStore[T](family.entities)}
	c.block = make([]componentRow[E, Stored], blockRows[componentRow[E, Stored]]())
	defaults := componentRow[E, Stored]{Component: form.Default}
	t := addTable(family.schema, name, defaults, c.store.Len, c.saveBlock)
	t.family, t.implied, t.rowOf = family.name, everyone, c.rowOf
	t.restore = func(stored *state.Table) error {
		if stored == nil && everyone {
			return c.loadDefaults()
		}
		return unpack(t, stored, defaults, c.loadBlock)
	}
	return c.store
}

type component[E ecs.ID, T, Stored any] struct {
	Family[E]
	form  Form[E, T, Stored]
	store *ecs.Store[E, T]
	block []componentRow[E, Stored] // This is scratch space.
}

func (c *component[E, T, Stored]) saveBlock(slot int) ([]componentRow[E, Stored], int) {
	n := 0
	for ; slot < len(c.store.Values()) && n < len(c.block); slot++ {
		entity := c.entities.At(slot)
		if value := c.store.Get(entity); value != nil {
			c.block[n].Entity = entity
			c.form.Save(entity, &c.block[n].Component, value)
			n++
		}
	}
	return c.block[:n], slot
}

func (c *component[E, T, Stored]) loadBlock(rows []componentRow[E, Stored]) error {
	var value T
	for i := range rows {
		row := &rows[i]
		if !c.entities.Alive(row.Entity) || c.store.Get(row.Entity) != nil {
			return errors.New("has a row for a stale entity, or two for one")
		}
		if err := c.form.Load(row.Entity, &value, &row.Component); err != nil {
			return err
		}
		c.store.Set(row.Entity, value)
	}
	return nil
}

func (c *component[E, T, Stored]) loadDefaults() error {
	var rows []componentRow[E, Stored]
	for slot := range c.entities.Slots() {
		if entity := c.entities.At(slot); entity != 0 {
			rows = append(rows, componentRow[E, Stored]{entity, c.form.Default})
		}
	}
	return c.loadBlock(rows)
}

func (c *component[E, T, Stored]) rowOf(entity uint64) (row reflect.Value, has bool) {
	value := c.store.Get(E(entity))
	if value == nil {
		return row, false
	}
	var stored Stored
	c.form.Save(E(entity), &stored, value)
	return reflect.ValueOf(stored), true
}
