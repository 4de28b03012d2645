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

// progress is how far a game has got.
type progress struct {
	game     *Game
	tick     protocol.Tick
	commands int
}

func (g *Game) progress() progress { return progress{g, g.Tick(), len(g.history.log)} }

// publication is everything that a snapshot depends on.
type publication struct {
	progress
	view    *protocol.View
	speed   protocol.Speed
	notices uint64
	visit   visit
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

func (r *Runner) run() {
	defer close(r.done)
	defer r.autosaver.writing.Wait()
	timer := time.NewTimer(0)
	for r.present != nil {
		select {
		case do := <-r.requests:
			r.guard(do)
		case <-timer.C:
		case <-r.stop:
			r.guard(r.serveRequests)
			return
		}
		r.guard(r.takeTurn)
		timer.Reset(r.rest())
	}
}

func (r *Runner) takeTurn() {
	r.serveRequests()
	if r.visit.seeking {
		r.seek()
	} else {
		r.stepWhileDue()
	}
	r.autosave()
	r.publish()
}

func (r *Runner) rest() time.Duration {
	if r.visit.seeking {
		return 0
	}
	return r.pacer.rest(time.Now(), turn)
}

func (r *Runner) serveRequests() {
	for range len(r.requests) {
		(<-r.requests)()
	}
}

func (r *Runner) stepWhileDue() {
	now := time.Now()
	r.pace(now)
	for end := now.Add(turn); r.pacer.due(now) && now.Before(end); r.pace(now) {
		r.stepOnce()
		now = time.Now()
		r.pacer.stepped(now)
	}
}

func (r *Runner) stepOnce() {
	r.gauge.attach(r.shown, r.view.Load().Probe.On)
	if r.visit.on() {
		r.watch()
		return
	}
	r.step(r.present)
	r.present.Checkpoint()
	r.brake()
}

// halt pauses the game of its own accord.
func (r *Runner) halt() {
	r.SetSpeed(protocol.Paused)
	r.pacer.setSpeed(protocol.Paused, time.Now())
	r.pacer.Brakes++
}

// pace follows the speed asked for. The clock stops with the colony's last life.
func (r *Runner) pace(now time.Time) {
	speed := protocol.Speed(r.speed.Load())
	if r.shown.world.Lost() {
		speed = protocol.Paused
	}
	r.pacer.setSpeed(speed, now)
}

// brake drops from flat out to normal speed when people begin to go without
// food or water, as they would be dead before the next frame.
func (r *Runner) brake() {
	if !r.present.census.Peril {
		return
	}
	w := r.present.world
	if w.Tick >= r.calm && r.speed.CompareAndSwap(int32(protocol.FlatOut), int32(protocol.Normal)) {
		r.pacer.Brakes++
		r.tell("Slowed down: someone can find nothing to eat or drink", true)
	}
	r.calm = w.Tick + protocol.TicksPerDay
}

// publish is skipped while the reader lags, and tried again on the next turn.
// It goes on in a paused game until the viewer has caught up.
func (r *Runner) publish() {
	now := publication{r.shown.progress(), r.view.Load(), r.pacer.Speed, r.shown.world.Notices.Next, r.visit}
	if now == r.published && (r.viewer.Settled() || r.visit.seeking) || r.visit.hidden() {
		return
	}
	if s := r.exchange.back(); s != nil {
		if r.published, r.filling = now, now.view; now.view == r.shunned {
			r.filling = &protocol.View{}
		}
		r.viewer.Fill(s, r.filling, now.commands)
		r.filling = nil
		s.Pace, s.Timeline = r.pacer.Pace, r.timeline()
		if r.gauge.attach(r.shown, s.Diagnosis != nil); s.Diagnosis != nil {
			s.Diagnosis.Cost = r.gauge.read(now.speed == protocol.Paused)
		}
		r.exchange.publish(s)
	}
}
