package forecast

import (
	"sync/atomic"

	"hearthgrid/sim/internal/engine"
	"hearthgrid/sim/protocol"
)

// glimpse is a job that makes the game as it will be at one tick, to be looked at.
type glimpse struct {
	job
	target   protocol.Tick
	baseline int          // the number of the one that it is of
	approach atomic.Int32 // a protocol.Permille
	game     atomic.Pointer[engine.Engine]
}

func startGlimpse(p *pool, of *baseline, target protocol.Tick) *glimpse {
	g := &glimpse{target: target}
	p.start(&g.job, func() error {
		c, err := g.begin(func() origin { return of.originFor(target) })
		if c == nil {
			return err
		}
		from := c.Tick()
		if g.play(c, target, func() { g.approach.Store(int32((c.Tick() - from) * protocol.Tick(protocol.Full) / (target - from))) }) {
			g.game.Store(c.Engine)
		}
		return nil
	})
	return g
}
