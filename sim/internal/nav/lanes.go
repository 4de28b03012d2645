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

// runUp returns how many steps someone can take up a lane before there is a
// reason to turn: a seam, or a side that opens. If they come to a blocked tile
// first, the run is a dead end and stops short of it.
func (l *lanes) runUp(lane, along int32) (steps int32, deadEnd bool) {
	bit := l.bit(lane, along)
	at, shift, next := bit/8, bit%8, uint32(l.pitch)/8
	left, right := word(l.open, at-next), word(l.open, at+next)
	turns := (left&^(left<<1) | right&^(right<<1) | word(l.seams, at)) >> shift
	turn := bits.TrailingZeros64(turns&^1 | 1<<longestRun)
	wall := bits.TrailingZeros64(^word(l.open, at) >> shift)
	return int32(min(turn, wall-1)), wall <= turn
}

// runDown is runUp in the other direction.
func (l *lanes) runDown(lane, along int32) (steps int32, deadEnd bool) {
	bit := l.bit(lane, along)
	at, shift, next := bit/8-7, 7-bit%8, uint32(l.pitch)/8
	left, right := word(l.open, at-next), word(l.open, at+next)
	turns := (left&^(left>>1) | right&^(right>>1) | word(l.seams, at)) << shift
	turn := bits.LeadingZeros64(turns&^(1<<63) | 1<<(63-longestRun))
	wall := bits.LeadingZeros64(^word(l.open, at) << shift)
	return int32(min(turn, wall-1)), wall <= turn
}

// seamsFrom returns the seams of at least longestRun tiles, the first in bit 0.
func (l *lanes) seamsFrom(lane, along int32) uint64 {
	bit := l.bit(lane, along)
	return word(l.seams, bit/8) >> (bit % 8)
}
