package sim

import (
	"sync"
	"sync/atomic"
	"time"
)

// autosaver is when a Runner last saved.
type autosaver struct {
	every   time.Duration
	saved   progress
	at      time.Time
	busy    atomic.Bool
	writing sync.WaitGroup
	failure atomic.Pointer[error] // not yet told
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
	now := r.present.progress()
	if r.options.Autosave == nil || a.every <= 0 || now == a.saved || r.present.world.Lost() || time.Since(a.at) < a.every || a.busy.Swap(true) {
		return
	}
	a.saved, a.at = now, time.Now()
	record := r.present.Record()
	a.writing.Go(func() {
		defer a.busy.Store(false)
		if err := r.options.Autosave(record); err != nil {
			a.failure.Store(&err)
		}
	})
}

// Fault returns, once, what the player should be told of a crash, or else "".
func (r *Runner) Fault() string {
	if words := r.fault.Swap(nil); words != nil {
		return *words
	}
	return ""
}

// guard puts a game that has panicked back to just before, and pauses it. If it
// was a replay that panicked, the present is unharmed.
func (r *Runner) guard(do func()) {
	if r.present == nil {
		return
	}
	began := time.Now()
	crash := catch(do)
	if r.busy.Add(int64(time.Since(began))); crash == nil {
		return
	}
	crash.retrace(r.shown)
	words := "The simulation failed: " + crash.Cause
	if r.options.Crashed != nil {
		words = r.options.Crashed(crash)
	}
	r.fault.Store(&words)
	r.audience.fail(words)
	if r.shown == r.present {
		if r.present = crash.sound; r.present == nil {
			return
		}
	}
	r.leavePast()
	r.halt()
	if r.filling != nil { // it was the view that failed
		r.shunned, r.filling = r.filling, nil
	}
}
