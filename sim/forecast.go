package sim

import (
	"fmt"

	"hearthgrid/sim/internal/forecast"
	"hearthgrid/sim/protocol"
)

// Future is one course that a game would take.
type Future struct {
	Game          *Game // as it would be in the end
	TurningPoints []protocol.TurningPoint

	notes  forecast.Notes
	orders []protocol.Command
}

// Forecast gives a copy of the game some orders, plays it for some ticks with no mayor, and leaves g as
// it is. It fails if an order is refused. progress, if any, is told how many ticks have been played.
func (g *Game) Forecast(ticks protocol.Tick, orders []protocol.Command, progress func(protocol.Tick)) (*Future, error) {
	ahead, err := Restore(g.Record())
	if err != nil {
		return nil, err
	}
	ahead.SetWorkers(g.inner.Crew.Size())
	observer := forecast.Observe(ahead.world)
	for i, order := range orders {
		if err := ahead.Apply(order); err != nil {
			return nil, fmt.Errorf("order %d, %s, is refused: %w", i+1, order.Do, err)
		}
	}
	for played := range ticks {
		ahead.Step()
		if observer.Stepped() && progress != nil {
			progress(played + 1)
		}
	}
	notes := observer.Notes()
	return &Future{ahead, notes.TurningPoints(), notes, orders}, nil
}

// Differences says in words what this future's orders change, given the future without them.
func (f *Future) Differences(without *Future) []protocol.Difference {
	return forecast.Compare(f.notes, without.notes, f.orders...)
}
