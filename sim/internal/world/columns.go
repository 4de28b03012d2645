package world

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"hearthgrid/sim/state"
)

// field is a column's place in a row type.
type field struct {
	state.Column
	path []int
	size int // of one value, in bytes
}

var wordStart = regexp.MustCompile(`([a-z])([A-Z])`)

// fieldsOf flattens a type into columns, such as "status.reason". It panics on
// anything that is not plain, exported and of fixed size, so that no state can
// go unsaved in silence.
func fieldsOf(t reflect.Type, name string, path []int) (fields []field) {
	if t.Kind() == reflect.Struct {
		for f := range t.Fields() {
			if !f.IsExported() {
				panic(fmt.Sprintf("%v.%s is unexported and cannot be saved", t, f.Name))
			}
			inner := name + "." + strings.ToLower(wordStart.ReplaceAllString(f.Name, "${1}_${2}"))
			fields = append(fields, fieldsOf(f.Type, inner, slices.Concat(path, f.Index))...)
		}
		return fields
	}
	f := field{Column: state.Column{Name: "value", Width: 1}, path: path}
	if name != "" {
		f.Name = name[1:]
	}
	if t.Kind() == reflect.Array {
		f.Width, t = int32(t.Len()), t.Elem()
	}
	f.size = int(t.Size())
	switch k := t.Kind(); {
	case k == reflect.Bool:
		f.Type = "bool"
	case k >= reflect.Int8 && k <= reflect.Int64:
		f.Type = state.Type(fmt.Sprint("i", t.Bits()))
	case k >= reflect.Uint8 && k <= reflect.Uint64:
		f.Type = state.Type(fmt.Sprint("u", t.Bits()))
	default:
		panic(fmt.Sprintf("column %s: %v is not a sized integer or a bool", f.Name, t))
	}
	return []field{f}
}

// isBytes reports whether the rows themselves are bytes, as the ground's are.
func (f *field) isBytes() bool { return len(f.path) == 0 && f.Type == "u8" && f.Width == 1 }

// each visits the field's values in every row, with each one's bytes in the column.
func (f *field) each(rows reflect.Value, data []byte, visit func(reflect.Value, []byte)) {
	for row := range rows.Len() {
		v := rows.Index(row)
		for _, i := range f.path {
			v = v.Field(i)
		}
		for i := range int(f.Width) {
			item := v
			if v.Kind() == reflect.Array {
				item = v.Index(i)
			}
			visit(item, data[:f.size])
			data = data[f.size:]
		}
	}
}

func pack[T any](fields []field, rows []T) (columns []state.Column) {
	for _, f := range fields {
		f.Data = make([]byte, len(rows)*int(f.Width)*f.size)
		if f.isBytes() {
			copy(f.Data, reflect.ValueOf(rows).Bytes())
		} else {
			f.each(reflect.ValueOf(rows), f.Data, packValue)
		}
		columns = append(columns, f.Column)
	}
	return columns
}

func packValue(v reflect.Value, to []byte) {
	var word [8]byte
	switch {
	case v.CanInt():
		binary.LittleEndian.PutUint64(word[:], uint64(v.Int()))
	case v.CanUint():
		binary.LittleEndian.PutUint64(word[:], v.Uint())
	case v.Bool():
		word[0] = 1
	}
	copy(to, word[:])
}

func unpack[T any](fields []field, table state.Table) ([]T, error) {
	if len(table.Columns) != len(fields) {
		return nil, fmt.Errorf("has %d columns, not %d", len(table.Columns), len(fields))
	}
	data := make([][]byte, len(fields))
	for i, f := range fields {
		at := slices.IndexFunc(table.Columns, func(c state.Column) bool { return c.Name == f.Name })
		if at < 0 {
			return nil, fmt.Errorf("lacks the column %s", f.Name)
		}
		c := table.Columns[at]
		if c.Type != f.Type || c.Width != f.Width || int64(len(c.Data)) != int64(table.Rows)*int64(f.Width)*int64(f.size) {
			return nil, fmt.Errorf("column %s is not %d rows of %d %s", f.Name, table.Rows, f.Width, f.Type)
		}
		data[i] = c.Data
	}
	rows := make([]T, table.Rows)
	for i, f := range fields {
		if f.isBytes() {
			copy(reflect.ValueOf(rows).Bytes(), data[i])
		} else {
			f.each(reflect.ValueOf(rows), data[i], unpackValue)
		}
	}
	return rows, nil
}

func unpackValue(v reflect.Value, from []byte) {
	var word [8]byte
	copy(word[:], from)
	switch n := binary.LittleEndian.Uint64(word[:]); {
	case v.CanInt():
		v.SetInt(int64(n)) // cut to the field's size, which restores its sign
	case v.CanUint():
		v.SetUint(n)
	default:
		v.SetBool(n != 0)
	}
}
