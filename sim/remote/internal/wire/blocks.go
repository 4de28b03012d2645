package wire

import (
	"hash/maphash"

	"hearthgrid/sim/protocol"
)

// toldBlock is what a subscriber has of one block. The blocks are shared, so one also
// changes for the sake of other subscribers' overlays, which is no news to this one.
type toldBlock struct {
	revision  uint32
	now, sent blockSums // at that revision, and as last sent
}

// blockSums are zero for an empty block.
type blockSums struct{ outlines, staffing, wires uint64 }

var blockSeed = maphash.MakeSeed()

func sumsOf(b *protocol.Block) (sums blockSums) {
	for _, outline := range b.Outlines {
		sums.staffing += maphash.Comparable(blockSeed, outline)
		outline.Staffing = protocol.NoStaffing
		sums.outlines += maphash.Comparable(blockSeed, outline)
	}
	for _, wire := range b.Wires {
		sums.wires += maphash.Comparable(blockSeed, wire)
	}
	return sums
}

func (e *Encoder) blocks(s *protocol.Snapshot) {
	grid, overlay := &e.sent.grid, s.View.Overlay
	for chunk := range grid.Chunks(s.View.Wide).Tiles() {
		b, told := &s.Blocks[grid.ChunkIndex(chunk)], &e.sent.blocks[grid.ChunkIndex(chunk)]
		if b.Revision != told.revision {
			told.revision, told.now = b.Revision, sumsOf(b)
		}
		if told.now.outlines != told.sent.outlines ||
			overlay == protocol.JobOverlay && told.now.staffing != told.sent.staffing ||
			overlay == protocol.PowerOverlay && told.now.wires != told.sent.wires {
			told.sent = told.now
			emit(e, blockChanged, block{chunk, *b})
		}
	}
}
