package debug

import "time"

// frames holds the times of the latest frames, which span a second at 60 Hz.
type frames struct {
	ring  [61]time.Time
	count int
}

func (f *frames) add(at time.Time) {
	f.ring[f.count%len(f.ring)] = at
	f.count++
}

// times returns the mean and the longest time from one frame to the next.
func (f *frames) times() (mean, worst time.Duration) {
	first := max(f.count-len(f.ring), 0)
	var sum time.Duration
	for i := first + 1; i < f.count; i++ {
		took := f.ring[i%len(f.ring)].Sub(f.ring[(i-1)%len(f.ring)])
		sum, worst = sum+took, max(worst, took)
	}
	return sum / time.Duration(max(f.count-first-1, 1)), worst
}
