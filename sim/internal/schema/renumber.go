package schema

import (
	"reflect"
	"slices"

	"hearthgrid/sim/state"
)

// Renumbering gives new numbers to the things that a state refers to, by the Go types that refer to them.
// Each list has the new number of every old one, or a negative one for something that is gone.
type Renumbering struct {
	Values  map[reflect.Type][]int // for types of one byte that hold such a number; what is gone becomes 0
	Indexes map[reflect.Type][]int // for arrays that have a value for each; what is new is 0
}

// ExportRenumbered is ExportAll with new numbers in every column whose type has them.
func (s *Schema) ExportRenumbered(r Renumbering) state.Image {
	image := s.ExportAll()
	for i, t := range s.tables {
		for j := range t.fields {
			f, data := &t.fields[j], image[i].Columns[j].Data
			value := f.goType
			if value.Kind() == reflect.Array {
				value = value.Elem()
			}
			if numbers, found := r.Values[value]; found {
				renumberValues(data, numbers)
			}
			if numbers, found := r.Indexes[f.goType]; found {
				reorderArrays(data, f, numbers)
			}
		}
	}
	return image
}

func renumberValues(data []byte, numbers []int) {
	var now [256]byte
	for old, number := range numbers {
		now[old] = byte(max(number, 0))
	}
	for i, old := range data {
		data[i] = now[old]
	}
}

func reorderArrays(data []byte, f *field, numbers []int) {
	old := make([]byte, f.size*int(f.length))
	for row := range slices.Chunk(data, len(old)) {
		copy(old, row)
		clear(row)
		for from, to := range numbers {
			if to >= 0 {
				copy(row[to*f.size:][:f.size], old[from*f.size:])
			}
		}
	}
}
