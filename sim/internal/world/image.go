package world

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"sync"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// TableNames returns the names of the tables of an image, in order.
func (w *World) TableNames() (names []string) {
	for _, t := range w.tables {
		names = append(names, t.name)
	}
	return names
}

// FamilyOf returns the table of the entities that have a component, or "".
func (w *World) FamilyOf(component string) (family string) {
	for _, t := range w.tables {
		switch t.name {
		case PeopleTable, PlacesTable:
			family = t.name
		case component:
			return family
		}
	}
	return ""
}

// Export returns a copy of all the state. The game stands still meanwhile, so the
// tables are copied side by side.
func (w *World) Export() state.Image {
	image := make(state.Image, len(w.tables))
	var copying sync.WaitGroup
	for i := range image {
		copying.Go(func() { image[i] = w.tables[i].export() })
	}
	copying.Wait()
	return image
}

func (t *table) export() state.Table {
	columns := make([]state.Column, len(t.fields))
	for i, f := range t.fields {
		columns[i] = f.Column
		columns[i].Data = make([]byte, 0, t.rows()*f.span())
	}
	for rows, next := t.block(0); len(rows) > 0; rows, next = t.block(next) {
		for i := range t.fields {
			columns[i].Data = t.fields[i].gather(columns[i].Data, rows, t.stride)
		}
	}
	return state.Table{Name: t.name, Rows: int32(t.rows()), Columns: columns}
}

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// summing is the scratch space of AppendSums.
type summing struct {
	column [blockSize]byte
	sums   [64]uint32 // by column
}

// AppendSums appends the Sum of each table of Export, without making them.
func (w *World) AppendSums(sums []state.Sum) []state.Sum {
	s := w.summing
	for _, t := range w.tables {
		columns := s.sums[:len(t.fields)]
		clear(columns)
		for rows, next := t.block(0); len(rows) > 0; rows, next = t.block(next) {
			for i := range t.fields {
				columns[i] = crc32.Update(columns[i], castagnoli, t.fields[i].gather(s.column[:0], rows, t.stride))
			}
		}
		all := s.column[:0]
		for _, sum := range columns {
			all = binary.LittleEndian.AppendUint32(all, sum)
		}
		sums = append(sums, state.Sum(crc32.Checksum(all, castagnoli)))
	}
	return sums
}

// Restore returns the world that an image describes, if that is a possible one.
func Restore(r *rules.Rules, image state.Image) (*World, error) {
	w, err := unpackAll(r, image)
	if err != nil {
		return nil, err
	}
	w.rebuildMap()
	w.rebuildReservations()
	w.rebuildWakeBytes()
	return w, w.checkConsistency()
}

// VetEarlier says why an image cannot be of this game at an earlier tick, or
// returns nil. It is quicker than Restore, which may yet find more wrong.
func (w *World) VetEarlier(image state.Image, tick protocol.Tick) error {
	earlier, err := unpackAll(w.Rules, image)
	if err != nil {
		return err
	}
	return unless(earlier.Settings == w.Settings && earlier.Tick == tick && tick <= w.Tick, "it is of another game or tick")
}

func unpackAll(r *rules.Rules, image state.Image) (*World, error) {
	w := registerState(r)
	if len(image) != len(w.tables) {
		return nil, fmt.Errorf("it has %d tables, not %d", len(image), len(w.tables))
	}
	for _, t := range w.tables {
		stored := image.Table(t.name)
		if stored == nil {
			return nil, fmt.Errorf("it lacks the table %s", t.name)
		}
		if err := t.restore(*stored); err != nil {
			return nil, fmt.Errorf("table %s %w", t.name, err)
		}
	}
	return w, w.checkValues()
}
