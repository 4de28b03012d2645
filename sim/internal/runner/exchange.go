package runner

import (
	"sync/atomic"

	"hearthgrid/sim/protocol"
)

// exchange hands snapshots from one writer to one reader. Neither side waits,
// locks or allocates.
//
// Flipping front alone would tear under a slow reader: two flips later the
// writer would be refilling the buffer that is still being drawn. So the reader
// also says which buffer it holds, and the writer touches the back buffer only
// once the reader has moved on to the front one.
type exchange struct {
	buffers     [2]protocol.Snapshot
	front, held atomic.Pointer[protocol.Snapshot]
}

// take is the reader's side. The snapshot is theirs until they take again.
func (e *exchange) take() *protocol.Snapshot {
	s := e.front.Load()
	e.held.Store(s)
	return s
}

// back returns the buffer to fill and then publish, or nil while the reader may
// still be in it.
func (e *exchange) back() *protocol.Snapshot {
	switch front := e.front.Load(); {
	case front != e.held.Load():
		return nil
	case front == &e.buffers[0]:
		return &e.buffers[1]
	default:
		return &e.buffers[0]
	}
}

func (e *exchange) publish(s *protocol.Snapshot) { e.front.Store(s) }
