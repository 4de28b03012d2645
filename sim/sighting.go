package sim

import (
	"iter"

	"hearthgrid/ecs"
	"hearthgrid/sim/protocol"
)

// Sighting is what someone is doing just now.
type Sighting struct {
	ID       protocol.PersonID
	Activity protocol.Activity
	Walking  bool
}

// People visits everyone alive. Unlike FullReport, it allocates nothing.
func (g *Game) People() iter.Seq[Sighting] {
	return func(yield func(Sighting) bool) {
		w := g.world
		for _, row := range ecs.Query3(w.Identities, w.Tasks, w.Positions) {
			if !yield(Sighting{row.A.ID, w.Activity(row.B), row.C.Stride > 0}) {
				return
			}
		}
	}
}
