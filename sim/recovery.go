package sim

import (
	"time"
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
