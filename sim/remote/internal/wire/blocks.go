package wire

import (
	"hash/maphash"

	"hearthgrid/sim/protocol"
)

// sentBlock records what a subscriber has been sent of one block. Blocks are shared, so a revision
// also rises for another subscriber's overlay. The checksums tell whether anything that this
// subscriber shows has changed.
type sentBlock struct {
	revision  uint32
	now, sent blockSums // now is at that revision, and sent is as last sent
}

// blockSums are checksums of the parts of a block. They are zero for an empty block.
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
	for i, grade := range b.Wear.Cells {
		if grade != protocol.Ungraded { // Every subscriber shows wear, as it does outlines.
			sums.outlines += maphash.Comparable(blockSeed, [2]int{i, int(grade)})
		}
	}
	return sums
}

func (e *Encoder) blocks(s *protocol.Snapshot) {
	grid, overlay := &e.sent.grid, s.View.Overlay
	for chunk := range grid.Chunks(s.View.Wide).Tiles() {
		b, state := &s.Blocks[grid.ChunkIndex(chunk)], &e.sent.blocks[grid.ChunkIndex(chunk)]
		if b.Revision != state.revision {
			state.revision, state.now = b.Revision, sumsOf(b)
		}
		if state.now.outlines != state.sent.outlines ||
			overlay == protocol.JobOverlay && state.now.staffing != state.sent.staffing ||
			overlay == protocol.PowerOverlay && state.now.wires != state.sent.wires {
			state.sent = state.now
			emit(e, blockChanged, block{chunk, *b})
		}
	}
}
