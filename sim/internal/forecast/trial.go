package forecast

import (
	"sync/atomic"

	"hearthgrid/sim/protocol"
)

// trial is the run of a game with one more order. It lets go of its copy at its horizon.
type trial struct {
	run
	order   protocol.Command
	beside  *baseline
	refusal atomic.Pointer[string]
}

func startTrial(p *pool, from origin, order protocol.Command, beside *baseline) *trial {
	t := &trial{order: order, beside: beside}
	t.from = from.moment.Tick
	t.horizon.Store(int64(beside.until()))
	p.start(&t.job, func() error {
		c, err := t.begin(func() origin { return from })
		from = origin{} // The state is large, and this function lasts.
		if c == nil {
			return err
		}
		var o *Observer
		var refusal error
		ordered := t.turns.take(t.ctx, func() { o = Observe(c.World); refusal = c.Apply(order) })
		if refusal != nil {
			t.refusal.Store(new(refusal.Error()))
		} else if ordered {
			t.observe(c, o, func() {})
		}
		return nil
	})
	return t
}

// answer describes the trial to someone at a tick.
func (t *trial) answer(now protocol.Tick) protocol.WhatIf {
	if refusal := t.refusal.Load(); refusal != nil {
		return protocol.WhatIf{Order: t.order, Refusal: *refusal}
	}
	answer := protocol.WhatIf{Order: t.order, With: t.future(now)}
	if with, without := t.result.Load(), t.beside.result.Load(); with != nil && without != nil {
		answer.Differences = Compare(with.notes, without.notes, t.order)
	}
	if failure := t.failed(); failure != "" {
		answer.Differences = append([]protocol.Difference{{Text: failure, Tone: protocol.BadTone}}, answer.Differences...)
	}
	return answer
}
