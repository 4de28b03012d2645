package forecast

import (
	"cmp"
	"sync"
	"sync/atomic"

	"hearthgrid/sim/internal/checkpoint"
	"hearthgrid/sim/protocol"
)

// baseline is the run of a game with no further orders. Once at its horizon it keeps its copy, and goes on
// as the game does.
type baseline struct {
	run
	now      atomic.Int64  // the game's tick
	extended chan struct{} // It signals that the horizon has moved.

	mutex       sync.Mutex // The jobs that show the future read these. The game's goroutine does not.
	origin      origin     // without its state, which is the first of the checkpoints
	checkpoints *checkpoint.Store
	passed      *checkpoint.Checkpoint // the last that the game has reached, which thinning must not lose
}

// mostCheckpoints is how many moments of its span a small game's baseline keeps.
const mostCheckpoints = 48

func startBaseline(p *pool, from origin, horizon protocol.Tick) *baseline {
	b := &baseline{extended: make(chan struct{}, 1), origin: from}
	b.from, b.origin.moment.State = from.moment.Tick, nil
	b.checkpoints = checkpoint.NewStore(checkpoint.Limits{Bytes: checkpointBytes, Count: 2 * mostCheckpoints})
	b.checkpoints.Add(from.moment)
	b.passed = b.checkpoints.Latest(b.from)
	b.horizon.Store(int64(horizon))
	const compression = 4
	kept := min(max(checkpointBytes*compression/from.moment.State.Size(), 2), mostCheckpoints)
	spacing := (horizon - b.from) / protocol.Tick(kept)
	p.start(&b.job, func() error {
		c, err := b.begin(func() origin { return from })
		from = origin{} // The state is large, and this function lasts.
		if c != nil {
			b.keepAhead(c, spacing)
		}
		return err
	})
	return b
}

func (b *baseline) keepAhead(c *course, spacing protocol.Tick) {
	o, next := Observe(c.World), c.Tick()+spacing
	sampled := func() {
		now := protocol.Tick(b.now.Load())
		o.forget(now)
		if c.Tick() >= next {
			next = c.Tick() + spacing
			b.keep(c, now)
		}
	}
	for b.observe(c, o, sampled) && !c.World.Lost() {
		select {
		case <-b.extended:
		case <-b.ctx.Done():
		}
	}
}

// keep adds a checkpoint, and drops those that the game has left behind.
func (b *baseline) keep(c *course, now protocol.Tick) {
	moment := c.moment()
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if passed := b.checkpoints.Latest(now); passed != nil {
		b.passed, b.checkpoints = passed, b.checkpoints.After(passed.Tick-1, 0)
	}
	b.checkpoints.Add(moment)
}

// follow tells the baseline where the game is, and how far ahead it is to be.
func (b *baseline) follow(now, horizon protocol.Tick) {
	b.now.Store(int64(now))
	if horizon > b.until() {
		b.horizon.Store(int64(horizon))
		select {
		case b.extended <- struct{}{}:
		default:
		}
	}
}

// originFor returns the last moment kept that is no later than a tick that is still to come.
func (b *baseline) originFor(tick protocol.Tick) origin {
	b.mutex.Lock()
	nearest := cmp.Or(b.checkpoints.Latest(tick), b.passed)
	b.mutex.Unlock()
	from := b.origin
	from.moment = nearest.Moment()
	return from
}

// overtaken reports whether the game is so far ahead that a new copy would be quicker than catching up.
func (b *baseline) overtaken(now protocol.Tick) bool {
	reached := b.from
	if latest := b.result.Load(); latest != nil {
		reached = latest.notes.last().Tick
	}
	return now > reached+horizonStep && b.failed() == ""
}
