package runner

import (
	"time"

	"hearthgrid/sim/internal/history"
)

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
	crash := history.Catch(do)
	r.busy.Add(int64(time.Since(began)))
	if crash == nil {
		return
	}
	recovered := r.shown.Recover(crash)
	words := "The simulation failed: " + crash.Cause
	if r.options.Crashed != nil {
		words = r.options.Crashed(crash)
	}
	r.fault.Store(&words)
	r.subscribers.fail(words)
	if r.shown == r.present {
		r.present = recovered
		if r.present == nil {
			return
		}
	}
	r.leavePast()
	r.forcePause()
	if r.fillingView != nil { // it was the view that failed
		r.crashedView, r.fillingView = r.fillingView, nil
	}
}
