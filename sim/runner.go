package sim

import (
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

// Runner plays a game on its own goroutine, at 30 ticks a second times its
// speed, and publishes snapshots to one reader.
type Runner struct {
	game    *Game
	step    func()
	viewer  *viewer.Viewer
	catalog *protocol.Catalog

	exchange exchange
	view     atomic.Pointer[protocol.View]
	speed    atomic.Int32
	requests chan func()

	closing    sync.Once
	stop, done chan struct{}

	// Only the runner's goroutine uses these.
	pacer     pacer
	published publication
	calm      protocol.Tick // from when trouble counts as new
}

// publication is everything that a snapshot depends on.
type publication struct {
	tick     protocol.Tick
	commands int
	view     *protocol.View
	speed    protocol.Speed
}

// Start takes over a game and runs it until Close.
func Start(g *Game, speed protocol.Speed) *Runner { return start(g, speed, g.Step) }

func start(g *Game, speed protocol.Speed, step func()) *Runner {
	r := &Runner{
		game: g, step: step, viewer: viewer.New(g.world, g.town), catalog: g.Catalog(),
		requests: make(chan func(), queueLength), stop: make(chan struct{}), done: make(chan struct{}),
	}
	r.view.Store(&protocol.View{})
	r.SetSpeed(speed)
	r.pacer.setSpeed(speed, time.Now())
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
	r.request(func() { _ = r.game.Apply(c) })
}

// Record waits for the orders sent so far, and returns all that a save holds.
func (r *Runner) Record() *state.Record {
	reply := make(chan *state.Record, 1)
	r.request(func() { reply <- r.game.Record() })
	select {
	case record := <-reply:
		return record
	case <-r.done:
		return r.game.Record()
	}
}

// Close stops the game and waits until it has.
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
	timer := time.NewTimer(0)
	for {
		select {
		case do := <-r.requests:
			do()
		case <-timer.C:
		case <-r.stop:
			r.serveRequests()
			return
		}
		r.serveRequests()
		r.stepWhileDue()
		r.publish()
		timer.Reset(r.pacer.rest(time.Now(), turn))
	}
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
		r.step()
		now = time.Now()
		r.pacer.stepped(now)
		r.brake()
	}
}

// pace follows the speed asked for. The clock stops with the colony's last life.
func (r *Runner) pace(now time.Time) {
	speed := protocol.Speed(r.speed.Load())
	if r.game.world.Lost() {
		speed = protocol.Paused
	}
	r.pacer.setSpeed(speed, now)
}

// brake drops from flat out to normal speed when people begin to go without
// food or water, as they would be dead before the next frame.
func (r *Runner) brake() {
	if !r.game.census.Peril {
		return
	}
	w := r.game.world
	if w.Tick >= r.calm && r.speed.CompareAndSwap(int32(protocol.FlatOut), int32(protocol.Normal)) {
		r.pacer.Brakes++
		w.Notices.Add(protocol.Notice{Tick: w.Tick, Text: "Slowed down: someone can find nothing to eat or drink", Bad: true})
	}
	r.calm = w.Tick + protocol.TicksPerDay
}

// publish is skipped while the reader lags, and tried again on the next turn.
// It goes on in a paused game until the viewer has caught up.
func (r *Runner) publish() {
	now := publication{r.game.Tick(), len(r.game.log), r.view.Load(), r.pacer.Speed}
	if now == r.published && r.viewer.Settled() {
		return
	}
	if s := r.exchange.back(); s != nil {
		r.viewer.Fill(s, now.view, now.commands)
		s.Pace = r.pacer.Pace
		r.exchange.publish(s)
		r.published = now
	}
}
