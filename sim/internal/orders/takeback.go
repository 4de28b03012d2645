package orders

import (
	"hearthgrid/sim/internal/journal"
	"hearthgrid/sim/protocol"
)

func init() {
	register(protocol.TakeBack, handler{apply: journal.Reverse, preview: journal.Preview})
	register(protocol.Redo, handler{apply: journal.Reverse, preview: journal.Preview})
	register(protocol.Forget, handler{apply: journal.Forget})
}
