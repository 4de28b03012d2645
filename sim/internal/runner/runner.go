// Package runner plays a game against the wall clock: it paces the steps, publishes
// snapshots, serves subscribers, shows the past and the future, autosaves and recovers from panics.
// It is the only package under sim/internal that may import time, and only sim imports it.
package runner

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"hearthgrid/sim/internal/autoplay"
	"hearthgrid/sim/internal/forecast"
	"hearthgrid/sim/internal/history"
	"hearthgrid/sim/internal/viewer"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

const (
	// pollInterval is the longest that the runner steps or sleeps before it looks at
	// commands, speed and view again.
	pollInterval = 4 * time.Millisecond
	// queueLength is how many commands can wait without holding up their sender.
	queueLength = 1024
)

// ErrStopped is the answer of a Runner whose game has stopped.
var ErrStopped = errors.New("the game has stopped")

// Options is sim.Options, which explains each field, and the game's mayor.
type Options struct {
	Speed, TopSpeed protocol.Speed
	Autosave        func(*state.Record) error
	Crashed         func(*history.Crash) string
	Mayor           *autoplay.Player
}

// Runner plays a game on its own goroutine, at 30 ticks a second times its
// speed. It publishes snapshots to one reader, and updates to any subscribers.
type Runner struct {
	options Options
	step    func(*history.Game)

	exchange exchange
	view     atomic.Pointer[protocol.View]
	speed    atomic.Int32
	fault    atomic.Pointer[string]
	busy     atomic.Int64 // a time.Duration
	requests chan func()

	closing    sync.Once
	stop, done chan struct{}

	// Only the runner's goroutine uses these.
	present       *history.Game // nil after a crash that left nothing
	shown         *history.Game // the present, or the replay of a past moment
	past          pastView
	viewer        *viewer.Viewer
	subscribers   subscribers
	timelineCache timelineCache
	pacer         pacer
	sampler       costSampler
	autosaver     autosaver
	foresight     foresight
	recounts      timeBudget
	commandsSeen  int // at the last poll
	published     snapshotKey
	fillingView   *protocol.View // the view that a snapshot is being filled for, if any
	crashedView   *protocol.View // a view that caused a panic, and is not answered again
	nextSlowdown  protocol.Tick  // the first tick at which danger slows the game again
}

// Start takes over a game and runs it until Close. It advances the game by calling
// step, which is the game's own Step except in tests.
func Start(g *history.Game, options Options, step func(*history.Game)) *Runner {
	r := &Runner{
		options: options, step: step, present: g, shown: g, viewer: viewer.New(g.World, g.Town),
		requests: make(chan func(), queueLength), stop: make(chan struct{}), done: make(chan struct{}),
		pacer: pacer{top: options.TopSpeed}, autosaver: autosaver{saved: progressOf(g), at: time.Now()},
		foresight: foresight{Forecaster: forecast.New()},
	}
	r.view.Store(&protocol.View{})
	r.SetSpeed(options.Speed)
	r.pacer.setSpeed(options.Speed, time.Now())
	r.publish()
	go r.run()
	return r
}

// Snapshot returns the newest snapshot, which is valid until the next call. It
// takes no lock. Only one goroutine may call it.
func (r *Runner) Snapshot() *protocol.Snapshot { return r.exchange.take() }

// Watch says what later snapshots should describe. It takes no lock.
func (r *Runner) Watch(view protocol.View) {
	if *r.view.Load() != view {
		r.view.Store(new(view))
	}
}

// SetSpeed pauses the game or sets its speed. It takes no lock.
func (r *Runner) SetSpeed(speed protocol.Speed) { r.speed.Store(int32(speed)) }

// Send queues an order for the next gap between steps, which comes at once when
// the game is paused. A refusal comes back as a notice.
func (r *Runner) Send(c protocol.Command) {
	r.request(func() {
		if r.past.active() {
			r.shown.NotifyRefusal(errors.New("this is the past. Take over to give orders here"))
		} else {
			refusal := r.present.Apply(c)
			r.present.NotifyRefusal(refusal)
		}
	})
}

// Step advances a paused game by one tick.
func (r *Runner) Step() {
	r.request(func() {
		if !r.past.seeking && !r.shown.World.Lost() {
			r.stepOnce()
		}
	})
}

// SetMayor switches the built-in player on or off. It plays only the present, and only while time runs.
func (r *Runner) SetMayor(on bool) {
	r.request(func() {
		r.options.Mayor.Switch(on)
		r.options.Mayor.Hurry()
	})
}

// Tell shows the player a notice.
func (r *Runner) Tell(text string) { r.request(func() { r.tell(text, false) }) }

func (r *Runner) tell(text string, bad bool) {
	r.shown.World.Notices.Add(protocol.Notice{Tick: r.shown.Tick(), Text: text, Bad: bad})
}

// Do calls a function between two steps, after the orders sent so far, and waits
// for it. The game is the present, whichever moment is shown, and is not to be kept.
// Do fails if the game has stopped, or if the function panics.
func (r *Runner) Do(use func(*history.Game)) error {
	finished := make(chan bool, 1)
	r.request(func() {
		defer close(finished)
		use(r.present)
		finished <- true
	})
	select {
	case whole := <-finished:
		if !whole {
			return errors.New("the simulation failed")
		}
	case <-r.done:
		if len(finished) == 0 {
			return ErrStopped
		}
	}
	return nil
}

// Record waits for the orders sent so far, and returns all that a save holds. It
// also does so after Close.
func (r *Runner) Record() (record *state.Record, err error) {
	err = r.Do(func(g *history.Game) { record = g.Record() })
	if errors.Is(err, ErrStopped) && r.present != nil {
		return r.present.Record(), nil
	} else if err != nil {
		return nil, errors.New("the game is beyond saving after its crash")
	}
	return record, nil
}

// Busy returns how long the Runner has spent on ticks, orders and its readers.
func (r *Runner) Busy() time.Duration { return time.Duration(r.busy.Load()) }

// Done is closed once the game has stopped: by Close, or by a crash that left nothing to go on with.
func (r *Runner) Done() <-chan struct{} { return r.done }

// Close stops the game, and waits until it has and any autosave is written.
func (r *Runner) Close() {
	r.closing.Do(func() { close(r.stop) })
	<-r.done
}

func (r *Runner) request(do func()) {
	select {
	case r.requests <- do:
	case <-r.done:
	}
}
