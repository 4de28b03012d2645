package world

import (
	"fmt"
	"reflect"
	"strings"

	"hearthgrid/ecs"
	"hearthgrid/sim/protocol"
)

// AppendCounts appends the size of each family of entities, and of each of its components.
func (w *World) AppendCounts(counts []protocol.Count) []protocol.Count {
	for _, t := range w.tables {
		if t.name == PeopleTable || t.name == PlacesTable {
			counts = append(counts, protocol.Count{Name: "slots of " + t.name, Count: int32(t.rows())})
		} else if t.componentOf != nil {
			counts = append(counts, protocol.Count{Name: t.name, Count: int32(t.rows())})
		}
	}
	return counts
}

// AppendComponents appends every component that an entity has, as a save would store it.
func AppendComponents[E Person | Place](components []protocol.Component, w *World, entity E) []protocol.Component {
	for _, t := range w.tables {
		if t.componentOf == nil {
			continue
		}
		if value := t.componentOf(entity); value != nil {
			components = append(components, protocol.Component{Name: t.name, Fields: w.spell("", reflect.ValueOf(value))})
		}
	}
	return components
}

// spell flattens a value like fieldsOf, but stops at whatever has words of its own.
func (w *World) spell(name string, value reflect.Value) (fields []protocol.Field) {
	if _, worded := value.Interface().(fmt.Stringer); worded || value.Kind() != reflect.Struct {
		return []protocol.Field{{Name: columnName(name), Value: w.words(value)}}
	}
	for f, inner := range value.Fields() {
		fields = append(fields, w.spell(name+"."+snakeCase(f.Name), inner)...)
	}
	return fields
}

func (w *World) words(value reflect.Value) string {
	switch v := value.Interface().(type) {
	case Place:
		return w.placeWords(v)
	case protocol.GoodID:
		return w.Rules.Goods[v].Name
	case protocol.KindID:
		return w.Rules.Kinds[v].Name
	}
	if value.Kind() != reflect.Array {
		return fmt.Sprint(value)
	}
	// Most arrays have room for far more than they hold.
	words := strings.Trim(fmt.Sprint(value), "[]")
	if held := strings.TrimSuffix(words, " 0"); held != words {
		for strings.HasSuffix(held, " 0") {
			held = strings.TrimSuffix(held, " 0")
		}
		return held + " 0..."
	}
	return words
}

func (w *World) placeWords(place Place) string {
	switch b := w.Buildings.Get(place); {
	case place == 0:
		return "none"
	case b != nil:
		return fmt.Sprint(w.KindOf(place).Name, " ", b.ID)
	case w.Places.Alive(place):
		return fmt.Sprint("pile in slot ", ecs.Index(place))
	default:
		return "gone"
	}
}
