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

// Options says how a Runner runs its game. The functions may be nil.
type Options struct {
	Speed protocol.Speed // at first

	// Autosave is called on a goroutine of its own, as often as SetAutosave says,
	// while the game changes and is not lost. An error becomes a notice.
	Autosave func(*state.Record) error

	// Crashed is told of a panic, and returns what Fault is to say. The game is then
	// paused just before it.
	Crashed func(*Crash) string
}

// Runner plays a game on its own goroutine, at 30 ticks a second times its
// speed, and publishes snapshots to one reader.
type Runner struct {
	options Options
	step    func(*Game)
	catalog *protocol.Catalog

	exchange exchange
	view     atomic.Pointer[protocol.View]
	speed    atomic.Int32
	fault    atomic.Pointer[string]
	requests chan func()

	closing    sync.Once
	stop, done chan struct{}

	// Only the runner's goroutine uses these.
	present          *Game // nil after a crash that left nothing
	shown            *Game // the present, or that of the visit
	visit            visit
	viewer           *viewer.Viewer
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
		autosaver: autosaver{saved: g.progress(), at: time.Now()},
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
			r.tell("Refused: this is the past. Take over to give orders here.", true)
		} else {
			_ = r.present.Apply(c)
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

// Record waits for the orders sent so far, and returns all that a save holds. It
// is of the present, whichever moment is shown.
func (r *Runner) Record() (*state.Record, error) {
	reply := make(chan *state.Record, 1)
	r.request(func() {
		defer close(reply)
		reply <- r.present.Record()
	})
	var record *state.Record
	select {
	case record = <-reply:
	case <-r.done:
		if r.present != nil {
			record = r.present.Record()
		}
	}
	if record == nil {
		return nil, errors.New("the game is beyond saving after its crash")
	}
	return record, nil
}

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
