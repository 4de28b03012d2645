package world

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// changes is the tiles whose ground or building has changed. It is not state.
type changes struct {
	kept  bool
	cells []int32
}

func (c *changes) note(cell int32) {
	if c.kept {
		c.cells = append(c.cells, cell)
	}
}

// KeepChanges starts or stops the set of changed tiles, empty.
func (w *World) KeepChanges(kept bool) { w.changes = changes{kept: kept} }

// DrainChanges visits each tile that has changed since the last call, once and row by row.
func (w *World) DrainChanges(visit func(protocol.Tile)) {
	c := &w.changes
	slices.Sort(c.cells)
	for _, cell := range slices.Compact(c.cells) {
		visit(protocol.Tile{X: cell % w.Terrain.Width, Y: cell / w.Terrain.Width})
	}
	c.cells = c.cells[:0]
}
