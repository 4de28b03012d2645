package spatial

import (
	"cmp"
	"slices"

	"hearthgrid/sim/protocol"
)

// Changes collects the tiles that have changed. Its zero value collects nothing until Keep is called.
type Changes struct {
	kept  bool
	tiles []protocol.Tile
}

// Keep starts or stops collecting, and discards what has been collected.
func (c *Changes) Keep(kept bool) { *c = Changes{kept: kept} }

// Note records that a tile has changed.
func (c *Changes) Note(t protocol.Tile) {
	if c.kept {
		c.tiles = append(c.tiles, t)
	}
}

// Drain visits each tile that has changed since the last call, once and row by row.
func (c *Changes) Drain(visit func(protocol.Tile)) {
	slices.SortFunc(c.tiles, func(a, b protocol.Tile) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	for _, t := range slices.Compact(c.tiles) {
		visit(t)
	}
	c.tiles = c.tiles[:0]
}
