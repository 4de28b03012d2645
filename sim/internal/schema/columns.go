package schema

import (
	"bytes"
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
	name         string
	kind         state.Type
	goType       reflect.Type
	offset, size int // These are in bytes: where it starts in a row, and the size of one value.

	length int32 // This is the number of values in a row, which is above one for an array.
	least  int32 // So many are always stored. It is zero unless the column is in the baseline.
	most   int32 // No more than so many can be in use in this game.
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
func (s *Schema) fieldsOf(t reflect.Type, path string, offset int) (fields []field) {
	if t.Kind() == reflect.Struct {
		for f := range t.Fields() {
			if !f.IsExported() {
				panic(fmt.Sprintf("%v.%s is unexported and cannot be saved", t, f.Name))
			}
			fields = append(fields, s.fieldsOf(f.Type, path+"."+snakeCase(f.Name), offset+int(f.Offset))...)
		}
		return fields
	}
	f := field{name: columnName(path), goType: t, offset: offset, length: 1, most: 1}
	if t.Kind() == reflect.Array {
		f.length, f.most, t = int32(t.Len()), int32(s.inUse(t)), t.Elem()
	}
	f.size = int(t.Size())
	switch k := t.Kind(); {
	case k == reflect.Bool:
		f.kind = "bool"
	case k >= reflect.Int8 && k <= reflect.Int64:
		f.kind = state.Type(fmt.Sprint("i", t.Bits()))
	case k >= reflect.Uint8 && k <= reflect.Uint64:
		f.kind = state.Type(fmt.Sprint("u", t.Bits()))
	default:
		panic(fmt.Sprintf("column %s: %v is not a sized integer or a bool", f.name, t))
	}
	return []field{f}
}

// memoryOf returns the bytes of rows whose type fieldsOf has accepted, and which
// therefore hold no pointer. Going through reflect.Value instead takes ten times as
// long, for which a save would hold up the game.
func memoryOf[T any](rows []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(rows))), len(rows)*int(reflect.TypeFor[T]().Size()))
}

// gather appends to a column the first width values of the field, from rows of stride bytes each.
func (f *field) gather(column []byte, width int32, rows []byte, stride int) []byte {
	start, count, span := len(column), len(rows)/stride, f.size*int(width)
	column = column[:start+count*span]
	copyStrided(column[start:], span, rows[f.offset:], stride, span, count)
	f.swapIfBigEndian(column[start:])
	return column
}

// scatter is the reverse of gather.
func (f *field) scatter(rows []byte, stride int, column []byte, width int32) {
	if bigEndian {
		column = slices.Clone(column)
		f.swapIfBigEndian(column)
	}
	span := f.size * int(width)
	copyStrided(rows[f.offset:], stride, column, span, span, len(rows)/stride)
}

// widen returns the least width, from the given one on, that leaves out only such
// values of some rows as are those of the default row.
func (f *field) widen(width int32, rows, defaults []byte) int32 {
	for row := range slices.Chunk(rows, len(defaults)) {
		for width < f.most {
			from, to := f.offset+f.size*int(width), f.offset+f.size*int(f.most)
			if bytes.Equal(row[from:to], defaults[from:to]) {
				break
			}
			width++
		}
	}
	return width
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
