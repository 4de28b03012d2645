package sprites

import "math/bits"

// tracks is how many animated sheets can be told apart. Any more share a track, which only has some
// pictures painted again sooner than they need be.
const tracks = 64

// Traits says what there is to some frames besides their pixels at the game's scale: animations and detail.
// The built-in art has the zero value.
type Traits struct {
	tracks   uint64 // a bit for each track that one of the frames is a step of
	multiple int    // of the game's scale, that the largest was drawn at; 0 if none has detail
}

// Watch calls paint, and returns the traits of the frames whose Miniature it asked for. A Watch round this
// one does not learn of them.
func (l *Library) Watch(paint func()) (seen Traits) {
	outer := l.watched
	l.watched = Traits{}
	paint()
	seen, l.watched = l.watched, outer
	return seen
}

// Note adds to what the current Watch will return.
func (l *Library) Note(seen Traits) {
	l.watched = Traits{l.watched.tracks | seen.tracks, max(l.watched.multiple, seen.multiple)}
}

// StepsTaken returns a number that grows whenever an animation of some frames takes a step.
func (l *Library) StepsTaken(of Traits) (steps uint64) {
	for left := of.tracks; left != 0; left &= left - 1 {
		steps += l.stepsTaken[bits.TrailingZeros64(left)]
	}
	return steps
}

// MultipleAt returns the multiple of the game's scale at which to paint some frames, when a pixel of the art is
// so many on screen. It divides that number, so that every pixel on screen is within just one of the picture,
// and is the least that loses no detail, up to a limit.
func (t Traits) MultipleAt(magnification, limit int) int {
	best := 1
	for multiple := 2; multiple <= min(magnification, limit) && best < t.multiple; multiple++ {
		if magnification%multiple == 0 {
			best = multiple
		}
	}
	return best
}
