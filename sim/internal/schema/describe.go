package schema

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"hearthgrid/sim/protocol"
)

// Words returns a value in words, if it has a type that the caller has words for.
type Words func(reflect.Value) (words string, known bool)

// AppendCounts appends the size of each family of entities, and of each of its components.
func (s *Schema) AppendCounts(counts []protocol.Count) []protocol.Count {
	for _, t := range s.tables {
		if t.isFamily {
			counts = append(counts, protocol.Count{Name: "slots of " + t.name, Count: int32(t.rows())})
		} else if t.family != "" {
			counts = append(counts, protocol.Count{Name: t.name, Count: int32(t.rows())})
		}
	}
	return counts
}

// AppendComponents appends every component that an entity has, as a save would store it.
func (f Family[E]) AppendComponents(components []protocol.Component, entity E, words Words) []protocol.Component {
	for _, t := range f.schema.tables {
		if t.family != f.name {
			continue
		}
		if row, has := t.rowOf(uint64(entity)); has {
			components = append(components, protocol.Component{Name: t.name, Fields: f.schema.describe("", row, words)})
		}
	}
	return components
}

// describe flattens a value as fieldsOf does, but stops at whatever has words of its own.
func (s *Schema) describe(path string, value reflect.Value, words Words) (fields []protocol.Field) {
	text, known := words(value)
	_, printable := value.Interface().(fmt.Stringer)
	switch {
	case known:
	case value.Kind() == reflect.Struct && !printable:
		for f, inner := range value.Fields() {
			fields = append(fields, s.describe(path+"."+snakeCase(f.Name), inner, words)...)
		}
		return fields
	case value.Kind() == reflect.Array && !printable:
		text = s.describeArray(value)
	default:
		text = fmt.Sprint(value)
	}
	return []protocol.Field{{Name: columnName(path), Value: text}}
}

// describeArray shortens a run of zeros at the end, as most arrays have room for far more than they hold.
func (s *Schema) describeArray(array reflect.Value) string {
	length := s.inUse(array.Type())
	end := length
	for end > 1 && array.Index(end-1).IsZero() && array.Index(end-2).IsZero() {
		end--
	}
	var values []string
	for i := range end {
		values = append(values, fmt.Sprint(array.Index(i)))
	}
	if end < length {
		return strings.Join(values, " ") + "..."
	}
	return strings.Join(values, " ")
}

// TypeOf returns the Go type of a column, which is an array for one that is wider than a value.
func (s *Schema) TypeOf(tableName, column string) reflect.Type {
	fields := s.table(tableName).fields
	return fields[slices.IndexFunc(fields, func(f field) bool { return f.name == column })].goType
}
