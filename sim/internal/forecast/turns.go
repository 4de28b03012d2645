package forecast

import (
	"context"
	"runtime"
	"sync/atomic"
)

// turns shares out the processor among the jobs: so many run at once, the others wait in order, and all can be held.
type turns struct {
	running  chan struct{}
	released atomic.Pointer[chan struct{}] // It is set while they are held, and is closed to end that.
}

// newTurns leaves at least half of the cores to the game and the window.
func newTurns() *turns {
	const mostAtOnce = 4
	return &turns{running: make(chan struct{}, min(max(runtime.GOMAXPROCS(0)/2, 1), mostAtOnce))}
}

// hold keeps any more turns from being taken, or lets them be. Only one goroutine may call it.
func (t *turns) hold(on bool) {
	switch released := t.released.Load(); {
	case on && released == nil:
		t.released.Store(new(make(chan struct{})))
	case !on && released != nil:
		t.released.Store(nil)
		close(*released)
	}
}

func (t *turns) held() bool { return t.released.Load() != nil }

// take waits for a turn and does some work in it. It reports false, with the work not done, once ctx is.
func (t *turns) take(ctx context.Context, work func()) bool {
	if released := t.released.Load(); released != nil {
		select {
		case <-*released:
		case <-ctx.Done():
		}
	}
	select {
	case t.running <- struct{}{}:
	case <-ctx.Done():
		return false
	}
	defer runtime.Gosched() // The game or the window may be waiting for this core.
	defer func() { <-t.running }()
	if ctx.Err() != nil {
		return false
	}
	work()
	return true
}
