package schema

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
	"sync"

	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/state"
)

// Export returns a copy of the state, without what is at its default and outside the
// baseline. The game stands still meanwhile, so the tables are copied side by side.
func (s *Schema) Export() state.Image {
	return slices.DeleteFunc(s.export((*table).measure), func(t state.Table) bool { return len(t.Columns) == 0 })
}

// ExportAll is Export with every table and column, and every array at its full length.
// Any two such images have the same shape.
func (s *Schema) ExportAll() state.Image {
	return s.export(func(t *table) {
		for i := range t.fields {
			t.widths[i] = t.fields[i].length
		}
	})
}

func (s *Schema) export(setWidths func(*table)) state.Image {
	image := make(state.Image, len(s.tables))
	var copying sync.WaitGroup
	for i, t := range s.tables {
		copying.Go(func() {
			setWidths(t)
			image[i] = t.export()
		})
	}
	copying.Wait()
	return image
}

// measure sets the width at which each column is stored, which is zero for one that is left out.
// It goes over the rows only if some column could be wider than the baseline has it.
func (t *table) measure() {
	first, growable := 0, false
	if t.family != "" {
		first = 1 // A component's entities are never at their default, so they say nothing.
	}
	for i := range t.fields {
		t.widths[i] = t.fields[i].least
		growable = growable || i >= first && t.fields[i].most > t.fields[i].least
	}
	if growable {
		for rows, next := t.block(0); len(rows) > 0; rows, next = t.block(next) {
			for i := first; i < len(t.fields); i++ {
				if f := &t.fields[i]; t.widths[i] < f.most {
					t.widths[i] = f.widen(t.widths[i], rows, t.defaults)
				}
			}
		}
	}
	// A table that is stored has its first column, whose length vouches for its number of rows.
	if slices.Max(t.widths) > 0 || !t.implied && t.rows() > 0 {
		t.widths[0] = max(t.widths[0], 1)
	}
}

func (t *table) export() state.Table {
	var fields []*field
	var columns []state.Column
	for i, width := range t.widths {
		if f := &t.fields[i]; width > 0 {
			fields = append(fields, f)
			columns = append(columns, state.Column{Name: f.name, Type: f.kind, Width: width, Data: make([]byte, 0, t.rows()*f.size*int(width))})
		}
	}
	for rows, next := t.block(0); len(rows) > 0 && len(fields) > 0; rows, next = t.block(next) {
		for i, f := range fields {
			columns[i].Data = f.gather(columns[i].Data, columns[i].Width, rows, len(t.defaults))
		}
	}
	return state.Table{Name: t.name, Rows: int32(t.rows()), Columns: columns}
}

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// AppendSums appends, for each of TableNames, the Sum that the table has in Export, without
// making that image. The sum of a table that is left out is zero.
func (s *Schema) AppendSums(sums []state.Sum, workers *crew.Crew) []state.Sum {
	if s.summing.do == nil {
		s.summing.do = func(worker, i int) { s.summing.sums[i] = s.tables[i].sum(s.summing.columns[worker][:0]) }
	}
	for len(s.summing.columns) < workers.Size() {
		s.summing.columns = append(s.summing.columns, make([]byte, 0, s.longestColumn))
	}
	before := len(sums)
	sums = slices.Grow(sums, len(s.tables))[:before+len(s.tables)]
	s.summing.sums = sums[before:]
	workers.Each(len(s.tables), s.summing.do)
	return sums
}

// summing is the scratch space of AppendSums.
type summing struct {
	do      func(worker, table int)
	columns [][]byte // by worker: room for one column of one block
	sums    []state.Sum
}

func (t *table) sum(scratch []byte) state.Sum {
	t.measure()
	if t.widths[0] == 0 {
		return 0
	}
	clear(t.sums)
	for rows, next := t.block(0); len(rows) > 0; rows, next = t.block(next) {
		for i, width := range t.widths {
			if width > 0 {
				t.sums[i] = crc32.Update(t.sums[i], castagnoli, t.fields[i].gather(scratch, width, rows, len(t.defaults)))
			}
		}
	}
	for i, width := range t.widths {
		if width > 0 {
			scratch = binary.LittleEndian.AppendUint32(scratch, t.sums[i])
		}
	}
	return state.Sum(crc32.Checksum(scratch, castagnoli))
}
