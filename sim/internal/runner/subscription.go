package runner

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"hearthgrid/sim/internal/engine"
	"hearthgrid/sim/internal/forecast"
	"hearthgrid/sim/internal/viewer"
	"hearthgrid/sim/protocol"
)

// Subscription is one of any number of readers of a Runner's present. The game
// makes an update for it only while Next waits, so one that stalls has no backlog.
type Subscription struct {
	runner  *Runner
	view    atomic.Pointer[protocol.View]
	wanted  atomic.Bool // the update is the runner's to fill
	ready   chan error
	waiting bool // an earlier Next gave up before its update came
	update  protocol.Update

	// Only the runner's goroutine uses these.
	reader    viewer.ReaderState
	answering *protocol.View // the view that this round answers
	hasMap    bool           // it has had this game's map
	seen      uint64         // how many of the journal's changes it has had
	answered  snapshotKey    // what the last update depended on
	settled   bool           // the viewer had finished its counts at the last update
	fault     string

	foresight forecast.Reader
	future    *engine.Engine // the later moment that it is shown, or nil
	viewer    *viewer.Viewer // of that

	updatedAt   time.Time // when it last had an update
	sincePlaces int       // updates since the last one that had the buildings and piles
	budget      timeBudget
}

// Subscribe adds a reader, which watches nothing at first.
func (r *Runner) Subscribe() *Subscription {
	s := &Subscription{runner: r, ready: make(chan error, 1)}
	s.view.Store(&protocol.View{})
	r.request(func() { r.subscribers.all = append(r.subscribers.all, s) })
	return s
}

// Watch says what later updates should describe. Any goroutine may call it.
func (s *Subscription) Watch(view protocol.View) {
	if *s.view.Load() != view {
		s.view.Store(new(view))
	}
}

// Next waits for an update, which is valid until the next call. Updates come ten
// times a second while the game runs, sooner after an order or a Watch, and each
// second in any case; costly views get fewer.
func (s *Subscription) Next(ctx context.Context) (*protocol.Update, error) {
	if !s.waiting {
		s.waiting = true
		s.wanted.Store(true)
	}
	select {
	case err := <-s.ready:
		s.waiting = false
		if err != nil {
			return nil, err
		}
		return &s.update, nil
	case <-s.runner.done:
		return nil, ErrStopped
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// followGlimpse starts the subscriber afresh if it is to be shown another moment.
func (s *Subscription) followGlimpse() {
	if future := s.foresight.Glimpse(); future != s.future {
		s.future, s.viewer, s.hasMap = future, nil, false
		if future != nil {
			s.viewer = viewer.New(future.World, future.Town)
			s.viewer.Still = true
			s.viewer.Recall(s.runner.present.World)
		}
	}
}

// Close ends the subscription.
func (s *Subscription) Close() {
	subs := &s.runner.subscribers
	s.runner.request(func() {
		s.runner.foresight.Ask(&s.foresight, protocol.ForecastRequest{})
		subs.all = slices.DeleteFunc(subs.all, func(sub *Subscription) bool { return sub == s })
		if len(subs.all) == 0 {
			subs.reset()
		}
	})
}
