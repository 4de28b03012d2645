package runner

import "time"

const (
	// Work for subscribers is followed by a wait of this many times its length.
	runningWaitFactor = 60
	pausedWaitFactor  = 5
	// screenWaitFactor is the same while a subscriber waits for a screen to be counted.
	screenWaitFactor = 15
	// recountWaitFactor is the same for showing a stream of orders in a paused game.
	recountWaitFactor = 20
	// urgentAdvance is how much sooner an update may come if someone is waiting to see it.
	urgentAdvance = 500 * time.Millisecond
	// longestWait bounds the wait, so that no client concludes that the game has stopped.
	longestWait = 3 * time.Second
)

// timeBudget holds work to a share of the time, by following each piece with a wait.
type timeBudget struct{ waitUntil time.Time }

// spend accounts for a piece of work that has just ended.
func (b *timeBudget) spend(took time.Duration, waitFactor int) {
	now := time.Now()
	remaining := max(b.waitUntil.Sub(now), 0)
	b.waitUntil = now.Add(min(remaining+took*time.Duration(waitFactor), longestWait))
}

func (b *timeBudget) allows(at time.Time) bool { return !at.Before(b.waitUntil) }

func (b *timeBudget) allowsUrgent(at time.Time) bool { return b.allows(at.Add(urgentAdvance)) }
