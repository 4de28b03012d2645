package world

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unsafe"

	"hearthgrid/sim/state"
)

// field is a column's place in a row type.
type field struct {
	state.Column
	offset, size int // in bytes: of its start in a row, and of one value
}

var wordStart = regexp.MustCompile(`([a-z])([A-Z])`)

func snakeCase(name string) string {
	return strings.ToLower(wordStart.ReplaceAllString(name, "${1}_${2}"))
}

// columnName takes a path of fields, each after a dot.
func columnName(path string) string {
	if path == "" {
		return "value"
	}
	return path[1:]
}

// fieldsOf flattens a type into columns, such as "status.reason". It panics on
// anything that is not plain, exported and of fixed size, so that no state can
// go unsaved in silence.
func fieldsOf(t reflect.Type, name string, offset int) (fields []field) {
	if t.Kind() == reflect.Struct {
		for f := range t.Fields() {
			if !f.IsExported() {
				panic(fmt.Sprintf("%v.%s is unexported and cannot be saved", t, f.Name))
			}
			fields = append(fields, fieldsOf(f.Type, name+"."+snakeCase(f.Name), offset+int(f.Offset))...)
		}
		return fields
	}
	f := field{Column: state.Column{Name: columnName(name), Width: 1}, offset: offset}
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

// memoryOf returns the bytes of rows whose type fieldsOf has accepted, and which
// therefore hold no pointer. Going through reflect.Value instead takes ten times as
// long, for which a save would hold up the game.
func memoryOf[T any](rows []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(rows))), len(rows)*int(reflect.TypeFor[T]().Size()))
}

// span returns the bytes that the field takes in each row.
func (f *field) span() int { return f.size * int(f.Width) }

// gather appends to a column the field's values in rows of stride bytes each.
func (f *field) gather(column, rows []byte, stride int) []byte {
	start, count := len(column), len(rows)/stride
	column = column[:start+count*f.span()]
	copyStrided(column[start:], f.span(), rows[f.offset:], stride, f.span(), count)
	f.swapIfBigEndian(column[start:])
	return column
}

// scatter is the reverse of gather.
func (f *field) scatter(rows []byte, stride int, column []byte) {
	if bigEndian {
		column = slices.Clone(column)
		f.swapIfBigEndian(column)
	}
	copyStrided(rows[f.offset:], stride, column, f.span(), f.span(), len(rows)/stride)
}

var bigEndian = binary.NativeEndian.Uint16([]byte{0, 1}) == 1

func (f *field) swapIfBigEndian(column []byte) {
	for i := 0; bigEndian && i < len(column); i += f.size {
		slices.Reverse(column[i : i+f.size])
	}
}

// copyStrided copies count pieces of span bytes. The usual spans have loops of
// their own, which spares a call for each piece.
func copyStrided(to []byte, toStride int, from []byte, fromStride, span, count int) {
	switch {
	case toStride == fromStride:
		copy(to, from)
	case span == 1:
		for i := range count {
			to[i*toStride] = from[i*fromStride]
		}
	case span == 4:
		for i := range count {
			*(*[4]byte)(to[i*toStride:]) = [4]byte(from[i*fromStride:])
		}
	case span == 8:
		for i := range count {
			*(*[8]byte)(to[i*toStride:]) = [8]byte(from[i*fromStride:])
		}
	default:
		for i := range count {
			copy(to[i*toStride:], from[i*fromStride:][:span])
		}
	}
}

func unpack[T any](fields []field, table state.Table) ([]T, error) {
	if len(table.Columns) != len(fields) {
		return nil, fmt.Errorf("has %d columns, not %d", len(table.Columns), len(fields))
	}
	data := make([][]byte, len(fields))
	for i, f := range fields {
		c := table.Column(f.Name)
		if c == nil {
			return nil, fmt.Errorf("lacks the column %s", f.Name)
		}
		if c.Type != f.Type || c.Width != f.Width || int64(len(c.Data)) != int64(table.Rows)*int64(f.span()) {
			return nil, fmt.Errorf("column %s is not %d rows of %d %s", f.Name, table.Rows, f.Width, f.Type)
		}
		if c.Type == "bool" && !within(0, 1, c.Data...) {
			return nil, fmt.Errorf("column %s has a bool that is neither 0 nor 1", f.Name)
		}
		data[i] = c.Data
	}
	if table.Rows == 0 {
		return nil, nil
	}
	rows := make([]T, table.Rows)
	memory := memoryOf(rows)
	for i, f := range fields {
		f.scatter(memory, len(memory)/len(rows), data[i])
	}
	return rows, nil
}
