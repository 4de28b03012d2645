package panels

import "hearthgrid/sim/protocol"

// The log has taken the place of the recent news. These go with their last callers.

const newsSheet = noSheet

// Record does nothing.
func (*HUD) Record(protocol.Notice) {}
