package sim

import "time"

const (
	// What a moment of work for subscribers costs in waiting: while the game runs, and in a pause.
	runningPrice, pausedPrice = 60, 5
	// credit is how much waiting can be put off for an answer that someone is waiting to see.
	credit = 500 * time.Millisecond
	// longestWait bounds the waiting for one piece of work, so that nobody takes the game for dead.
	longestWait = 3 * time.Second
)

// allowance holds work to a share of the time, by following each piece with a wait.
type allowance struct{ paid time.Time }

// spend notes work that took so long and has just ended.
func (a *allowance) spend(took time.Duration, price int) {
	now := time.Now()
	a.paid = now.Add(min(max(a.paid.Sub(now), 0)+took*time.Duration(price), longestWait))
}

func (a *allowance) covers(at time.Time) bool { return !at.Before(a.paid) }

func (a *allowance) stretchesTo(at time.Time) bool { return a.covers(at.Add(credit)) }
