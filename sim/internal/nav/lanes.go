package nav

import (
	"encoding/binary"
	"math/bits"
)

// lanes holds the map's rows, or its columns, at a bit for each tile, so that a
// search can look far along one in a few instructions.
type lanes struct {
	pitch int32  // bits from one lane to the next
	open  []byte // with a blocked margin all round
	seams []byte // open tiles beside an open tile of another pace
}

const (
	// longestRun is what is left of a word that was loaded from a byte boundary,
	// less the tile that the run starts on.
	longestRun = 56
	laneMargin = 64
)

func newLanes(count, length int32) lanes {
	pitch := (length+7)&^7 + laneMargin
	size := (pitch*(count+2) + 2*laneMargin) / 8
	return lanes{pitch: pitch, open: make([]byte, size), seams: make([]byte, size)}
}

func (l *lanes) bit(lane, along int32) uint32 { return uint32((lane+1)*l.pitch + laneMargin + along) }

func (l *lanes) toggle(lane, along int32) {
	bit := l.bit(lane, along)
	l.open[bit/8] ^= 1 << (bit % 8)
}

func (l *lanes) isSeam(lane, along int32) bool {
	bit := l.bit(lane, along)
	return l.seams[bit/8]>>(bit%8)&1 != 0
}

func (l *lanes) setSeam(lane, along int32, seam bool) {
	if bit := l.bit(lane, along); seam != l.isSeam(lane, along) {
		l.seams[bit/8] ^= 1 << (bit % 8)
	}
}

func word(plane []byte, at uint32) uint64 { return binary.LittleEndian.Uint64(plane[at : at+8]) }

// runUp returns how many steps someone can take up a lane before there is a reason
// to stop: the goal, a seam, or a side that opens. It returns 0 for a dead end,
// where they would come to a blocked tile first.
func (l *lanes) runUp(lane, along, goalLane, goalAlong int32) int32 {
	bit := l.bit(lane, along)
	at, shift, next := bit/8, bit%8, uint32(l.pitch)/8
	left, right := word(l.open, at-next), word(l.open, at+next)
	stops := (left&^(left<<1) | right&^(right<<1) | word(l.seams, at)) >> shift
	if lane == goalLane {
		stops |= 1 << uint32(goalAlong-along)
	}
	run := bits.TrailingZeros64(stops&^1 | 1<<longestRun)
	if bits.TrailingZeros64(^word(l.open, at)>>shift) <= run {
		run = 0
	}
	return int32(run)
}

// runDown is runUp in the other direction.
func (l *lanes) runDown(lane, along, goalLane, goalAlong int32) int32 {
	const start uint64 = 1 << 63
	bit := l.bit(lane, along)
	at, shift, next := bit/8-7, 7-bit%8, uint32(l.pitch)/8
	left, right := word(l.open, at-next), word(l.open, at+next)
	stops := (left&^(left>>1) | right&^(right>>1) | word(l.seams, at)) << shift
	if lane == goalLane {
		stops |= start >> uint32(along-goalAlong)
	}
	run := bits.LeadingZeros64(stops&^start | start>>longestRun)
	if bits.LeadingZeros64(^word(l.open, at)<<shift) <= run {
		run = 0
	}
	return int32(run)
}
