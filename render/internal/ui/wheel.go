package ui

import (
	"math"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
)

// macTurnPerLevel makes a level of zoom 120 points of a swipe. A Mac's trackpad reports a notch for every ten points,
// which suits a list but would cross all the zooms at once.
const macTurnPerLevel = 12

// ZoomTurn returns this frame's turn of the wheel in levels of zoom. A swipe that goes mostly sideways is none.
func ZoomTurn() float64 {
	sideways, turn := ebiten.Wheel()
	switch {
	case math.Abs(sideways) > math.Abs(turn):
		return 0
	case runtime.GOOS == "darwin":
		return turn / macTurnPerLevel
	default:
		return turn
	}
}

// Wheel adds the small turns of a touchpad up to whole notches.
type Wheel struct{ turned float64 }

// Notches takes in this frame's turn, and returns the notches that it completes.
func (w *Wheel) Notches() int {
	_, turn := ebiten.Wheel()
	w.turned += turn
	notches := int(w.turned)
	w.turned -= float64(notches)
	return notches
}
