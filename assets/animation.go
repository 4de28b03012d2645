package assets

import (
	"image"
	"time"
)

// Animation is a loop that plays in place of some of a sheet's frames, such as the
// two of a walk. It can thus have any length without the window knowing.
type Animation struct {
	First, Last int // the frames that it stands in for
	Steps       []Step
	Name        string // its tag, or the name of the part that it plays
}

// Step is one picture of an Animation.
type Step struct {
	Frame image.Rectangle // in the sheet's Image
	Lasts time.Duration   // more than zero
}

// StepAt returns the index of the step that shows after so much time.
func (a Animation) StepAt(elapsed time.Duration) int {
	var loop time.Duration
	for _, step := range a.Steps {
		loop += step.Lasts
	}
	i := 0
	elapsed %= loop
	for ; elapsed >= a.Steps[i].Lasts; i++ {
		elapsed -= a.Steps[i].Lasts
	}
	return i
}
