package ecs

import "math/bits"

// bitset is a set of indices. Those past its end are absent.
type bitset []uint64

func (b bitset) has(i int) bool { return uint(i)/64 < uint(len(b)) && b[i/64]>>(i%64)&1 != 0 }

func (b bitset) clear(i int) { b[i/64] &^= 1 << (i % 64) }

func (b *bitset) set(i int) {
	for len(*b) <= i/64 {
		*b = append(*b, 0)
	}
	(*b)[i/64] |= 1 << (i % 64)
}

// next returns the first index at or after from whose membership is as wanted,
// or the end of the set if there is none.
func (b bitset) next(from int, member bool) int { return nextInAll(from, member, b) }

// nextInAll is next for the intersection of sets.
func nextInAll(from int, member bool, sets ...bitset) int {
	words := len(sets[0])
	for _, s := range sets {
		words = min(words, len(s))
	}
	skip := from % 64
	for w := from / 64; w < words; w++ {
		word := ^uint64(0)
		for _, s := range sets {
			word &= s[w]
		}
		if !member {
			word = ^word
		}
		if word = word >> skip << skip; word != 0 {
			return w*64 + bits.TrailingZeros64(word)
		}
		skip = 0
	}
	return max(from, words*64)
}

// nextRun returns the first unbroken run of indices, at or after from, that are
// in all the sets. The run is empty when there are no more.
func nextRun(from int, sets ...bitset) (start, end int) {
	start = nextInAll(from, true, sets...)
	return start, nextInAll(start, false, sets...)
}
