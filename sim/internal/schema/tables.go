package schema

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"hearthgrid/sim/state"
)

// table is one part of the state, as rows of one Go type.
type table struct {
	name     string
	fields   []field
	defaults []byte // This is the memory of the default row, and so as long as any row.
	required bool   // It is in the baseline.
	implied  bool   // Its rows are there even if it is not stored, as a record's one row is.

	isFamily bool
	family   string                                    // It is set for a component.
	rowOf    func(entity uint64) (reflect.Value, bool) // It is set for a component.

	rows func() int
	// block returns the memory of some rows from a position on, and the position after them.
	// The first position is 0. The memory is empty at the end, and valid until the next call.
	block func(from int) (rows []byte, next int)
	// restore takes the rows of a stored table, which is nil if the image lacks it.
	restore func(*state.Table) error

	widths []int32  // This is scratch space, by field.
	sums   []uint32 // So is this.
}

// blockSize is the usual number of bytes in a block, which stays in the cache while one
// column after another is picked out of it.
const blockSize = 16 << 10

func blockRows[Row any]() int { return max(blockSize/int(reflect.TypeFor[Row]().Size()), 1) }

// addTable adds a table that the caller has yet to give a restore.
func addTable[Row any](s *Schema, name string, defaults Row, rows func() int, block func(from int) ([]Row, int)) *table {
	if s.table(name) != nil {
		panic(fmt.Sprintf("the table %s is declared twice", name))
	}
	t := &table{name: name, fields: s.fieldsOf(reflect.TypeFor[Row](), "", 0), defaults: memoryOf([]Row{defaults}), rows: rows}
	t.block = func(from int) ([]byte, int) {
		some, next := block(from)
		return memoryOf(some), next
	}
	_, t.required = s.baseline[name]
	for i := range t.fields {
		f := &t.fields[i]
		f.name = strings.TrimPrefix(f.name, "component.")
		f.least = s.baseline[name][f.name]
	}
	t.widths, t.sums = make([]int32, len(t.fields)), make([]uint32, len(t.fields))
	s.tables, s.longestColumn = append(s.tables, t), max(s.longestColumn, blockRows[Row]()*len(t.defaults))
	return t
}

// addSlice adds a table whose rows lie ready in a slice.
func addSlice[Row any](s *Schema, name string, defaults Row, get func() []Row, set func([]Row) error) *table {
	t := addTable(s, name, defaults, func() int { return len(get()) }, func(from int) ([]Row, int) {
		end := min(from+blockRows[Row](), len(get()))
		return get()[from:end], end
	})
	t.restore = func(stored *state.Table) error {
		var all []Row
		err := unpack(t, stored, defaults, func(rows []Row) error {
			all = append(slices.Grow(all, int(stored.Rows)-len(all)), rows...)
			return nil
		})
		if err != nil {
			return err
		}
		return set(all)
	}
	return t
}

// AddRecord adds a table of one row. What the value holds just now is its default.
func AddRecord[Row any](s *Schema, name string, value *Row) {
	one := make([]Row, 1)
	get := func() []Row {
		one[0] = *value
		return one
	}
	t := addSlice(s, name, *value, get, func(rows []Row) error {
		if len(rows) != 1 {
			return fmt.Errorf("has %d rows, not one", len(rows))
		}
		*value = rows[0]
		return nil
	})
	restoreRow := t.restore
	t.implied, t.restore = true, func(stored *state.Table) error {
		if stored == nil {
			return nil
		}
		return restoreRow(stored)
	}
}

// AddList adds a table with a row for each item of a slice. It is empty by default.
func AddList[Row any](s *Schema, name string, values *[]Row, defaults Row) {
	addSlice(s, name, defaults, func() []Row { return *values }, func(rows []Row) error {
		*values = rows
		return nil
	})
}
