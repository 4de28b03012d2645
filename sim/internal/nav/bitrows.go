package nav

import (
	"encoding/binary"
	"math/bits"
)

// bitRows holds the map's rows as bit sets with one bit for each tile, so that a search can scan
// far along one in a few instructions. A second bitRows holds the columns, with x and y swapped.
type bitRows struct {
	pitch int32  // bits from one row to the next
	open  []byte // with a blocked margin all round
	seams []byte // open tiles beside an open tile of another pace
}

const (
	// longestRun is the most tiles that one scan can cover: a 64-bit word, less up to seven bits of
	// alignment and the tile that the run starts on.
	longestRun = 56
	rowMargin  = 64
)

func newBitRows(count, length int32) bitRows {
	pitch := (length+7)&^7 + rowMargin
	size := (pitch*(count+2) + 2*rowMargin) / 8
	return bitRows{pitch: pitch, open: make([]byte, size), seams: make([]byte, size)}
}

func (r *bitRows) bit(row, along int32) uint32 { return uint32((row+1)*r.pitch + rowMargin + along) }

func (r *bitRows) toggle(row, along int32) {
	bit := r.bit(row, along)
	r.open[bit/8] ^= 1 << (bit % 8)
}

func (r *bitRows) isOpen(row, along int32) bool {
	bit := r.bit(row, along)
	return r.open[bit/8]>>(bit%8)&1 != 0
}

func (r *bitRows) isSeam(row, along int32) bool {
	bit := r.bit(row, along)
	return r.seams[bit/8]>>(bit%8)&1 != 0
}

func (r *bitRows) setSeam(row, along int32, seam bool) {
	if bit := r.bit(row, along); seam != r.isSeam(row, along) {
		r.seams[bit/8] ^= 1 << (bit % 8)
	}
}

func word(plane []byte, at uint32) uint64 { return binary.LittleEndian.Uint64(plane[at : at+8]) }

// from returns which tiles of a row are open, from one on. At least the lowest longestRun bits are good.
func (r *bitRows) from(row, along int32) uint64 {
	bit := r.bit(row, along)
	return word(r.open, bit/8) >> (bit % 8)
}

// runUp returns how many steps someone can take up a row before there is a reason
// to stop: the goal, a seam, or a side that opens. It returns 0 for a dead end,
// where they would come to a blocked tile first.
func (r *bitRows) runUp(row, along, goalRow, goalAlong int32) int32 {
	bit := r.bit(row, along)
	at, shift, next := bit/8, bit%8, uint32(r.pitch)/8
	left, right := word(r.open, at-next), word(r.open, at+next)
	stops := (left&^(left<<1) | right&^(right<<1) | word(r.seams, at)) >> shift
	if row == goalRow {
		stops |= 1 << uint32(goalAlong-along)
	}
	run := bits.TrailingZeros64(stops&^1 | 1<<longestRun)
	if bits.TrailingZeros64(^word(r.open, at)>>shift) <= run {
		run = 0
	}
	return int32(run)
}

// runDown is runUp in the other direction.
func (r *bitRows) runDown(row, along, goalRow, goalAlong int32) int32 {
	const start uint64 = 1 << 63
	bit := r.bit(row, along)
	at, shift, next := bit/8-7, 7-bit%8, uint32(r.pitch)/8
	left, right := word(r.open, at-next), word(r.open, at+next)
	stops := (left&^(left>>1) | right&^(right>>1) | word(r.seams, at)) << shift
	if row == goalRow {
		stops |= start >> uint32(along-goalAlong)
	}
	run := bits.LeadingZeros64(stops&^start | start>>longestRun)
	if bits.LeadingZeros64(^word(r.open, at)<<shift) <= run {
		run = 0
	}
	return int32(run)
}
