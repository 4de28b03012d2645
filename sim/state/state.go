// Package state is the neutral form of a game: named tables of named, typed
// columns. The simulation exports and restores it, and saves store it without
// knowing what it means. It imports only sim/protocol.
package state

import (
	"encoding/binary"
	"hash/crc32"
)

// Type is the type of a column's values, which are little-endian: "bool" (one
// byte), or "u" or "i" followed by 8, 16, 32 or 64.
type Type string

// Column is one field of every row of a table.
type Column struct {
	Name  string
	Type  Type
	Width int32  // values in each row; above 1 for an array
	Data  []byte // row by row
}

// Table is one component, list or record of a game.
type Table struct {
	Name    string
	Rows    int32
	Columns []Column
}

// Column returns the column of a name, or nil.
func (t *Table) Column(name string) *Column {
	for i := range t.Columns {
		if t.Columns[i].Name == name {
			return &t.Columns[i]
		}
	}
	return nil
}

// Sum is a checksum of a table's values.
type Sum uint32

// Sum returns the CRC-32C of the little-endian CRC-32Cs of the table's columns.
func (t *Table) Sum() Sum {
	castagnoli := crc32.MakeTable(crc32.Castagnoli)
	var sums []byte
	for _, c := range t.Columns {
		sums = binary.LittleEndian.AppendUint32(sums, crc32.Checksum(c.Data, castagnoli))
	}
	return Sum(crc32.Checksum(sums, castagnoli))
}

// Image is all the state of a game at one moment.
type Image []Table

// Table returns the table of a name, or nil.
func (m Image) Table(name string) *Table {
	for i := range m {
		if m[i].Name == name {
			return &m[i]
		}
	}
	return nil
}

// Size returns the bytes in all the columns.
func (m Image) Size() (bytes int) {
	for _, t := range m {
		for _, c := range t.Columns {
			bytes += len(c.Data)
		}
	}
	return bytes
}
