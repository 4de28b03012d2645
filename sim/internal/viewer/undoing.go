package viewer

import "hearthgrid/sim/protocol"

func (v *Viewer) fillUndoing(s *protocol.Snapshot) { s.Undoing = v.undoing.Describe(v.w) }
