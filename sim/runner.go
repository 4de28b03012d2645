package sim

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"hearthgrid/sim/internal/viewer"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

const (
	// turn is the longest that the runner steps or sleeps before it looks at
	// commands, speed and view again.
	turn = 4 * time.Millisecond
	// queueLength is how many commands can wait without holding up their sender.
	queueLength = 1024
)

// ErrStopped is the answer of a Runner whose game has stopped.
var ErrStopped = errors.New("the game has stopped")

// Options says how a Runner runs its game. The functions may be nil.
type Options struct {
	Speed    protocol.Speed // at first
	TopSpeed protocol.Speed // that FlatOut is held to; zero for none

	// Autosave is called on a goroutine of its own, as often as SetAutosave says,
	// while the game changes and is not lost. An error becomes a notice.
	Autosave func(*state.Record) error

	// Crashed is told of a panic, and returns what Fault is to say. The game is then
	// paused just before it.
	Crashed func(*Crash) string
}

// Runner plays a game on its own goroutine, at 30 ticks a second times its
// speed. It publishes snapshots to one reader, and updates to any subscribers.
type Runner struct {
	options Options
	step    func(*Game)
	catalog *protocol.Catalog

	exchange exchange
	view     atomic.Pointer[protocol.View]
	speed    atomic.Int32
	fault    atomic.Pointer[string]
	busy     atomic.Int64 // a time.Duration
	requests chan func()

	closing    sync.Once
	stop, done chan struct{}

	// Only the runner's goroutine uses these.
	present          *Game // nil after a crash that left nothing
	shown            *Game // the present, or that of the visit
	visit            visit
	viewer           *viewer.Viewer
	audience         audience
	marks            marks
	pacer            pacer
	gauge            gauge
	autosaver        autosaver
	published        publication
	filling, shunned *protocol.View // being answered; not to be, as it caused a crash
	calm             protocol.Tick  // from when trouble counts as new
}

// Start takes over a game and runs it until Close.
func Start(g *Game, options Options) *Runner { return start(g, options, (*Game).Step) }

func start(g *Game, options Options, step func(*Game)) *Runner {
	r := &Runner{
		options: options, step: step, present: g, shown: g, viewer: viewer.New(g.world, g.town), catalog: g.Catalog(),
		requests: make(chan func(), queueLength), stop: make(chan struct{}), done: make(chan struct{}),
		pacer: pacer{top: options.TopSpeed}, autosaver: autosaver{saved: g.progress(), at: time.Now()},
	}
	r.view.Store(&protocol.View{})
	r.SetSpeed(options.Speed)
	r.pacer.setSpeed(options.Speed, time.Now())
	r.publish()
	go r.run()
	return r
}

// Catalog describes the game's goods and buildings.
func (r *Runner) Catalog() *protocol.Catalog { return r.catalog }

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
		if r.visit.on() {
			r.shown.announce(errors.New("this is the past. Take over to give orders here"))
		} else {
			r.present.announce(r.present.Apply(c))
		}
	})
}

// Step advances a paused game by one tick.
func (r *Runner) Step() {
	r.request(func() {
		if !r.visit.seeking && !r.shown.world.Lost() {
			r.stepOnce()
		}
	})
}

// Tell shows the player a notice.
func (r *Runner) Tell(text string) { r.request(func() { r.tell(text, false) }) }

func (r *Runner) tell(text string, bad bool) {
	r.shown.world.Notices.Add(protocol.Notice{Tick: r.shown.Tick(), Text: text, Bad: bad})
}

// Do calls a function between two steps, after the orders sent so far, and waits
// for it. The game is the present, whichever moment is shown, and is not to be kept.
// Do fails if the game has stopped, or if the function panics.
func (r *Runner) Do(use func(*Game)) error {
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
	err = r.Do(func(g *Game) { record = g.Record() })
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
