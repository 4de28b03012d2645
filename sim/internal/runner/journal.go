package runner

import "hearthgrid/sim/protocol"

// journalLength is how far behind a subscriber can be, in changed tiles, before it is
// given the map afresh.
const journalLength = 1 << 16

// journal is a ring of the latest changes to tiles, numbered from zero. All
// subscribers read the same one, so none has a backlog of its own.
type journal struct {
	ring []protocol.TileChange
	next uint64
}

func (j *journal) add(change protocol.TileChange) {
	if len(j.ring) < journalLength {
		j.ring = append(j.ring, change)
	} else {
		j.ring[j.next%journalLength] = change
	}
	j.next++
}

// since appends the changes numbered first or later, unless some are gone.
func (j *journal) since(first uint64, to []protocol.TileChange) (changes []protocol.TileChange, whole bool) {
	if j.next-first > journalLength {
		return to, false
	}
	for i := first; i < j.next; i++ {
		to = append(to, j.ring[i%journalLength])
	}
	return to, true
}
