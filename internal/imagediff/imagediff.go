// Package imagediff finds the values in which two images of a game differ. It imports only sim/state.
package imagediff

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"iter"
	"slices"
	"strconv"
	"strings"

	"hearthgrid/sim/state"
)

// Difference is a value in which two images differ, or a row that only one of them has.
type Difference struct {
	Table string
	Key   uint64 // the row's entity, or its number if the table has no such column

	Column      string // empty for a row that only one image has
	Item, Width int    // the value's index in the column, and how many values a row has there
	Sides       [2]Side
}

// Side is what one image has of a Difference.
type Side struct {
	Row    int           // -1 if it lacks the row
	Column *state.Column // nil if either image lacks the row
}

// Bits returns one value of the side's row, which is zero past the column's width.
func (s Side) Bits(item int) uint64 { return value(s.Column, s.Row, item) }

// Number returns one value of the side's row in digits, or as true or false.
func (s Side) Number(item int) string {
	switch bits, unused := s.Bits(item), 64-8*sizeOf(s.Column.Type); {
	case s.Column.Type == "bool":
		return strconv.FormatBool(bits != 0)
	case strings.HasPrefix(string(s.Column.Type), "i"):
		return strconv.FormatInt(int64(bits)<<unused>>unused, 10)
	default:
		return strconv.FormatUint(bits, 10)
	}
}

// Presence says whether the side has the row.
func (s Side) Presence() string {
	if s.Row < 0 {
		return "absent"
	}
	return "present"
}

// Compare visits the differences between two images that the simulation has accepted, table by
// table and row by row. An image leaves out some state that is at its default, and that counts as zero here.
func Compare(a, b state.Image) iter.Seq[Difference] {
	return func(yield func(Difference) bool) {
		for _, name := range union(a, b, func(t state.Table) string { return t.Name }) {
			absent := &state.Table{Name: name}
			if !compareTables(cmp.Or(a.Table(name), absent), cmp.Or(b.Table(name), absent), yield) {
				return
			}
		}
	}
}

// union returns the names of the items of two lists, each once.
func union[T any](a, b []T, nameOf func(T) string) (names []string) {
	for _, item := range slices.Concat(a, b) {
		if name := nameOf(item); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// columnOr returns a table's column, or else one of no width that is otherwise like another.
func columnOr(t *state.Table, name string, like *state.Table) *state.Column {
	if c := t.Column(name); c != nil {
		return c
	}
	return &state.Column{Name: name, Type: like.Column(name).Type}
}

func compareTables(a, b *state.Table, yield func(Difference) bool) bool {
	var pairs [][2]*state.Column // only those that differ anywhere
	none := &state.Column{}
	aligned := a.Rows == b.Rows && bytes.Equal(cmp.Or(a.Column("entity"), none).Data, cmp.Or(b.Column("entity"), none).Data)
	for _, name := range union(a.Columns, b.Columns, func(c state.Column) string { return c.Name }) {
		if ours, theirs := columnOr(a, name, b), columnOr(b, name, a); !aligned || !bytes.Equal(ours.Data, theirs.Data) {
			pairs = append(pairs, [2]*state.Column{ours, theirs})
		}
	}
	for key, rows := range matchRows(a, b) {
		switch {
		case len(pairs) == 0:
			return true
		case rows[0] < 0 || rows[1] < 0:
			if !yield(Difference{Table: a.Name, Key: key, Sides: [2]Side{{Row: rows[0]}, {Row: rows[1]}}}) {
				return false
			}
			continue
		}
		for _, pair := range pairs {
			sides, width := [2]Side{{rows[0], pair[0]}, {rows[1], pair[1]}}, int(max(pair[0].Width, pair[1].Width))
			for item := range width {
				if sides[0].Bits(item) != sides[1].Bits(item) && !yield(Difference{a.Name, key, pair[0].Name, item, width, sides}) {
					return false
				}
			}
		}
	}
	return true
}

// matchRows visits each key with its row in either table, or -1. Rows are in the
// order of their slots, which are the low half of an entity.
func matchRows(a, b *state.Table) iter.Seq2[uint64, [2]int] {
	keys := func(t *state.Table) func(row int) uint64 {
		if entities := t.Column("entity"); entities != nil {
			return func(row int) uint64 { return value(entities, row, 0) }
		}
		return func(row int) uint64 { return uint64(row) }
	}
	return func(yield func(uint64, [2]int) bool) {
		ours, theirs, more := keys(a), keys(b), true
		for i, j := 0, 0; more && (i < int(a.Rows) || j < int(b.Rows)); {
			switch {
			case i < int(a.Rows) && j < int(b.Rows) && ours(i) == theirs(j):
				more, i, j = yield(ours(i), [2]int{i, j}), i+1, j+1
			case j == int(b.Rows) || i < int(a.Rows) && uint32(ours(i)) <= uint32(theirs(j)):
				more, i = yield(ours(i), [2]int{i, -1}), i+1
			default:
				more, j = yield(theirs(j), [2]int{-1, j}), j+1
			}
		}
	}
}

func sizeOf(t state.Type) int {
	switch t {
	case "u16", "i16":
		return 2
	case "u32", "i32":
		return 4
	case "u64", "i64":
		return 8
	default:
		return 1
	}
}

// value returns the bits of one value of a row.
func value(c *state.Column, row, item int) uint64 {
	if item >= int(c.Width) {
		return 0
	}
	var word [8]byte
	size := sizeOf(c.Type)
	copy(word[:size], c.Data[(row*int(c.Width)+item)*size:])
	return binary.LittleEndian.Uint64(word[:])
}
