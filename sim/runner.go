package sim

import (
	"context"
	"time"

	"hearthgrid/sim/internal/history"
	"hearthgrid/sim/internal/runner"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// ErrStopped is the answer of a Runner whose game has stopped.
var ErrStopped = runner.ErrStopped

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
	inner   *runner.Runner
	catalog *protocol.Catalog
}

// Start takes over a game and runs it until Close.
func Start(g *Game, options Options) *Runner { return start(g, options, (*history.Game).Step) }

func start(g *Game, options Options, step func(*history.Game)) *Runner {
	inner := runner.Options{Speed: options.Speed, TopSpeed: options.TopSpeed, Autosave: options.Autosave, Mayor: g.player()}
	if options.Crashed != nil {
		inner.Crashed = func(crash *history.Crash) string { return options.Crashed((*Crash)(crash)) }
	}
	catalog := g.Catalog()
	return &Runner{inner: runner.Start(g.inner, inner, step), catalog: catalog}
}

// Catalog describes the game's goods and buildings.
func (r *Runner) Catalog() *protocol.Catalog { return r.catalog }

// Snapshot returns the newest snapshot, which is valid until the next call. It
// takes no lock. Only one goroutine may call it.
func (r *Runner) Snapshot() *protocol.Snapshot { return r.inner.Snapshot() }

// Watch says what later snapshots should describe. It takes no lock.
func (r *Runner) Watch(view protocol.View) { r.inner.Watch(view) }

// SetSpeed pauses the game or sets its speed. It takes no lock.
func (r *Runner) SetSpeed(speed protocol.Speed) { r.inner.SetSpeed(speed) }

// SetAutosave sets the time between autosaves. At first it is zero, for none.
func (r *Runner) SetAutosave(every time.Duration) { r.inner.SetAutosave(every) }

// Send queues an order for the next gap between steps, which comes at once when
// the game is paused. A refusal comes back as a notice.
func (r *Runner) Send(c protocol.Command) { r.inner.Send(c) }

// Step advances a paused game by one tick.
func (r *Runner) Step() { r.inner.Step() }

// Tell shows the player a notice.
func (r *Runner) Tell(text string) { r.inner.Tell(text) }

// Do calls a function between two steps, after the orders sent so far, and waits
// for it. The game is the present, whichever moment is shown, and is not to be kept.
// Do fails if the game has stopped, or if the function panics.
func (r *Runner) Do(use func(*Game)) error {
	return r.inner.Do(func(g *history.Game) { use(wrap(g)) })
}

// Record waits for the orders sent so far, and returns all that a save holds. It
// also does so after Close.
func (r *Runner) Record() (*state.Record, error) { return r.inner.Record() }

// Seek shows the game at an earlier tick, from which it plays on as it did, at the
// speed that is set. A tick from Timeline.End on is the present. A later Seek
// replaces one that is under way. Before Timeline.ReplayFrom it shows the last stored
// moment up to the tick, and playing on from there skips to the next and pauses.
func (r *Runner) Seek(tick protocol.Tick) { r.inner.Seek(tick) }

// TakeOver makes the moment that is shown or sought the present. The future that it
// had is dropped: keep a Record first.
func (r *Runner) TakeOver() { r.inner.TakeOver() }

// Fault returns, once, what the player should be told of a crash, or else "".
func (r *Runner) Fault() string { return r.inner.Fault() }

// Busy returns how long the Runner has spent on ticks, orders and its readers.
func (r *Runner) Busy() time.Duration { return r.inner.Busy() }

// Done is closed once the game has stopped: by Close, or by a crash that left nothing to go on with.
func (r *Runner) Done() <-chan struct{} { return r.inner.Done() }

// Close stops the game, and waits until it has and any autosave is written.
func (r *Runner) Close() { r.inner.Close() }

// Subscription is one of any number of readers of a Runner's present. The game
// makes an update for it only while Next waits, so one that stalls has no backlog.
type Subscription struct{ inner *runner.Subscription }

// Subscribe adds a reader, which watches nothing at first.
func (r *Runner) Subscribe() *Subscription { return &Subscription{r.inner.Subscribe()} }

// Watch says what later updates should describe. Any goroutine may call it.
func (s *Subscription) Watch(view protocol.View) { s.inner.Watch(view) }

// Next waits for an update, which is valid until the next call. Updates come ten
// times a second while the game runs, sooner after an order or a Watch, and each
// second in any case; costly views get fewer.
func (s *Subscription) Next(ctx context.Context) (*protocol.Update, error) { return s.inner.Next(ctx) }

// Close ends the subscription.
func (s *Subscription) Close() { s.inner.Close() }
