package saves

import (
	"fmt"
	"iter"

	"hearthgrid/internal/imagediff"
	"hearthgrid/sim/state"
)

// Difference is a value in which two images differ, or a row that only one has.
type Difference struct {
	Table string
	Key   uint64 // the row's entity, or its number if the table has no such column
	Field string // such as "tile.x" or "held[2]"; empty for a row that only one has
	A, B  string // the values; for such a row, "present" and "absent"
}

// Compare visits the differences between two images that the simulation has accepted, table by
// table and row by row, with their values as they are stored. An image leaves out some state that is
// at its default, and that counts as zero here. sim.Game.Differences knows the defaults, and gives names.
func Compare(a, b state.Image) iter.Seq[Difference] {
	return func(yield func(Difference) bool) {
		for d := range imagediff.Compare(a, b) {
			found := Difference{d.Table, d.Key, d.Column, d.Sides[0].Presence(), d.Sides[1].Presence()}
			if d.Column != "" {
				found.A, found.B = d.Sides[0].Number(d.Item), d.Sides[1].Number(d.Item)
			}
			if d.Width > 1 {
				found.Field = fmt.Sprintf("%s[%d]", d.Column, d.Item)
			}
			if !yield(found) {
				return
			}
		}
	}
}
