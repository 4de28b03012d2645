package nav

import (
	"iter"

	"hearthgrid/sim/protocol"
)

// journal remembers where the grid was edited, so that whatever is derived from
// the grid can catch up when it likes, without the grid knowing of it.
type journal struct {
	chunks   chunking
	edits    uint64              // the number of edits so far
	recent   [1024]protocol.Tile // a ring, by edit
	editedAt []uint64            // by chunk: the value of edits just after the chunk was last edited
}

func newJournal(chunks chunking) journal {
	return journal{chunks: chunks, editedAt: make([]uint64, chunks.count)}
}

func (j *journal) record(t protocol.Tile) {
	j.recent[j.edits%uint64(len(j.recent))] = t
	j.edits++
	j.editedAt[j.chunks.of(t)] = j.edits
}

// since visits areas that cover every edit after the first seen edits. They are single tiles if the
// ring still holds those edits, and whole chunks otherwise.
func (j *journal) since(seen uint64) iter.Seq[protocol.Rect] {
	return func(yield func(protocol.Rect) bool) {
		if ring := uint64(len(j.recent)); j.edits-seen <= ring {
			for edit := seen; edit < j.edits; edit++ {
				if !yield(protocol.Square(j.recent[edit%ring], 1)) {
					return
				}
			}
			return
		}
		for chunk, at := range j.editedAt {
			if at > seen && !yield(j.chunks.area(int32(chunk))) {
				return
			}
		}
	}
}
