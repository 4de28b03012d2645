package forecast

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"hearthgrid/sim/internal/history"
	"hearthgrid/sim/protocol"
)

// workOfATurn is how much a job does before it lets another run, in steps of one person. It is a few milliseconds.
const workOfATurn = 50_000

// job is a goroutine that plays one copy of a game.
type job struct {
	turns   *turns
	ctx     context.Context
	cancel  context.CancelFunc
	ended   atomic.Bool // It has let go of its copy.
	failure atomic.Pointer[string]
}

// pool runs jobs, and counts the copies that they have.
type pool struct {
	turns      *turns
	copies     atomic.Int32
	goroutines sync.WaitGroup
}

// start runs a job. A panic in it is the copy's alone, and fails only the job.
func (p *pool) start(j *job, run func() error) {
	j.turns = p.turns
	j.ctx, j.cancel = context.WithCancel(context.Background())
	p.copies.Add(1)
	p.goroutines.Go(func() {
		var err error
		if crash := history.Catch(func() { err = run() }); crash != nil {
			err = fmt.Errorf("the simulation will fail: %s", crash.Cause)
		}
		if err != nil {
			j.failure.Store(new("The forecast has stopped, as " + err.Error() + "."))
		}
		p.copies.Add(-1)
		j.ended.Store(true)
	})
}

// failed returns why the job stopped short, or "".
func (j *job) failed() string {
	if words := j.failure.Load(); words != nil {
		return *words
	}
	return ""
}

// begin makes the job's copy. That is nil if the job has been cancelled.
func (j *job) begin(from func() origin) (c *course, err error) {
	j.turns.take(j.ctx, func() { c, err = from().begin() })
	return c, err
}

// play steps a course until a tick, or until its colony is lost. It reports false if the job was cancelled first.
func (j *job) play(c *course, until protocol.Tick, stepped func()) bool {
	const workOfATick = 100
	unfinished := func() bool { return c.Tick() < until && !c.World.Lost() }
	turn := func() {
		for work := 0; work < workOfATurn && unfinished(); work += workOfATick + c.World.Identities.Len() {
			c.step()
			stepped()
		}
	}
	for unfinished() {
		if !j.turns.take(j.ctx, turn) {
			return false
		}
	}
	return true
}
