package viewer

import (
	"hearthgrid/sim/internal/journal"
	"hearthgrid/sim/protocol"
)

func (v *Viewer) fillUndoing(s *protocol.Snapshot) {
	var describer journal.Describer
	s.Undoing = describer.Describe(v.w)
}
