package runner

import (
	"sync"
	"sync/atomic"
	"time"
)

// autosaver is the state of a Runner's autosaves.
type autosaver struct {
	every   time.Duration
	saved   progress
	at      time.Time
	busy    atomic.Bool
	writing sync.WaitGroup
	failure atomic.Pointer[error] // an error that the player has not been told of yet
}

// SetAutosave sets the time between autosaves. At first it is zero, for none.
func (r *Runner) SetAutosave(every time.Duration) { r.request(func() { r.autosaver.every = every }) }

// autosave holds the game only while its state is copied. One that fails is tried
// again after the same interval.
func (r *Runner) autosave() {
	a := &r.autosaver
	if err := a.failure.Swap(nil); err != nil {
		r.tell("Autosave failed: "+(*err).Error(), true)
		a.saved = progress{}
	}
	now := progressOf(r.present)
	due := r.options.Autosave != nil && a.every > 0 && time.Since(a.at) >= a.every
	if !due || now == a.saved || r.present.World.Lost() || a.busy.Load() {
		return
	}
	a.busy.Store(true)
	a.saved, a.at = now, time.Now()
	record := r.present.Record()
	a.writing.Go(func() {
		defer a.busy.Store(false)
		if err := r.options.Autosave(record); err != nil {
			a.failure.Store(&err)
		}
	})
}
